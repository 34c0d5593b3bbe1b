import { html, render } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import explosion from '../../../../styles/art/explosion.svg';
import flag from '../../../../styles/art/flag.svg';
import mine from '../../../../styles/art/mine.svg';
import wrongFlag from '../../../../styles/art/wrong-flag.svg';

const PICTURES: Record<string, string> = { F: flag, X: mine, '*': explosion, '!': wrongFlag };
const parsed: Record<string, Element> = {};

/** A new copy of the picture for a symbol, if it has one. */
export function pictureOf(symbol: string): Node | undefined {
  if (!PICTURES[symbol]) return undefined;
  if (!parsed[symbol]) {
    // lit parses it, because its policy is the one that Trusted Types allows.
    const holder = document.createElement('div');
    render(html`${unsafeHTML(PICTURES[symbol])}`, holder);
    parsed[symbol] = holder.firstElementChild!;
    parsed[symbol].ariaHidden = 'true';
  }
  return parsed[symbol].cloneNode(true);
}
