import { render } from 'lit';
import { html, unsafeStatic } from 'lit/static-html.js';

const parsed = new Map<string, Element>();

/** A new copy of one of our own SVG pictures. Each is parsed once, so that a whole board is drawn in a frame. */
export function artOf(picture: string): Node {
  if (!parsed.has(picture)) {
    // lit parses it, because its policy is the one that Trusted Types allows.
    const holder = document.createElement('div');
    render(html`${unsafeStatic(picture)}`, holder);
    parsed.set(picture, Object.assign(holder.firstElementChild!, { ariaHidden: 'true' }));
  }
  return parsed.get(picture)!.cloneNode(true);
}
