import type { Ending, Outcome } from '../records/outcome.js';
import type { Playable } from './playable.js';
import type { GameLabel, Stage } from './stored-game.js';

/** A game with its label. */
export interface Entry<Game> {
  game: Game;
  label: GameLabel;
  /** The state that needs no storing. Missing where any state does. */
  stored?: { changeId: string; elapsedMs: number };
  /** It is on a daily board whose one try is gone. */
  isSecondTry?: boolean;
}

export function entryOf<Game extends Playable>(game: Game, label: GameLabel): Entry<Game> {
  return { game, label, stored: { changeId: label.changeId, elapsedMs: game.elapsedMs } };
}

/** Whether it has changed since it was stored, or its clock has run for more than `ms`. */
export function isUnstored({ game, label, stored }: Entry<Playable>, ms = 0): boolean {
  return stored?.changeId !== label.changeId || game.elapsedMs - stored.elapsedMs > ms;
}

export function stageOf({ status, isFinal }: Playable): Stage {
  return isFinal ? 'over' : status === 'ready' ? 'fresh' : 'begun';
}

/** What the records keep of a game as it stands. One that could go on counts as left. */
export function endingOf({ game, label, isSecondTry }: Entry<Playable>, date: number): Ending {
  const { table, elapsedMs, assisted, status } = game;
  const result = status === 'won' ? 'won' : game.isFinal ? 'lost' : 'left';
  const common = { id: label.id, table, elapsedMs, date, assisted };
  const { measures } = game;
  const kept = measures && {
    threeBV: measures.threeBV,
    clicks: measures.clicks,
    flags: measures.flags,
  };
  const outcome: Outcome = { ...common, result, day: game.date, ...kept };
  if (game.setup.isOtherDay) outcome.lateDay = game.setup.date;
  if (isSecondTry) outcome.isPastTry = true;
  if (result !== 'won') return { outcome };
  const board = game.setup.date ? { boardDay: game.setup.date } : {};
  return { outcome, score: { ...common, name: '', ...board, ...game.scoreDetails() } };
}
