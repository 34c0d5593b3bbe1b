import type { Playable } from '../model/play/playable.js';
import { timeText } from '../model/time-text.js';
import type { Translator } from './translator.js';

/** Such as "You won! 00:42.17". */
export function endingText(
  t: Translator,
  { status, elapsedMs }: Playable,
  isBest: boolean,
): string {
  const text = `${t(status === 'won' ? 'youWon' : 'youLost')} ${timeText(elapsedMs)}`;
  return isBest ? `${text} ${t('newBest')}` : text;
}
