import type { Minesweeper } from '../../../model/mines/minesweeper.js';
import { isOver } from '../../../model/status.js';
import { leadMs, timeText } from '../../../model/time-text.js';
import type { LastInput } from './last-input.js';
import type { MinesTranslator } from '../types.js';

/** The time that a challenge came with or, at the end, how the player did against it. */
export function timeToBeat(t: MinesTranslator, game: Minesweeper): string {
  const { status, setup, elapsedMs } = game;
  if (setup.msToBeat === undefined) return '';
  const time = timeText(setup.msToBeat);
  if (status === 'lost') return t('beatLost', { time, count: game.safeLeft });
  if (status !== 'won') return t('tipBeat', { time });
  const lead = leadMs(elapsedMs, setup.msToBeat);
  const key = lead > 0 ? 'beatWon' : lead ? 'beatMissed' : 'beatTied';
  return t(key, { time, gap: timeText(Math.abs(lead)) });
}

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
  game: Minesweeper,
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
  return [timeToBeat(t, game), [...tips, undoText].join(' ').trim()].filter(Boolean).join(' · ');
}
