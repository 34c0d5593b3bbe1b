import { areWhole, isWhole } from '../input.js';
import { isFields, type Fields } from '../storage/fields.js';
import { isName } from './names.js';

const LAST_DATE = 8.64e15;

/** The time of a win. */
export interface Score {
  id: string;
  table: string;
  name: string;
  elapsedMs: number;
  game: number | null;
  /** Milliseconds since 1970. */
  date: number;
  assisted: boolean;
  /** Which day's daily board it was, as YYYY-MM-DD. */
  boardDay?: string;
  /** The player pressed Save, so it is never dropped. */
  saved?: boolean;
  threeBV?: number;
  clicks?: number;
  /** As in its outcome. */
  pace?: number[];
  /** The saved game. It is checked when it is watched. */
  replay?: unknown;
}

/** Also the name of a table. Neither holds a space, which parts the pieces of a key. */
export const isId = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w/-]{1,60}$/.test(value);

/** Checks the fields that a time and an outcome both have. */
export function isOfGame(entry: unknown): entry is Fields {
  return (
    isFields(entry) &&
    isId(entry.id) &&
    isId(entry.table) &&
    typeof entry.assisted === 'boolean' &&
    isWhole(entry.elapsedMs) &&
    areWhole(entry.pace) &&
    isWhole(entry.date, 0, LAST_DATE) &&
    isWhole(entry.threeBV ?? 0) &&
    isWhole(entry.clicks ?? 0)
  );
}

export const isScore = (entry: unknown): entry is Score =>
  isOfGame(entry) && isName(entry.name) && isWhole(entry.game ?? 0);

/** All that the key of a time is made of. */
export type Rankable = Pick<Score, 'id' | 'table' | 'elapsedMs' | 'assisted'>;

const hundredths = ({ elapsedMs }: Rankable): number => Math.floor(elapsedMs / 10);

/** Sorts as the scores rank, but for ties. */
export function rankKey(score: Rankable): string {
  return `${+score.assisted}${String(hundredths(score)).padStart(15, '0')} ${score.id}`;
}

/** Fastest first to a hundredth of a second, ties by name; assisted times come last. */
export function byRank(a: Score, b: Score): number {
  return +a.assisted - +b.assisted || hundredths(a) - hundredths(b) || a.name.localeCompare(b.name);
}

/** Two times of one game as one: the earliest, with the name of `one`, or else of the other. */
export function asOne(one: Score, other: Score): Score {
  const [first, second] = other.date < one.date ? [other, one] : [one, other];
  // Of two copies of one win, the second tab's was marked as assisted by mistake.
  const isRight = second.elapsedMs === first.elapsedMs && first.assisted && !second.assisted;
  return {
    ...first,
    ...(isRight && { ...second, date: first.date }),
    name: one.name || other.name,
    ...((first.saved || second.saved) && { saved: true }),
  };
}

/** The latest unassisted scores, oldest first, found in one pass. */
export function latest(scores: Score[], count: number): Score[] {
  let kept: Score[] = [];
  let since = 0;
  const trim = (): Score[] => kept.sort((a, b) => a.date - b.date).slice(-count);
  for (const score of scores) {
    if (score.assisted || score.date < since || kept.push(score) < 2 * count) continue;
    kept = trim();
    since = kept[0].date;
  }
  return trim();
}
