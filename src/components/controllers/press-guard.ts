import type { ReactiveController, ReactiveElement } from 'lit';

const DOUBLE_PRESS_MS = 500;
const MOUSE_SLOP_PX = 6;
const FINGER_SLOP_PX = 24;
const PRESSABLE = 'button,label,summary,[role=gridcell]';
const PARTS_OF_A_PRESS = ['mousedown', 'pointerup', 'touchend', 'click', 'auxclick', 'contextmenu'];

/**
 * A press that closes something does nothing else. When what was pressed has gone, the second
 * press of a double click would land on what lay beneath it, so that one is swallowed whole.
 */
export class PressGuard implements ReactiveController {
  #host: ReactiveElement;
  #page?: Document;
  #last?: { target: WeakRef<Element>; x: number; y: number; time: number };
  #isSwallowing = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('pointerdown', this.#onDown, true);
    for (const type of PARTS_OF_A_PRESS) host.addEventListener(type, this.#swallow, true);
  }

  /** The first press may be on a dialog of the page's own. */
  hostConnected(): void {
    this.#page = this.#host.ownerDocument;
    this.#page.addEventListener('click', this.#note, true);
  }

  hostDisconnected(): void {
    this.#page?.removeEventListener('click', this.#note, true);
  }

  #note = (event: MouseEvent): void => {
    if (!event.detail) return;
    const path = event.composedPath() as Element[];
    const target = new WeakRef(path.find((node) => node.matches?.(PRESSABLE)) ?? path[0]);
    const isEcho = this.#isSwallowing && path.includes(this.#host);
    this.#last = isEcho ? undefined : { target, x: event.x, y: event.y, time: event.timeStamp };
  };

  #onDown = (event: PointerEvent): void => {
    const last = this.#last;
    const slop = event.pointerType === 'mouse' ? MOUSE_SLOP_PX : FINGER_SLOP_PX;
    this.#last = undefined;
    this.#isSwallowing =
      !!last &&
      event.timeStamp - last.time < DOUBLE_PRESS_MS &&
      Math.hypot(event.x - last.x, event.y - last.y) <= slop &&
      !last.target.deref()?.checkVisibility();
    this.#swallow(event);
  };

  #swallow = (event: Event): void => {
    const isByKey = event.type === 'click' && !(event as MouseEvent).detail;
    if (!this.#isSwallowing || isByKey) return;
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  };
}
