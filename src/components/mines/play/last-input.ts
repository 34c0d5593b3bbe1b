import type { ReactiveElement } from 'lit';

/** These are held for a click as well. */
const MODIFIERS = ['Control', 'Shift', 'Alt', 'Meta'];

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

  /** The key of the tip on how to dig and flag. */
  get tip(): 'tipKeyboard' | 'tipTouch' | 'tipMouse' {
    if (this.#isKeys) return 'tipKeyboard';
    return matchMedia('(pointer:coarse)').matches ? 'tipTouch' : 'tipMouse';
  }
}
