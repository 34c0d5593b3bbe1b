import type { Minesweeper } from '../../model/mines/minesweeper.js';
import { timeToBeat } from './tips.js';
import type { MinesTranslator } from './types.js';

interface Ending {
  isBest: boolean;
  /** Of a loss, once it has been judged. */
  cause?: string;
  daily?: string;
  byTouch: boolean;
}

/** The words under the figures of Quick play. */
export function resultNotes(t: MinesTranslator, game: Minesweeper, ending: Ending): string[] {
  const isWon = game.status === 'won';
  return [
    t(isWon ? (ending.isBest ? 'newBest' : 'youWon') : 'youLost'),
    isWon && game.assisted && t('assisted'),
    ending.cause,
    ending.daily,
    timeToBeat(t, game),
    t(ending.byTouch ? 'nextByTouch' : 'nextByKey'),
  ].filter((note): note is string => !!note);
}
