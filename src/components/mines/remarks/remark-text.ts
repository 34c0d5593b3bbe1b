import { html, type TemplateResult } from 'lit';
import { NUMBER_MARKS, type Remark } from './remark.js';

/** A number in the text looks as its square does, which tells two equal digits apart. */
export function renderWords({ text, numbers = [] }: Remark): unknown[] {
  return text.split(/\{([ab])\}/).map((part, at) => {
    const which = 'ab'.indexOf(part);
    return at % 2 ? html`<b class=${NUMBER_MARKS[which]}>${numbers[which]?.digit}</b>` : part;
  });
}

export function renderRemark(remark: Remark): TemplateResult {
  return html`${remark.title && html`<strong>${remark.title}</strong>`}
    <p>${renderWords(remark)}</p>`;
}
