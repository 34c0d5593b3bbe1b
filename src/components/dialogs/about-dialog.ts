import { html } from 'lit';
import type { Translator } from '../../text/translator.js';
import type { DialogContent } from './dialog.js';

/** Shows the version, and which board is in play, such as "Game 42". */
export function aboutDialog(t: Translator, product: string, board: string): DialogContent {
  const body = html`<p><b>${product}</b> · ${t('version', { version: VERSION })}</p>
    <p>${board}</p>`;
  return { t, title: t('about'), body };
}
