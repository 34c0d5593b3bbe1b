import { html, type TemplateResult } from 'lit';
import type { Translator } from '../../text/translator.js';

/** Shows the version, and which board is in play, such as "Game 42". */
export function renderAbout(t: Translator, product: string, board: string): TemplateResult {
  return html`<p><b>${product}</b> · ${t('version', { version: VERSION })}</p>
    <p>${board}</p>`;
}
