import { ensure, isFields, type Fields, type Guard } from '../storage/fields.js';
import { isOutcome, type Outcome } from './outcome.js';
import type { RecentGame } from './recent-game.js';
import { isId, isScore, type Score } from './score.js';
import { isResult, type Results } from './statistics.js';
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
  /** Oldest first. Only Minesweeper has them. */
  recent?: RecentGame[];
}

export const noRecords = (): Records => ({ scores: [], results: {}, totals: {}, history: [] });

/**
 * The entries that can be read. `onDamage` gets each other one, with its path in the file, such as
 * `scores[3]`. Refuses what is no records at all.
 */
export function readRecords(
  fields: Fields,
  onDamage: (entry: unknown, path: string) => void,
  isRecentGame?: Guard<RecentGame>,
): Records {
  const { scores, results, totals = {}, history = [], recent = [] } = fields;
  ensure(Array.isArray(scores) && Array.isArray(history) && Array.isArray(recent));
  ensure(isFields(results) && isFields(totals));
  const soundIn = <Entry>(name: string, list: unknown[], isSound: Guard<Entry>): Entry[] =>
    list.filter((entry, at): entry is Entry => {
      if (isSound(entry)) return true;
      onDamage(entry, `${name}[${at}]`);
      return false;
    });
  const soundById = <Entry>(
    name: string,
    all: Fields,
    isSound: Guard<Entry>,
  ): Record<string, Entry> =>
    Object.fromEntries(
      Object.entries(all).filter((pair): pair is [string, Entry] => {
        const [id, entry] = pair;
        if (isId(id) && isSound(entry)) return true;
        onDamage([id, entry, name], `${name}.${id}`);
        return false;
      }),
    );
  const byTable = Object.entries(soundById('results', results, isFields));
  return {
    scores: soundIn('scores', scores, isScore),
    results: Object.fromEntries(
      byTable.map(([table, games]) => [table, soundById(`results.${table}`, games, isResult)]),
    ),
    totals: soundById('totals', totals, isTallies),
    history: soundIn('history', history, isOutcome),
    ...(isRecentGame && { recent: soundIn('recent', recent, isRecentGame) }),
  };
}
