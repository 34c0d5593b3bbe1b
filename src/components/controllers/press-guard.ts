import type { ReactiveController, ReactiveElement } from 'lit';

const DOUBLE_PRESS_MS = 500;
const MOUSE_SLOP_PX = 6;
const FINGER_SLOP_PX = 24;
const PRESSABLE = 'button,label,summary,[role=gridcell]';
const PARTS_OF_A_PRESS = ['mousedown', 'pointerup', 'touchend', 'click', 'auxclick', 'contextmenu'];

/** Only a button's place counts: a board may pan between two quick presses. */
function placeOf(element: Element): string {
  if (element.localName !== 'button') return '';
  const { x, y } = element.getBoundingClientRect();
  return `${x} ${y}`;
}

const hasLeft = (element: Element | undefined, place: string): boolean =>
  !element?.checkVisibility() || placeOf(element) !== place;

/**
 * A press that closes something does nothing else. When what was pressed has gone or moved, the
 * second press of a double click would land on what lay beneath it, so that one is swallowed whole.
 */
export class PressGuard implements ReactiveController {
  #host: ReactiveElement;
  #page?: Document;
  #last?: { target: WeakRef<Element>; place: string; x: number; y: number; time: number };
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
    const pressed = path.find((node) => node.matches?.(PRESSABLE)) ?? path[0];
    const press = { target: new WeakRef(pressed), place: placeOf(pressed) };
    const isEcho = this.#isSwallowing && path.includes(this.#host);
    // A tile that was taken closes nothing, and a quick player may want the one beneath it.
    const isMove = pressed.role === 'gridcell';
    this.#last =
      isEcho || isMove ? undefined : { ...press, x: event.x, y: event.y, time: event.timeStamp };
  };

  #onDown = (event: PointerEvent): void => {
    const last = this.#last;
    const slop = event.pointerType === 'mouse' ? MOUSE_SLOP_PX : FINGER_SLOP_PX;
    this.#last = undefined;
    this.#isSwallowing =
      !!last &&
      event.timeStamp - last.time < DOUBLE_PRESS_MS &&
      Math.hypot(event.x - last.x, event.y - last.y) <= slop &&
      hasLeft(last.target.deref(), last.place);
    this.#swallow(event);
  };

  #swallow = (event: Event): void => {
    const isByKey = event.type === 'click' && !(event as MouseEvent).detail;
    if (!this.#isSwallowing || isByKey) return;
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  };
}
