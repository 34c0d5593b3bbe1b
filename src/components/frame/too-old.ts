import { html, LitElement, type TemplateResult } from 'lit';
import { Localize } from '../host/localize.js';

/** Whether the browser has all that the games rest on. One that has these has the older things too. */
export function isBrowserFit(): boolean {
  return (
    'checkVisibility' in Element.prototype &&
    'popover' in HTMLElement.prototype &&
    'canParse' in URL &&
    'Segmenter' in Intl &&
    CSS.supports('color', 'light-dark(red, red)')
  );
}

/** Stands in for a game in an older browser, and says why. It has no styles to go wrong. */
export class TooOld extends LitElement {
  #localize = new Localize(this, {});

  override render(): TemplateResult {
    return html`<p role="alert">${this.#localize.t('tooOld')}</p>
      <slot></slot>`;
  }
}
