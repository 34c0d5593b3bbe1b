import type { Outcome } from './outcome.js';

/** One of the latest games, with its moves. */
export interface RecentGame extends Pick<
  Outcome,
  'id' | 'table' | 'result' | 'elapsedMs' | 'date' | 'assisted'
> {
  /** What its `save` gave. */
  game: object;
}

/** A game in the list. It has no `game` if its moves were not kept. */
export type ListedGame = Omit<RecentGame, 'game'> & Partial<Pick<RecentGame, 'game'>>;

export function recentGame(outcome: ListedGame, game: object): RecentGame {
  const { id, table, result, elapsedMs, date, assisted } = outcome;
  return { id, table, result, elapsedMs, date, assisted, game };
}
