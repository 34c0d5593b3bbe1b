import type { ReactiveController, ReactiveElement } from 'lit';
import { distance, type Point } from '../dom/travel.js';

const DOUBLE_PRESS_MS = 500;
const MOUSE_SLOP_PX = 6;
const FINGER_SLOP_PX = 24;
const PRESSABLE = 'button,label,summary';
const PARTS_OF_A_PRESS = ['mousedown', 'touchend', 'click', 'auxclick', 'contextmenu'];

interface Press extends Point {
  target: WeakRef<Element>;
  time: number;
  /** Where the pressed control stood. A move has none, and its target is the whole board. */
  place?: string;
}

/** Only a button's place counts: anything else may pan between two quick presses. */
function placeOf(element: Element): string {
  if (element.localName !== 'button') return '';
  const { x, y } = element.getBoundingClientRect();
  return `${x} ${y}`;
}

const isOnTop = (element: Element, { x, y }: Point): boolean =>
  element.contains((element.getRootNode() as ShadowRoot).elementFromPoint(x, y));

/** Whether a second press, along this path, meets something that the first did not aim at. */
function isAstray(first: Press, path: Element[]): boolean {
  const target = first.target.deref();
  if (!target?.checkVisibility()) return true;
  if (first.place !== undefined) return placeOf(target) !== first.place;
  // A quick player may want the tile beneath the one just taken, or a tool beside the board.
  if (path.includes(target)) return false;
  return !isOnTop(target, first) || path.some(({ localName }) => localName === 'dialog');
}

/**
 * A press that closes or opens something does nothing else. The second press of a double click
 * would land on what lay beneath it, or on what has just appeared, so that one is swallowed whole.
 */
export class PressGuard implements ReactiveController {
  #host: ReactiveElement;
  #page?: Document;
  #last?: Press;
  /** The pointer whose press is being swallowed. */
  #swallowed?: number;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('pointerdown', this.#onDown, true);
    host.addEventListener('pointerup', this.#onUp, true);
    for (const type of PARTS_OF_A_PRESS) host.addEventListener(type, this.#swallow, true);
  }

  /** The first press may be on a dialog of the page's own. */
  hostConnected(): void {
    this.#page = this.#host.ownerDocument;
    this.#page.addEventListener('click', this.#onClick, true);
  }

  hostDisconnected(): void {
    this.#page?.removeEventListener('click', this.#onClick, true);
  }

  #onClick = (event: MouseEvent): void => {
    const { x, y, timeStamp: time } = event;
    const path = event.composedPath() as Element[];
    const last = this.#last;
    const isMove = last && last.place === undefined && path.includes(last.target.deref()!);
    const isEcho = this.#swallowed !== undefined && path.includes(this.#host);
    if (!event.detail || isMove || isEcho) return;
    const pressed = path.find((node) => node.matches?.(PRESSABLE)) ?? path[0];
    const place = placeOf(pressed);
    this.#last = { target: new WeakRef(pressed), place, x, y, time };
  };

  #onDown = (event: PointerEvent): void => {
    const last = this.#last;
    const slop = event.pointerType === 'mouse' ? MOUSE_SLOP_PX : FINGER_SLOP_PX;
    const isEcho =
      last &&
      event.timeStamp - last.time < DOUBLE_PRESS_MS &&
      distance(event, last) <= slop &&
      isAstray(last, event.composedPath() as Element[]);
    this.#last = undefined;
    this.#swallowed = isEcho ? event.pointerId : undefined;
    this.#swallow(event);
  };

  /** A move is noted here, because a tap on a board brings no click. */
  #onUp = (event: PointerEvent): void => {
    if (event.pointerId === this.#swallowed) return this.#swallow(event);
    const { x, y, timeStamp: time } = event;
    const board = (event.composedPath() as Element[]).find(({ role }) => role === 'grid');
    // The board also hears of a mouse that was dragged off it.
    if (!board || !isOnTop(board, event)) return;
    this.#last = { target: new WeakRef(board), x, y, time };
  };

  #swallow = (event: Event): void => {
    const isByKey = event.type === 'click' && !(event as MouseEvent).detail;
    if (this.#swallowed === undefined || isByKey) return;
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  };
}
