/* The times of all tables. Keys sort by rank, so the best are read without the rest. */
import { isSameJson } from '../storage/fields.js';
import { isUnbounded } from '../storage/unbounded.js';
import type { Rows } from './rows.js';
import { asOne, byRank, isScore, rankKey, type Rankable, type Score } from './score.js';

/** A table keeps this many of its best times, beside all that were saved. */
export const BEST_KEPT = 100;
const REPLAYS_KEPT = 10;

const startOf = (table: string): string => `time ${table} `;
const keyOf = (score: Rankable): string => startOf(score.table) + rankKey(score);
const gameOf = ({ table, id }: Score): string => `${table} ${id}`;

/** By game. A game has one time, however many copies were stored or imported. */
function oneEach(scores: Score[]): Map<string, Score> {
  const byGame = new Map<string, Score>();
  for (const score of scores) {
    const known = byGame.get(gameOf(score));
    byGame.set(gameOf(score), known ? asOne(known, score) : score);
  }
  return byGame;
}

const storedIn = (rows: Rows, table: string, limit?: number): Promise<Score[]> =>
  rows.values(startOf(table), isScore, limit);

const put = (rows: Rows, score: Score): Promise<void> => rows.put(keyOf(score), score);

export async function ranking(rows: Rows, table: string, limit?: number): Promise<Score[]> {
  return [...oneEach(await storedIn(rows, table, limit)).values()].sort(byRank);
}

export async function all(rows: Rows): Promise<Score[]> {
  return [...oneEach(await rows.values('time ', isScore)).values()];
}

/** The stored time of this game, if it has this rank. */
export const find = (rows: Rows, score: Rankable): Promise<Score | undefined> =>
  rows.get(keyOf(score), isScore);

/** Adds a time, or replaces it. One time at most crosses each bound, so the cost is constant. */
export async function keep(rows: Rows, score: Score): Promise<void> {
  await put(rows, score);
  const best = await storedIn(rows, score.table, BEST_KEPT + 1);
  const rank = best.findIndex(({ id }) => id === score.id);
  const beaten = rank < 0 ? score : best[BEST_KEPT];
  const replayless =
    rank < 0 || rank >= REPLAYS_KEPT || score.assisted ? score : best[REPLAYS_KEPT];
  if (replayless?.replay && !isUnbounded(replayless)) {
    await put(rows, { ...replayless, replay: undefined });
  }
  if (beaten && !beaten.saved) await rows.delete(keyOf(beaten));
}

/** Gives the game's time as it was stored, if it was. */
export async function remove(rows: Rows, { table, id }: Score): Promise<Score | undefined> {
  const copies = (await storedIn(rows, table)).filter((score) => score.id === id);
  for (const copy of copies) await rows.delete(keyOf(copy));
  return copies.length ? copies.reduce(asOne) : undefined;
}

/** Says how many were new. No bound applies, so that all of a file comes in. */
export async function merge(rows: Rows, scores: Score[]): Promise<number> {
  let stored: Score[] = [];
  for (const table of new Set(scores.map((score) => score.table))) {
    stored = stored.concat(await storedIn(rows, table));
  }
  const merged = oneEach([...stored, ...scores]);
  const added = merged.size - oneEach(stored).size;
  const changed = new Set(merged.values());
  for (const score of stored) {
    const wanted = merged.get(gameOf(score))!;
    if (isSameJson(wanted, score)) changed.delete(wanted);
    else if (keyOf(wanted) !== keyOf(score)) await rows.delete(keyOf(score));
  }
  for (const score of changed) await put(rows, score);
  return added;
}
