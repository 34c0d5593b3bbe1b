import type { Minesweeper } from '../../model/mines/minesweeper.js';
import { isOver } from '../../model/status.js';
import { timeText } from '../../model/time-text.js';
import type { MinesTranslator } from './types.js';

export function timeToBeat(t: MinesTranslator, { setup: { msToBeat } }: Minesweeper): string {
  return msToBeat === undefined ? '' : t('tipBeat', { time: timeText(msToBeat) });
}

/** What stands under the board while there is no news. */
export function tipFor(
  t: MinesTranslator,
  game: Minesweeper,
  { flagMode, isSecondTry, slip }: { flagMode: boolean; isSecondTry: boolean; slip?: string },
): string {
  const { status, uncovered, setup } = game;
  if (uncovered && !isOver(status)) return t('cheating');
  const tips = [];
  if (status === 'ready') {
    const byTouch = matchMedia('(pointer:coarse)').matches;
    const general = flagMode ? 'tipFlagMode' : byTouch ? 'tipTouch' : 'tipMouse';
    if (setup.first !== undefined) tips.push(t('tipStart'));
    else if (!slip) tips.push(t(general));
    if (isSecondTry) tips.push(t('tipTried'));
  } else if (flagMode && !isOver(status)) tips.push(t('tipFlagMode'));
  return [timeToBeat(t, game), [...tips, slip].join(' ').trim()].filter(Boolean).join(' · ');
}
