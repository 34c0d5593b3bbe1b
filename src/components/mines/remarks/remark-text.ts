import { html, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../../styles/remark.css';
import { NUMBER_MARKS, type Remark } from './remark.js';

export const REMARK_STYLES = unsafeCSS(css);

/** A number in the text looks as its square does, which tells two equal digits apart. */
export function renderRemark({ title, text, numbers = [] }: Remark): TemplateResult {
  const parts = text.split(/\{([ab])\}/).map((part, at) => {
    const which = 'ab'.indexOf(part);
    return at % 2 ? html`<b class=${NUMBER_MARKS[which]}>${numbers[which]?.digit}</b>` : part;
  });
  return html`${title && html`<strong>${title}</strong>`}
    <p>${parts}</p>`;
}
