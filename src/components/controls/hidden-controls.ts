import { keyword, textOf } from '../../model/input.js';
import { orRefusal, Refusal } from '../../model/refusal.js';

export const HIDE_WORDS = [
  'restart',
  'new',
  'select',
  'scores',
  'settings',
  'help',
  'pause',
  'hint',
  'chances',
  'daily',
  'replay',
  'share',
  'undo',
  'shuffle',
  'about',
  'cheat',
  'easy',
  'all',
  'status',
  'tools',
  'messages',
  'result',
] as const;
export type HideWord = (typeof HIDE_WORDS)[number];

/** These are parts of the screen and no controls, so `all` leaves them. */
const PARTS: HideWord[] = ['status', 'tools', 'messages', 'result'];
/** The controls that do nothing to a game. */
const HARMLESS: HideWord[] = ['help', 'about', 'replay'];

/** Each bad word is refused, and the others apply. */
export function hideWordsIn(given: unknown, refuse: (refusal: Refusal) => void): HideWord[] {
  return (textOf(given).match(/[^\s,]+/g) ?? []).flatMap((text) => {
    const word = orRefusal(() => keyword('hide', text, HIDE_WORDS));
    if (!(word instanceof Refusal)) return word;
    refuse(word);
    return [];
  });
}

/** What the `hide` attribute leaves. */
export function isShown(
  word: HideWord | undefined,
  hidden: HideWord[],
  isReadOnly: boolean,
): boolean {
  if (!word || hidden.includes(word)) return !word;
  if (PARTS.includes(word)) return true;
  return !hidden.includes('all') && (!isReadOnly || HARMLESS.includes(word));
}
