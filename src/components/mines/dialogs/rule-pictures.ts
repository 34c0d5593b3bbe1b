import { html, LitElement, type TemplateResult } from 'lit';
import squareStyles from '../../../../styles/squares.css';
import baseStyles from '../../../../styles/base.css';
import css from '../../../../styles/rule-pictures.css';
import { properties } from '../../dom/properties.js';
import { pictureOf } from '../board/art.js';
import type { MinesTranslator } from '../types.js';

/** Three rows of three squares. `o` is a covered square that the chord would open. */
const NUMBER_PICTURE = 'X..' + '.2.' + '..X';
const CHORD_PICTURE = 'Foo' + 'o1o' + 'ooo';

/** The pictures in Help: what a number means, and what a chord opens. */
export class RulePictures extends LitElement {
  static override styles = [baseStyles, squareStyles, css];
  static override properties = properties(['t', 'asText']);

  declare t: MinesTranslator;
  declare asText?: boolean;

  #renderSquare = (symbol: string): TemplateResult => {
    const content = '.o'.includes(symbol) ? '' : (!this.asText && pictureOf(symbol)) || symbol;
    const look = +symbol ? `digit n${symbol}` : 'covered';
    const mark = symbol === 'o' ? 'mark mark-safe tick' : '';
    return html`<b class="square ${look} ${mark}">${content}</b>`;
  };

  #renderPicture(symbols: string, caption: string): TemplateResult {
    return html`<figure>
      <div dir="ltr" aria-hidden="true">${[...symbols].map(this.#renderSquare)}</div>
      <figcaption>${caption}</figcaption>
    </figure>`;
  }

  override render(): TemplateResult[] {
    return [
      this.#renderPicture(NUMBER_PICTURE, this.t('helpNumber')),
      this.#renderPicture(CHORD_PICTURE, this.t('helpChord')),
    ];
  }
}
