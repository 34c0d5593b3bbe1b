import { html, type TemplateResult } from 'lit';
import { renderControl } from './controls.js';
import { CLOSE_ICON } from './icons.js';
import type { Translator } from './messages.js';

const KEPT_EVENTS = ['keydown', 'keyup', 'keypress', 'input'];
const stop = (event: Event): void => event.stopPropagation();

/** Keeps what is typed in a dialog from the page's shortcuts and from a form around the game. */
export function keepKeys(dialog: HTMLDialogElement): void {
  for (const type of KEPT_EVENTS) dialog.addEventListener(type, stop);
}

/** A native modal dialog lets Tab go on to the browser's own controls; this one wraps round. */
function wrapTab(event: KeyboardEvent): void {
  if (event.key !== 'Tab') return;
  const stops = [
    ...(event.currentTarget as Element).querySelectorAll<HTMLElement>(
      'button,input:not([hidden]),select,textarea,summary',
    ),
  ];
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1)) return;
  event.preventDefault();
  stops[0].focus();
}

export function renderHeading(t: Translator, title: unknown, close: () => void): TemplateResult {
  return html`<header>
    <h2>${title}</h2>
    ${renderControl({ label: t('close'), icon: CLOSE_ICON, run: close })}
  </header>`;
}

export interface Modal {
  t: Translator;
  title: string;
  body: unknown;
}

/** Renders a modal dialog, empty while there is none. Call `syncModal` after each update. */
export function renderModal(close: () => void, modal?: Modal): TemplateResult {
  const onClose = ({ target }: Event): void => {
    // The event comes late, when another dialog may have opened in the same element.
    if (!(target as HTMLDialogElement).open) close();
  };
  const onCancel = ({ target, currentTarget }: Event): void => {
    // A file picker's cancel event bubbles up to here too.
    if (target === currentTarget) close();
  };
  return html`<dialog
    class="modal"
    part="dialog"
    aria-label=${modal?.title ?? ''}
    @cancel=${onCancel}
    @close=${onClose}
    @keydown=${wrapTab}
  >
    ${modal && [renderHeading(modal.t, modal.title, close), modal.body]}
  </dialog>`;
}

export function syncModal(root: ParentNode, open: boolean): void {
  const dialog = root.querySelector<HTMLDialogElement>('.modal');
  if (!dialog?.isConnected || open === dialog.open) return;
  if (!open) return dialog.close();
  keepKeys(dialog);
  dialog.showModal();
  // Not by `autofocus`, which a cross-origin frame refuses.
  dialog.querySelector<HTMLElement>(':checked,[inputmode],select,textarea')?.focus();
}
