import { html, type TemplateResult } from 'lit';
import type { Translator } from '../../text/translator.js';
import { tell } from '../dom/events.js';
import { renderIconButton } from '../controls/buttons.js';
import { CLOSE_ICON } from '../controls/icons.js';

export interface DialogContent {
  t: Translator;
  title: string;
  body: unknown;
}

/** Closes the dialog, and then tells what the player chose in it. */
export function answer(host: Element, type: string, detail?: unknown): void {
  tell(host, 'dialog-close');
  tell(host, type, detail);
}

/**
 * The `<dialog>` of an element with a `Modal` controller. Its Close button fires `dialog-close`.
 * `data-lenis-prevent` asks a host's smooth scrolling to leave it the wheel.
 */
export function renderDialog(host: Element, content?: DialogContent): TemplateResult {
  const close = (): void => tell(host, 'dialog-close');
  return html`<dialog
    class="modal"
    part="dialog"
    data-lenis-prevent
    aria-label=${content?.title ?? ''}
  >
    ${
      content &&
      html`<header role="none">
          <h2>${content.title}</h2>
          ${renderIconButton({ label: content.t('close'), icon: CLOSE_ICON }, close)}
        </header>
        ${content.body}`
    }
  </dialog>`;
}
