import type { Rows } from './rows.js';
import { byRank, isScore, rankKey, type Score } from './score.js';

/** A table keeps this many of its best times, beside all that were saved. */
const BEST_KEPT = 100;
const REPLAYS_KEPT = 10;

const startOf = (table: string): string => `time ${table} `;
const keyOf = (score: Score): string => startOf(score.table) + rankKey(score);

/** The times of all tables. Keys sort by rank, so the best are read without the rest. */
export class Times {
  #rows: Rows;

  constructor(rows: Rows) {
    this.#rows = rows;
  }

  async ranking(table: string, limit?: number): Promise<Score[]> {
    return (await this.#list(startOf(table), limit)).sort(byRank);
  }

  all(): Promise<Score[]> {
    return this.#list('time ');
  }

  /** Adds a time, or replaces it. One time at most crosses each bound, so the cost is constant. */
  async keep(score: Score): Promise<void> {
    const withoutReplay = (other: Score): Score => ({ ...other, replay: undefined });
    await this.#rows.put(keyOf(score), score);
    const best = await this.#list(startOf(score.table), BEST_KEPT + 1);
    const rank = best.findIndex(({ id }) => id === score.id);
    const beaten = rank < 0 ? score : best[BEST_KEPT];
    const replayless =
      rank < 0 || rank >= REPLAYS_KEPT || score.assisted ? score : best[REPLAYS_KEPT];
    if (replayless?.replay && !replayless.fromVersion1) {
      await this.#rows.put(keyOf(replayless), withoutReplay(replayless));
    }
    if (beaten && !beaten.saved) await this.#rows.delete(keyOf(beaten));
  }

  /** Gives the time as it was stored, if it was. */
  async remove(score: Score): Promise<Score | undefined> {
    const stored = await this.#rows.get(keyOf(score), isScore);
    await this.#rows.delete(keyOf(score));
    return stored;
  }

  /** Says how many were new. No bound applies, so that all of a file comes in. */
  async merge(scores: Score[]): Promise<number> {
    const known = new Map<string, Score>();
    for (const table of new Set(scores.map((score) => score.table))) {
      for (const score of await this.#list(startOf(table))) known.set(keyOf(score), score);
    }
    const before = known.size;
    for (const score of scores) {
      const old = known.get(keyOf(score));
      if (old && (old.saved || !score.saved)) continue;
      known.set(keyOf(score), score);
      await this.#rows.put(keyOf(score), score);
    }
    return known.size - before;
  }

  clear(): Promise<void> {
    return this.#rows.deleteAll('time ');
  }

  async #list(start: string, limit?: number): Promise<Score[]> {
    return (await this.#rows.list(start, isScore, limit)).map(([, score]) => score);
  }
}
