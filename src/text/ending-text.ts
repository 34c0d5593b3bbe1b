import type { Playable } from '../model/play/playable.js';
import { leadMs, timeText } from '../model/time-text.js';
import type { Translator } from './translator.js';

/** Such as "You won! 0:42.17". A race says for itself who won. */
export function endingText(
  t: Translator,
  { status, elapsedMs }: Playable,
  isRecord: boolean,
  isRace?: boolean,
): string {
  if (isRace && status === 'won') return timeText(elapsedMs);
  const text = `${t(status === 'won' ? 'youWon' : 'youLost')} ${timeText(elapsedMs)}`;
  return isRecord ? `${text} ${t('newBest')}` : text;
}

/** What a win's time means beside the best before it. */
export function winText(t: Translator, { elapsedMs, assisted }: Playable, bestMs?: number): string {
  if (assisted) return t('assistedWin');
  if (bestMs === undefined) return t('timeToBeatNext');
  const seconds = Math.abs(leadMs(elapsedMs, bestMs)) / 1000;
  const gap = seconds.toLocaleString(t.locale, { style: 'unit', unit: 'second' });
  return elapsedMs < bestMs
    ? t('fasterBy', { gap })
    : t('behindBest', { gap, time: timeText(bestMs) });
}
