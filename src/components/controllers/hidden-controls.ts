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

/** Follows the `hide` attribute. */
export class HiddenControls {
  #report: (refusal: Refusal) => void;
  #isReadOnly: () => boolean;
  #given?: unknown;
  #words = new Set<HideWord>();

  constructor(report: (refusal: Refusal) => void, isReadOnly = (): boolean => false) {
    this.#isReadOnly = isReadOnly;
    this.#report = report;
  }

  /** Each bad word is reported once, and the others apply. */
  read(given: unknown): void {
    if (Object.is(given, this.#given)) return;
    this.#given = given;
    this.#words.clear();
    for (const text of textOf(given).match(/[^\s,]+/g) ?? []) {
      const word = orRefusal(() => keyword('hide', text, HIDE_WORDS));
      if (word instanceof Refusal) this.#report(word);
      else this.#words.add(word);
    }
  }

  shows(word?: HideWord): boolean {
    if (!word || this.#words.has(word)) return !word;
    if (PARTS.includes(word)) return true;
    return !this.#words.has('all') && (!this.#isReadOnly() || HARMLESS.includes(word));
  }

  /** The named controls, in order, without the hidden ones. */
  pick<Name extends string, Control extends { word?: HideWord }>(
    controls: Record<Name, Control>,
    names: readonly Name[],
  ): Control[] {
    return names.map((name) => controls[name]).filter(({ word }) => this.shows(word));
  }
}
