/* The latest games, numbered as they ended. It is also how a game is known to have been counted. */
import { isWhole } from '../input.js';
import { isOutcome, RESULTS, type Outcome } from './outcome.js';
import type { Rows } from './rows.js';

const GAMES_KEPT = 1000;

const keyOf = (number: number): string => `history ${String(number).padStart(12, '0')}`;
const rankOf = ({ result }: Outcome): number => RESULTS.indexOf(result);

async function findBy(rows: Rows, index: string): Promise<Outcome | undefined> {
  const number = await rows.get(index, isWhole);
  return number === undefined ? undefined : rows.get(keyOf(number), isOutcome);
}

export const find = (rows: Rows, id: string): Promise<Outcome | undefined> =>
  findBy(rows, `history-id ${id}`);

/** The first game that ended on a board. */
export const firstOn = (rows: Rows, board?: string): Promise<Outcome | undefined> =>
  findBy(rows, `history-board ${board}`);

/** Oldest first. */
export const all = (rows: Rows): Promise<Outcome[]> => rows.values('history ', isOutcome);

export async function byId(rows: Rows): Promise<Map<string, Outcome>> {
  return new Map((await all(rows)).map((outcome) => [outcome.id, outcome]));
}

async function append(rows: Rows, number: number, outcome: Outcome): Promise<void> {
  await rows.put(keyOf(number), outcome);
  await rows.put('history-length', number + 1);
  await rows.put(`history-id ${outcome.id}`, number);
  if (outcome.board && !(await firstOn(rows, outcome.board)))
    await rows.put(`history-board ${outcome.board}`, number);
}

/** Adds a game, or revises its outcome. */
export async function keep(rows: Rows, outcome: Outcome): Promise<void> {
  const known = await rows.get(`history-id ${outcome.id}`, isWhole);
  if (known !== undefined) return rows.put(keyOf(known), outcome);
  const number = (await rows.get('history-length', isWhole)) ?? 0;
  await append(rows, number, outcome);
  const oldest = await rows.get(keyOf(number - GAMES_KEPT), isOutcome);
  if (!oldest) return;
  await rows.delete(keyOf(number - GAMES_KEPT));
  await rows.delete(`history-id ${oldest.id}`);
  if (!(await firstOn(rows, oldest.board))) await rows.delete(`history-board ${oldest.board}`);
}

export async function merge(rows: Rows, theirs: Outcome[]): Promise<void> {
  if (!theirs.length) return;
  const merged = new Map<string, Outcome>();
  for (const outcome of [...theirs, ...(await all(rows))]) {
    // Of two endings of one game, the totals count the better.
    if (rankOf(outcome) <= rankOf(merged.get(outcome.id) ?? outcome))
      merged.set(outcome.id, outcome);
  }
  const latest = [...merged.values()].sort((a, b) => a.date - b.date).slice(-GAMES_KEPT);
  await rows.deleteAll('history');
  for (const [number, outcome] of latest.entries()) await append(rows, number, outcome);
}

/** Notes whether the time of a win is deleted. */
export async function markTime(rows: Rows, id: string, isDeleted: boolean): Promise<void> {
  const found = await find(rows, id);
  if (!found) return;
  const { isTimeDeleted = false, ...outcome } = found;
  if (isTimeDeleted === isDeleted) return;
  await keep(rows, isDeleted ? { ...outcome, isTimeDeleted: true } : outcome);
}
