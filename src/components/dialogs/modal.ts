import type { ReactiveController, ReactiveElement } from 'lit';
import { keepTyping, tell } from '../dom/events.js';
import { focusedElement } from '../dom/focus.js';

const TAB_STOPS = 'button,input:not([hidden],[type=radio]),input:checked,select,textarea,summary';
const FIRST_FOCUS = ':checked,[aria-current=true]:not(tr),[data-first],[inputmode],select,textarea';

/**
 * Keeps the `<dialog>` in its host modal for as long as the host is in the page and `isOpen`.
 * Escape fires `dialog-close`.
 */
export class Modal implements ReactiveController {
  #host: ReactiveElement;
  #isOpen: () => boolean;
  #dialog?: HTMLDialogElement;
  #opener?: HTMLElement | null;

  constructor(host: ReactiveElement, isOpen = (): boolean => true) {
    this.#host = host;
    this.#isOpen = isOpen;
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.#isOpen()) this.#dialog?.close();
    else if (this.#host.isConnected && !this.#dialog?.open) this.#show();
  }

  hostDisconnected(): void {
    if (!this.#dialog?.open) return;
    this.#dialog.close();
    // The browser gives the focus back only from a dialog that is still in the page.
    const page = this.#host.ownerDocument;
    if (page.activeElement === page.body) this.#opener?.focus({ preventScroll: true });
  }

  #show(): void {
    const dialog = (this.#dialog = this.#host.renderRoot.querySelector('dialog')!);
    keepTyping(dialog);
    dialog.addEventListener('keydown', this.#wrapTab);
    dialog.addEventListener('cancel', this.#onCancel);
    this.#opener = focusedElement(dialog.ownerDocument);
    dialog.showModal();
    // Not by `autofocus`, which a cross-origin frame refuses.
    dialog.querySelector<HTMLElement>(FIRST_FOCUS)?.focus();
  }

  #onCancel = ({ target }: Event): void => {
    // A file picker's cancel event bubbles up to here too.
    if (target === this.#dialog) tell(this.#host, 'dialog-close');
  };

  /** A native modal dialog lets Tab go on to the browser's own controls; this one wraps round. */
  #wrapTab = (event: KeyboardEvent): void => {
    if (event.key !== 'Tab') return;
    const stops = [...this.#dialog!.querySelectorAll<HTMLElement>(TAB_STOPS)].filter(
      (stop) => stop.tabIndex >= 0 && stop.checkVisibility(),
    );
    if (event.shiftKey) stops.reverse();
    if (event.target !== stops.at(-1)) return;
    event.preventDefault();
    stops[0].focus();
  };
}
