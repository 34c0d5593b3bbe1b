import type { Outcome } from '../records/outcome.js';
import type { Ending } from '../records/record-tables.js';
import type { Playable } from './playable.js';
import type { GameLabel, Stage } from './stored-game.js';

export function stageOf({ status, isFinal }: Playable): Stage {
  return isFinal ? 'over' : status === 'ready' ? 'fresh' : 'begun';
}

/** What the records keep of a game as it stands. One that could go on counts as left. */
export function endingOf(game: Playable, { id, fromVersion1 }: GameLabel, date: number): Ending {
  const { table, elapsedMs, assisted, status } = game;
  const result = status === 'won' ? 'won' : game.isFinal ? 'lost' : 'left';
  const common = { id, table, elapsedMs, date, assisted };
  const outcome: Outcome = { ...common, result, day: game.date, fromVersion1, ...game.measures };
  if (result !== 'won') return { outcome };
  return { outcome, score: { ...common, name: '', ...game.scoreDetails() } };
}

/** Uses up a day's try, whatever becomes of the game on its board. */
export function spentTry(
  { table, date: day, elapsedMs }: Playable,
  id: string,
  date: number,
): Ending {
  return {
    outcome: { id: `${id}-try`, table, day, result: 'lost', elapsedMs, date, assisted: true },
  };
}
