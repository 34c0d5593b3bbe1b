import type { Playable } from '../model/play/playable.js';
import { timeText } from '../model/time-text.js';
import type { Translator } from './translator.js';

/** Such as "You won! 0:42.17". */
export function endingText(
  t: Translator,
  { status, elapsedMs }: Playable,
  isRecord: boolean,
): string {
  const text = `${t(status === 'won' ? 'youWon' : 'youLost')} ${timeText(elapsedMs)}`;
  return isRecord ? `${text} ${t('newBest')}` : text;
}

/** What a win's time means beside the best before it. */
export function winText(t: Translator, { elapsedMs, assisted }: Playable, bestMs?: number): string {
  if (assisted) return t('assistedWin');
  if (bestMs === undefined) return t('timeToBeatNext');
  // In hundredths, as both times are shown.
  const lead = Math.floor(bestMs / 10) - Math.floor(elapsedMs / 10);
  const gap = (Math.abs(lead) / 100).toLocaleString(t.locale, { style: 'unit', unit: 'second' });
  return elapsedMs < bestMs
    ? t('fasterBy', { gap })
    : t('behindBest', { gap, time: timeText(bestMs) });
}

/** Rounded down, so that only a win is all of it. */
export const clearedShare = ({ cleared }: Pick<Playable, 'cleared'>): number =>
  Math.floor(100 * cleared + 1e-9) / 100;
