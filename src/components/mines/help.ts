import { html, type TemplateResult } from 'lit';
import type { KeyLine } from '../common/common-controls.js';
import { pictureOf } from './art.js';
import type { MinesTranslator } from './types.js';

/** Three rows of three squares. `o` is a covered square that the chord would open. */
const NUMBER_PICTURE = 'X..' + '.2.' + '..X';
const CHORD_PICTURE = 'Foo' + 'o1o' + 'ooo';
const CLASSES: Record<string, string> = {
  '.': 'covered',
  F: 'covered',
  o: 'covered mark mark-safe',
};

function renderPicture(symbols: string, caption: string, asText: boolean): TemplateResult {
  const content = (symbol: string): unknown =>
    '.o'.includes(symbol) ? '' : (!asText && pictureOf(symbol)) || symbol;
  return html`<figure>
    <div dir="ltr" aria-hidden="true">
      ${[...symbols].map(
        (symbol) => html`<b class=${CLASSES[symbol] ?? `n${symbol}`}>${content(symbol)}</b>`,
      )}
    </div>
    <figcaption>${caption}</figcaption>
  </figure>`;
}

export function renderRules(t: MinesTranslator, asText: boolean): TemplateResult {
  return html`<p>${t('helpGoal')}</p>
    <p>${t('tipMouse')} ${t('tipTouch')}</p>
    <div class="lessons">
      ${renderPicture(NUMBER_PICTURE, t('helpNumber'), asText)}
      ${renderPicture(CHORD_PICTURE, t('helpChord'), asText)}
    </div>`;
}

export function boardKeys(t: MinesTranslator): KeyLine[] {
  return [
    [t('keyEnter'), t('keyOpen')],
    ['F', t('flag')],
    ['A', t('keyAround')],
    ['J', t('keyJump')],
  ];
}
