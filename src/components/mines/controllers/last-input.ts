import type { ReactiveElement } from 'lit';

/** These are held for a click as well. */
const MODIFIERS = ['Control', 'Shift', 'Alt', 'Meta'];

export type InputTip = 'tipKeyboard' | 'tipTouch' | 'tipMouse' | 'tipQuick';

/** Knows whether the player last used keys or a pointer, so that a tip can speak of that. */
export class LastInput {
  #isKeys = false;

  constructor(host: ReactiveElement) {
    const note = (isKeys: boolean): void => {
      if (isKeys !== this.#isKeys) host.requestUpdate();
      this.#isKeys = isKeys;
    };
    // The Tab that brings the focus goes down outside the host, but comes up inside it.
    host.addEventListener('keyup', ({ key }) => MODIFIERS.includes(key) || note(true), true);
    host.addEventListener('pointerup', () => note(false), true);
  }

  get isTouch(): boolean {
    return !this.#isKeys && matchMedia('(pointer:coarse)').matches;
  }

  /** The key of the tip on how to dig and flag. In Quick play, keys may act under the pointer. */
  tip(aimsByPointer: boolean): InputTip {
    if (this.isTouch) return 'tipTouch';
    if (aimsByPointer) return 'tipQuick';
    return this.#isKeys ? 'tipKeyboard' : 'tipMouse';
  }
}
