import type { ReactiveController, ReactiveElement } from 'lit';
import { notifyWatchers, registry } from '../../text/registry.js';

/** Of the games in sight on a page, the one last used has the access keys. */
export class AccessKeys implements ReactiveController {
  #host: ReactiveElement;
  #isInSight: () => boolean;
  #areOurs = false;

  constructor(host: ReactiveElement, isInSight: () => boolean) {
    this.#host = host;
    this.#isInSight = isInSight;
    host.addController(this);
    for (const type of ['pointerdown', 'focusin']) host.addEventListener(type, this.#use, true);
  }

  get areOurs(): boolean {
    return this.#areOurs;
  }

  hostConnected(): void {
    registry.watchers.add(this.#follow);
    this.#enlist(true);
  }

  hostUpdate(): void {
    this.#enlist(this.#host.isConnected && this.#isInSight());
  }

  hostDisconnected(): void {
    this.#enlist(false);
    registry.watchers.delete(this.#follow);
  }

  #enlist(inSight: boolean): void {
    const { games } = registry;
    if (inSight === games.has(this)) return;
    // A game that has only come into sight does not take the keys from one in use.
    if (inSight) registry.games = new Set([this, ...games]);
    else games.delete(this);
    notifyWatchers();
  }

  #use = (): void => {
    if (this.#areOurs) return;
    registry.games.delete(this);
    registry.games.add(this);
    notifyWatchers();
  };

  #follow = (): void => {
    const areOurs = [...registry.games].pop() === this;
    if (areOurs !== this.#areOurs) this.#host.requestUpdate();
    this.#areOurs = areOurs;
  };
}
