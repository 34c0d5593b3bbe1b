import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import { ancestors } from './ancestors.js';
import { notifyWatchers, registry } from './registry.js';

export interface HiddenButton {
  label: string;
  accessKey: string;
  run(): void;
}

/** An access key as this browser and system spell it. */
export function accessKeyName(key: string): string {
  const agent = navigator.userAgent;
  if (/Mac/.test(agent)) return `Control+Option+${key}`;
  // Chromium keeps Alt+E for its own menu.
  return /Firefox/.test(agent) || key === 'E' ? `Alt+Shift+${key}` : `Alt+${key}`;
}

/** Knows whether the game is in sight, and whether it is the one last used, which has the keys. */
export class Presence implements ReactiveController {
  inSight = true;

  #host: ReactiveElement;
  #hasKeys = false;
  #look = ([{ target }]: { target: Element }[]): void => this.#setInSight(target.checkVisibility());
  // A closed <details> changes no size, and what is scrolled away intersects nothing.
  #observers = [new ResizeObserver(this.#look), new IntersectionObserver(this.#look)];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    for (const type of ['pointerdown', 'focusin']) host.addEventListener(type, this.#use, true);
  }

  hostConnected(): void {
    registry.watchers.add(this.#follow);
    this.#setInSight(true);
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    // Not the host, which has no size of its own if the page has made it inline.
    const root = this.#host.renderRoot.querySelector('.root')!;
    if (this.#host.isConnected) for (const observer of this.#observers) observer.observe(root);
  }

  hostDisconnected(): void {
    registry.watchers.delete(this.#follow);
    for (const observer of this.#observers) observer.disconnect();
    this.#setInSight(false);
  }

  /** Access keys fire behind a modal dialog too, so `blocked` and the host's own are checked. */
  renderButtons(buttons: HiddenButton[], blocked: boolean): TemplateResult[] {
    const press = (run: () => void): void => {
      const modal = document.querySelector('dialog:modal');
      if (!blocked && (!modal || ancestors(this.#host).includes(modal))) run();
    };
    return buttons.map(
      ({ label, accessKey, run }) =>
        html`<button
          hidden
          accesskey=${this.#hasKeys ? accessKey : nothing}
          @click=${() => press(run)}
        >
          ${label}
        </button>`,
    );
  }

  #setInSight(inSight: boolean): void {
    const { games } = registry;
    if (inSight !== this.inSight) this.#host.requestUpdate();
    this.inSight = inSight;
    if (!inSight) games.delete(this);
    // A game that has only come into sight does not take the keys from one in use.
    else if (!games.has(this)) registry.games = new Set([this, ...games]);
    notifyWatchers();
  }

  #use = (): void => {
    if (this.#hasKeys) return;
    registry.games.delete(this);
    registry.games.add(this);
    notifyWatchers();
  };

  #follow = (): void => {
    const hasKeys = [...registry.games].pop() === this;
    if (hasKeys !== this.#hasKeys) this.#host.requestUpdate();
    this.#hasKeys = hasKeys;
  };
}
