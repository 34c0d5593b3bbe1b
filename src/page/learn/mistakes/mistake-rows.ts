import { isWhole } from '../../../model/input.js';
import type { Transaction } from '../../../model/storage/database.js';
import { isFields } from '../../../model/storage/fields.js';
import { STORAGE_VERSION } from '../../../model/storage/version.js';
import { MOST_SQUARES } from './exercise.js';
import { FAULTS, MOST_PER_GAME, type Mistake } from './find-mistakes.js';

export const LEARN_DATABASE = 'mines-learn';
const PREFIX = 'mistakes:';

/** A mistake, and how far its player has come with it. */
export interface Entry extends Mistake {
  isSolved: boolean;
  /** 0 until it is put off. Of those put off, the lowest comes back first. */
  turn: number;
}

function isEntry(value: unknown): value is Entry {
  if (!isFields(value)) return false;
  const { position, mines = 0, isExcerpt, lesson = '', fault, isSolved, turn } = value;
  return (
    Array.isArray(position) &&
    position.length > 0 &&
    position.every(
      (row) =>
        typeof row === 'string' && /^[.X!0-8]+$/.test(row) && row.length === position[0].length,
    ) &&
    position.length * position[0].length <= MOST_SQUARES &&
    isWhole(mines, 0, MOST_SQUARES) &&
    isWhole(turn) &&
    FAULTS.some((each) => each === fault) &&
    typeof lesson === 'string' &&
    typeof isExcerpt === 'boolean' &&
    typeof isSolved === 'boolean'
  );
}

/** Those of one game. */
export const areEntries = (value: unknown): value is Entry[] =>
  Array.isArray(value) && value.length <= MOST_PER_GAME && value.every(isEntry);

/** Undefined for a row that is missing, damaged or of a newer version. */
function entriesIn(row: unknown): Entry[] | undefined {
  if (!isFields(row) || !isWhole(row.version, 1, STORAGE_VERSION)) return undefined;
  return areEntries(row.mistakes) ? row.mistakes : undefined;
}

const isNewer = (row: unknown): boolean =>
  isFields(row) && isWhole(row.version, STORAGE_VERSION + 1);

export const positionKey = ({ position, mines }: Mistake): string => `${position} ${mines}`;

/** Progress only grows, so two tabs cannot undo each other's. */
export function merged(entries: Entry[], others: Entry[] = []): Entry[] {
  return entries.map((entry) => {
    const { isSolved, turn } = others.find((it) => positionKey(it) === positionKey(entry)) ?? entry;
    return { ...entry, isSolved: entry.isSolved || isSolved, turn: Math.max(entry.turn, turn) };
  });
}

export const hasRows = async (rows: Transaction): Promise<boolean> =>
  (await rows.list(PREFIX, 1)).length > 0;

/** By game. The rows of all games but those to `keep` are deleted. */
export async function readRows(
  rows: Transaction,
  keep?: ReadonlySet<string>,
): Promise<Map<string, Entry[]>> {
  const read = new Map<string, Entry[]>();
  for (const [key, row] of await rows.list(PREFIX)) {
    const [game, entries] = [key.slice(PREFIX.length), entriesIn(row)];
    if (keep && !keep.has(game)) await rows.delete(key);
    else if (entries) read.set(game, entries);
  }
  return read;
}

/** False if a newer version has the game's row, which is left as it is. */
export async function writeRow(rows: Transaction, game: string, own: Entry[]): Promise<boolean> {
  const row = await rows.get(PREFIX + game);
  if (isNewer(row)) return false;
  await rows.put(PREFIX + game, {
    version: STORAGE_VERSION,
    mistakes: merged(own, entriesIn(row)),
  });
  return true;
}
