import { isWhole } from '../input.js';
import { ensure, isFields, type Fields } from '../storage/fields.js';
import { isOutcome, type Outcome } from './outcome.js';
import { isId, isScore, type Score } from './score.js';
import type { Results } from './statistics.js';
import { isTallies, type Tallies } from './tally.js';

/** All of a player's records as plain JSON: what is exported, imported, migrated or undone. */
export interface Records {
  scores: Score[];
  /** By table. */
  results: Record<string, Results>;
  /** By table. */
  totals: Record<string, Tallies>;
  /** Oldest first. */
  history: Outcome[];
}

export const noRecords = (): Records => ({ scores: [], results: {}, totals: {}, history: [] });

/** The entries that could be read, and those that could not. Refuses what is no records at all. */
export function readRecords(fields: Fields, version: number): [Records, unread: unknown[]] {
  const { scores, results, totals = {}, history = [] } = fields;
  ensure(Array.isArray(scores) && isFields(results) && isFields(totals) && Array.isArray(history));
  const unread: unknown[] = [];
  const sound = <Entry>(entries: unknown[], isSound: (entry: never) => boolean): Entry[] =>
    entries.filter((entry) => isSound(entry as never) || !unread.push(entry)) as Entry[];
  const byTable = <Value>(
    tables: Fields,
    isSound: (value: unknown) => boolean,
  ): [string, Value][] =>
    sound(
      Object.entries(tables),
      ([table, value]: [string, unknown]) => isId(table) && isSound(value),
    );
  const soundResults = ([table, games]: [string, Fields]): [string, Results] => {
    const all = Object.entries(games).map(([id, won]) => [id, won, table]);
    const isResult = ([id, won]: unknown[]): boolean => isId(id) && isWhole(won, 0, 1);
    return [table, Object.fromEntries(sound<[string, number]>(all, isResult))];
  };
  // Version 1 kept a time only when Save was pressed.
  const marks = version === 1 && { saved: true, fromVersion1: true };
  const records = {
    scores: sound<Score>(scores, isScore).map((score) => ({ ...score, ...marks })),
    results: Object.fromEntries(byTable<Fields>(results, isFields).map(soundResults)),
    totals: Object.fromEntries(byTable<Tallies>(totals, isTallies)),
    history: sound<Outcome>(history, isOutcome),
  };
  return [records, unread];
}
