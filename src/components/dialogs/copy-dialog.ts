import { html } from 'lit';
import type { Translator } from '../../text/translator.js';
import type { DialogContent } from './dialog.js';

/** Shows a text to copy by hand, where the clipboard is out of reach. */
export function copyDialog(t: Translator, text: string): DialogContent {
  const body = html`<textarea
    readonly
    rows="5"
    dir="auto"
    aria-label=${t('copyThis')}
    .value=${text}
    @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
  ></textarea>`;
  return { t, title: t('copyThis'), body };
}
