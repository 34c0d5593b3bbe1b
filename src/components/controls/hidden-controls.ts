import { checkLength, keyword, textOf } from '../../model/input.js';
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

const LONGEST_LIST = 1000;

/** The first bad word is refused, and the good ones apply. */
export function hideWordsIn(given: unknown, refuse: (refusal: Refusal) => void): HideWord[] {
  const list = textOf(given);
  checkLength('hide', list, LONGEST_LIST);
  const words = (list.match(/[^\s,]+/g) ?? []).map((text) =>
    orRefusal(() => keyword('hide', text, HIDE_WORDS)),
  );
  const refusal = words.find((word) => word instanceof Refusal);
  if (refusal) refuse(refusal);
  return words.filter((word) => typeof word === 'string');
}

/** What the `hide` attribute leaves. It has no say over a name that is not one of its words. */
export function isShown(word: HideWord, hidden: HideWord[], isReadOnly: boolean): boolean {
  if (!HIDE_WORDS.includes(word)) return true;
  if (hidden.includes(word)) return false;
  if (PARTS.includes(word)) return true;
  return !hidden.includes('all') && (!isReadOnly || HARMLESS.includes(word));
}
