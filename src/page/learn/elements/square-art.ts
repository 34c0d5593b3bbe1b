import { html, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import flag from '../../../../styles/art/flag.svg';
import mine from '../../../../styles/art/mine.svg';
import { icon } from '../../../components/controls/icons.js';

export const TICK_ICON = 'M4 11l4 4 8-9';

const CLASSES: Record<string, string> = { '.': 'covered', F: 'covered', X: 'mine', '!': 'safe' };

export const squareClass = (symbol: string): string => `square ${CLASSES[symbol] ?? `n${symbol}`}`;

/** What a square shows, for the eye alone. */
export function renderSymbol(symbol: string): TemplateResult | typeof nothing {
  if (symbol === '.' || symbol === '0') return nothing;
  if (symbol === '!') return icon(TICK_ICON);
  const art = symbol === 'F' ? flag : symbol === 'X' && mine;
  return html`<span aria-hidden="true">${art ? unsafeHTML(art) : symbol}</span>`;
}
