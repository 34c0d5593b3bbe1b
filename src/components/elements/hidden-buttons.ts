import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { ancestors } from '../dom/ancestors.js';
import { tell } from '../dom/events.js';
import type { Control } from './controls.js';

/**
 * Buttons that only their access keys press.
 *
 * @fires game-command - With the name of the control that was pressed.
 */
export class HiddenButtons extends LitElement {
  static override properties = {
    controls: { attribute: false },
    hasKeys: { attribute: false },
    blocked: { attribute: false },
  };

  declare controls: Control[];
  /** Of two buttons with one key only the last would fire, so one game has the keys at a time. */
  declare hasKeys?: boolean;
  /** Set behind one of the game's modal dialogs, where access keys still fire. */
  declare blocked?: boolean;

  #press(name: string): void {
    const hostsModal = this.ownerDocument.querySelector('dialog:modal');
    const isBehind = this.blocked || (hostsModal && !ancestors(this).includes(hostsModal));
    if (!isBehind) tell(this, 'game-command', name);
  }

  override render(): TemplateResult[] {
    return this.controls.map(
      ({ name, label, accessKey, idle }) =>
        html`<button
          hidden
          accesskey=${this.hasKeys ? accessKey : nothing}
          @click=${() => idle || this.#press(name)}
        >
          ${label}
        </button>`,
    );
  }
}
