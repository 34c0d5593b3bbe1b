import { pictureOf } from './art.js';

const SYMBOL_CLASSES: Record<string, string> = {
  '.': 'covered',
  F: 'covered flag',
  '?': 'covered',
  x: 'covered note',
  o: 'covered note hollow',
  '-': 'blank',
  '!': 'covered wrong',
  X: 'covered mine',
  '*': 'covered exploded',
  0: '',
};

/** Draws one square. It has no shadow root and no listener: its board styles it and hears for it. */
export class MinesCell extends HTMLElement {
  #drawn = '.';
  #classes = 'covered';

  /**
   * @param symbol As in `state.board`, or a note, or `-` for an open square with no number.
   * @param classes Further looks, such as a hint's mark.
   * @param text Shown in place of the usual picture or digit.
   */
  show(symbol: string, label: string, classes = '', text?: string): void {
    const allClasses = (SYMBOL_CLASSES[symbol] ?? `digit n${symbol}`) + classes;
    if (allClasses !== this.#classes) this.className = this.#classes = allClasses;
    this.setAttribute('aria-label', label);
    const content = text === undefined ? symbol : ` ${text}`;
    if (content === this.#drawn) return;
    this.#drawn = content;
    const picture = text === undefined && pictureOf(symbol);
    if (picture) this.replaceChildren(picture);
    else this.textContent = text ?? symbol.replace(/[^1-8?]/, '');
  }
}
