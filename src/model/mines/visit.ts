import { figuresOf } from './figures.js';
import type { MinesSession } from './session.js';
import { percentOf } from '../play/entry.js';

export interface VisitedGame {
  won: boolean;
  elapsedMs: number;
  percent: number;
  speed?: number;
}

/** The games that have ended here since the page was opened. Each table has a list of its own. */
export class Visit {
  #session: MinesSession;
  #tables = new Map<string, readonly VisitedGame[]>();

  constructor(session: MinesSession) {
    this.#session = session;
    session.subscribe(({ type }) => {
      if (type !== 'end') return;
      const { game } = session;
      const { table, elapsedMs } = game;
      const ended = {
        won: game.status === 'won',
        elapsedMs,
        percent: percentOf(game),
        speed: figuresOf(game).speed,
      };
      this.#tables.set(table, [ended, ...this.games]);
    });
  }

  /** Of the table in play, the latest first. */
  get games(): readonly VisitedGame[] {
    return this.#tables.get(this.#session.game.table) ?? [];
  }
}

/** Of the games that were won. */
export function meanMs(games: readonly VisitedGame[]): number | undefined {
  const wins = games.filter(({ won }) => won);
  return wins[0] && wins.reduce((sum, { elapsedMs }) => sum + elapsedMs, 0) / wins.length;
}
