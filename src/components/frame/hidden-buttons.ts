import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { notifyWatchers, registry } from '../../text/registry.js';
import { ancestors } from '../dom/ancestors.js';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import type { Control } from '../controls/controls.js';

/**
 * Buttons that only their access keys press. Of two buttons with one key only the last would fire,
 * so among the games in sight on a page, the one last used has the keys.
 *
 * @fires game-command - With the name of the control that was pressed.
 */
export class HiddenButtons extends LitElement {
  static override properties = properties(['controls', 'isInSight', 'blocked'], ['hasKeys']);

  declare controls: Control[];
  declare isInSight?: boolean;
  /** Set behind one of the game's modal dialogs, where access keys still fire. */
  declare blocked?: boolean;
  declare private hasKeys?: boolean;

  #enlist(isInSight: boolean): void {
    if (isInSight === registry.games.has(this)) return;
    // A game that has only come into sight does not take the keys from one in use.
    if (isInSight) registry.games = new Set([this, ...registry.games]);
    else registry.games.delete(this);
    notifyWatchers();
  }

  #onUse = (): void => {
    if (this.hasKeys) return;
    registry.games.delete(this);
    registry.games.add(this);
    notifyWatchers();
  };

  #follow = (): void => void (this.hasKeys = [...registry.games].pop() === this);

  #press(name: string): void {
    const hostsModal = this.ownerDocument.querySelector('dialog:modal');
    const isBehind = this.blocked || (hostsModal && !ancestors(this).includes(hostsModal));
    if (!isBehind) tell(this, 'game-command', name);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The game's root keeps this element for life, and takes a listener only once.
    for (const type of ['pointerdown', 'focusin'])
      this.getRootNode().addEventListener(type, this.#onUse, true);
    registry.watchers.add(this.#follow);
    this.#enlist(!!this.isInSight);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#enlist(false);
    registry.watchers.delete(this.#follow);
  }

  override willUpdate(): void {
    this.#enlist(this.isConnected && !!this.isInSight);
  }

  override render(): TemplateResult[] {
    return this.controls.map(
      ({ name, label, accessKey, disabled }) =>
        html`<button
          hidden
          accesskey=${this.hasKeys ? accessKey : nothing}
          @click=${() => disabled || this.#press(name)}
        >
          ${label}
        </button>`,
    );
  }
}
