import { html, type TemplateResult } from 'lit';
import type { Translator } from '../../text/translator.js';

/** Shows a text to copy by hand, where the clipboard is out of reach. */
export function renderTextToCopy(t: Translator, text: string): TemplateResult {
  return html`<textarea
    readonly
    rows="5"
    dir="auto"
    aria-label=${t('copyThis')}
    .value=${text}
    @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
  ></textarea>`;
}
