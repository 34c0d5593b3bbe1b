import type { Round } from '../../../model/mines/round.js';
import { isOver } from '../../../model/status.js';
import type { LastInput } from './last-input.js';
import type { MinesTranslator } from '../types.js';

interface Circumstances {
  flagMode: boolean;
  isSecondTry: boolean;
  isKnownBoard: boolean;
  undoText?: string;
  inputTip: LastInput['tip'] | 'tipQuick';
}

/** What stands under the board while there is no news. */
export function tipFor(
  t: MinesTranslator,
  game: Round,
  { flagMode, isSecondTry, isKnownBoard, undoText, inputTip }: Circumstances,
): string {
  const { status, uncovered, setup } = game;
  if (uncovered && !isOver(status)) return t('cheating');
  const tips = [];
  const byKeys = inputTip === 'tipKeyboard';
  // Flag mode does not change what the keys do.
  const general = flagMode && !byKeys ? 'tipFlagMode' : inputTip;
  if (status === 'ready') {
    // A phone has room for two sentences.
    if (setup.first !== undefined && !(isKnownBoard && undoText)) tips.push(t('tipStart'));
    else if (!undoText && !isKnownBoard)
      tips.push(game.markedStart === undefined || byKeys ? '' : t('tipStart'), t(general));
    if (isSecondTry || isKnownBoard) tips.push(t(isSecondTry ? 'tipTried' : 'tipKnown'));
  }
  return [...tips, undoText].join(' ').trim();
}
