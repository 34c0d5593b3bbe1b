import { isUnbounded } from '../storage/unbounded.js';
import type { Rows } from './rows.js';
import { asOne, byRank, isScore, rankKey, type Score } from './score.js';

/** A table keeps this many of its best times, beside all that were saved. */
export const BEST_KEPT = 100;
const REPLAYS_KEPT = 10;

const startOf = (table: string): string => `time ${table} `;
const keyOf = (score: Score): string => startOf(score.table) + rankKey(score);
const gameOf = ({ table, id }: Score): string => `${table} ${id}`;

/** By game. A game has one time, however many copies were stored or imported. */
function oneEach(scores: Score[], byGame = new Map<string, Score>()): Map<string, Score> {
  for (const score of scores) {
    const known = byGame.get(gameOf(score));
    byGame.set(gameOf(score), known ? asOne(known, score) : score);
  }
  return byGame;
}

/** The times of all tables. Keys sort by rank, so the best are read without the rest. */
export class Times {
  #rows: Rows;

  constructor(rows: Rows) {
    this.#rows = rows;
  }

  async ranking(table: string, limit?: number): Promise<Score[]> {
    return [...oneEach(await this.#list(startOf(table), limit)).values()].sort(byRank);
  }

  async all(): Promise<Score[]> {
    return [...oneEach(await this.#list('time ')).values()];
  }

  /** The stored time of this game, if it has this rank. */
  find(score: Score): Promise<Score | undefined> {
    return this.#rows.get(keyOf(score), isScore);
  }

  /** Adds a time, or replaces it. One time at most crosses each bound, so the cost is constant. */
  async keep(score: Score): Promise<void> {
    await this.#put(score);
    const best = await this.#list(startOf(score.table), BEST_KEPT + 1);
    const rank = best.findIndex(({ id }) => id === score.id);
    const beaten = rank < 0 ? score : best[BEST_KEPT];
    const replayless =
      rank < 0 || rank >= REPLAYS_KEPT || score.assisted ? score : best[REPLAYS_KEPT];
    if (replayless?.replay && !isUnbounded(replayless)) {
      await this.#put({ ...replayless, replay: undefined });
    }
    if (beaten && !beaten.saved) await this.#rows.delete(keyOf(beaten));
  }

  /** Gives the game's time as it was stored, if it was. */
  async remove({ table, id }: Score): Promise<Score | undefined> {
    const copies = (await this.#list(startOf(table))).filter((score) => score.id === id);
    for (const copy of copies) await this.#rows.delete(keyOf(copy));
    return copies.length ? copies.reduce(asOne) : undefined;
  }

  /** Says how many were new. No bound applies, so that all of a file comes in. */
  async merge(scores: Score[]): Promise<number> {
    let stored: Score[] = [];
    for (const table of new Set(scores.map((score) => score.table))) {
      stored = stored.concat(await this.#list(startOf(table)));
    }
    const ours = oneEach(stored);
    const merged = oneEach(scores, new Map(ours));
    const unchanged = new Set<Score>();
    for (const score of stored) {
      const wanted = merged.get(gameOf(score))!;
      if (keyOf(wanted) !== keyOf(score)) await this.#rows.delete(keyOf(score));
      else if (JSON.stringify(wanted) === JSON.stringify(score)) unchanged.add(wanted);
    }
    for (const score of merged.values()) {
      if (!unchanged.has(score)) await this.#put(score);
    }
    return merged.size - ours.size;
  }

  clear(): Promise<void> {
    return this.#rows.deleteAll('time ');
  }

  #put(score: Score): Promise<void> {
    return this.#rows.put(keyOf(score), score);
  }

  async #list(start: string, limit?: number): Promise<Score[]> {
    return (await this.#rows.list(start, isScore, limit)).map(([, score]) => score);
  }
}
