import type { Playable } from '../model/play/playable.js';
import { timeText } from '../model/time-text.js';
import type { Translator } from './translator.js';

/** Such as "You won! 00:42.17". */
export function endingText(t: Translator, { status, elapsedMs }: Playable): string {
  return `${t(status === 'won' ? 'youWon' : 'youLost')} ${timeText(elapsedMs)}`;
}
