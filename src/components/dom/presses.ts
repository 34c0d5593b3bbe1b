import { distance, isPinch, onScreen, ROLL_PX, SLOP_PX, type Point } from './travel.js';

/** `click` is a plain click or tap, and `hold` a long press. The others need `hasButtons`. */
export type Gesture = 'click' | 'hold' | 'flag' | 'chord';

/** A press that the player should see: a mouse's, a finger's, or a long press that has taken. */
export interface Shown<Target> {
  kind: 'click' | 'chord' | 'finger' | 'held';
  target?: Target;
}

/** A board of squares or tiles. With only the first three members, it hears only of `click`. */
export interface Surface<Target> {
  targetAt(event: MouseEvent): Target | undefined;
  /** Where the target is in the window. */
  boxOf(target: Target): DOMRect;
  act(gesture: Gesture, target: Target): void;
  /** Shows the newest press, or none. */
  show?(press?: Shown<Target>): void;
  /** How long a long press takes. */
  holdMs?(): number;
  /** The other mouse buttons flag and chord, and a mouse acts wherever it is released. */
  hasButtons?: boolean;
}

interface Aim<Target> {
  target: Target;
  box: DOMRect;
}

interface Contact<Target> extends Aim<Target> {
  /** It is `long` once it has been down for as long as a long press takes. */
  kind: 'short' | 'long';
  start: Point;
}

type Press<Target> =
  | Contact<Target>
  // A mouse on a board with buttons, whose target follows it.
  | { kind: 'click' | 'chord'; target?: Target; buttons: number }
  // A mouse on any other board.
  | ({ kind: 'aimed' } & Aim<Target>)
  // These have acted or been called off, so their release does nothing.
  | { kind: 'held'; target: Target }
  | { kind: 'spent' };

interface Pointer<Target> {
  type: string;
  press: Press<Target>;
  at: Point;
  /** Where it was when the newest pointer landed. A pinch is measured from there. */
  anchor: Point;
  timer?: number;
  isWide?: boolean;
}

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
/** Not a mouse's Back and Forward, or a pen's eraser. */
const USEFUL = LEFT | RIGHT | MIDDLE;
/** A phone's own long press takes about this long. */
const SYSTEM_HOLD_MS = 400;
/** A hurried click ends about this far past its target. */
const OVERSHOOT_PX = 8;
/** No thumb is this wide. */
const PALM_PX = 120;
/** A click this soon after a release is that release's own. */
const ECHO_MS = 100;
const SPENT = { kind: 'spent' } as const;

const isContact = <Target>(press: Press<Target>): press is Contact<Target> => 'start' in press;

const isWithin = ({ left, right, top, bottom }: DOMRect, { x, y }: Point, margin = 0): boolean =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

function isStillTap({ start, box }: Contact<unknown>, at: Point): boolean {
  return distance(start, at) <= (isWithin(box, at) ? ROLL_PX : SLOP_PX);
}

/**
 * The event's own target will not do. Under pointer capture it is the board, and a browser gives a
 * touch to a focusable neighbour, such as the square that was tapped last.
 */
export function elementUnder(event: MouseEvent): Element | null {
  const target = event.target as Element;
  if (!event.isTrusted || event.type === 'click') return target;
  return (target.getRootNode() as ShadowRoot).elementFromPoint(event.x, event.y);
}

function prevent(event: Event): void {
  if (event.cancelable) event.preventDefault();
}

/**
 * Turns the pointer events of a whole board into gestures on its targets. Each pointer is tracked by
 * itself. A press does not move the focus, so `act` should.
 */
export class Presses<Target> {
  #surface: Surface<Target>;
  #pointers = new Map<number, Pointer<Target>>();
  #releasedAt = -ECHO_MS;

  constructor(board: EventTarget, surface: Surface<Target>) {
    this.#surface = surface;
    const listeners = {
      pointerdown: this.#onDown,
      pointermove: this.#onMove,
      pointerup: this.#onUp,
      pointercancel: this.#onCancel,
      contextmenu: this.#onMenu,
      click: this.#onClick,
      // No focus change, text selection or auto-scroll, and no ghost click on the end dialog.
      mousedown: prevent,
      auxclick: prevent,
      touchend: prevent,
    };
    for (const [type, listener] of Object.entries(listeners)) {
      board.addEventListener(type, listener as EventListener);
    }
  }

  /** Calls off every press. */
  cancel(): void {
    for (const id of this.#pointers.keys()) this.#forget(id);
    this.#settle();
  }

  #forget(id: number): void {
    clearTimeout(this.#pointers.get(id)?.timer);
    this.#pointers.delete(id);
  }

  #all(type: string): Pointer<Target>[] {
    return [...this.#pointers.values()].filter((pointer) => pointer.type === type);
  }

  #in(kind: Press<Target>['kind']): Pointer<Target>[] {
    return [...this.#pointers.values()].filter(({ press }) => press.kind === kind);
  }

  #spend(pointers: Pointer<Target>[]): void {
    for (const pointer of pointers) pointer.press = SPENT;
  }

  #act(gesture: Gesture, target: Target | undefined): void {
    this.#surface.show?.();
    if (target !== undefined) this.#surface.act(gesture, target);
  }

  /** Decides the long presses, and shows what is pressed now. */
  #settle(): void {
    const long = this.#in('long');
    // Two fingers that wait are resting, or about to pinch. So one waits to see what another does.
    if (long.length > 1) this.#spend(long);
    else if (long[0] && this.#surface.holdMs && !this.#in('short')[0]) this.#hold(long[0]);
    let shown: Shown<Target> | undefined;
    for (const { press } of this.#pointers.values()) {
      if (isContact(press)) shown = { kind: 'finger', target: press.target };
      else if (press.kind !== 'spent' && press.kind !== 'aimed') shown = press;
    }
    this.#surface.show?.(shown);
  }

  #hold(pointer: Pointer<Target>): void {
    const { target } = pointer.press as Contact<Target>;
    pointer.press = { kind: 'held', target };
    this.#act('hold', target);
    // Before the page's first tap, a browser refuses to vibrate and logs an error.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
  }

  #lengthen(pointer: Pointer<Target>): void {
    if (pointer.press.kind === 'short') pointer.press.kind = 'long';
    this.#settle();
  }

  #onDown = (event: PointerEvent): void => {
    const { pointerId: id, buttons, x, y } = event;
    const isMouse = !event.pointerType || buttons & RIGHT;
    const type = isMouse ? 'mouse' : event.pointerType;
    const at = { x, y };
    for (const [otherId, other] of this.#pointers) {
      other.anchor = other.at;
      // A primary pointer is the only one of its type, so the release of any other was lost.
      if (otherId === id || (event.isPrimary && other.type === type)) this.#forget(otherId);
    }
    const pointer: Pointer<Target> = { type, press: SPENT, at, anchor: at };
    this.#pointers.set(id, pointer);
    const target = this.#surface.targetAt(event);
    // The release must be heard even if it happens off the board, or the target has gone.
    if (event.isTrusted && buttons) (event.currentTarget as Element).setPointerCapture(id);
    // A tile that is taken still gets its touchend, which then does not bubble to the board.
    if (!isMouse) event.composedPath()[0].addEventListener('touchend', prevent, { once: true });
    if (target !== undefined && buttons <= USEFUL) this.#begin(pointer, target, event);
    this.#rejectPalm(event);
    this.#settle();
  };

  #begin(pointer: Pointer<Target>, target: Target, { buttons, ctrlKey }: PointerEvent): void {
    const surface = this.#surface;
    if (pointer.type !== 'mouse') {
      pointer.press = { kind: 'short', target, box: surface.boxOf(target), start: pointer.at };
      const wait = surface.holdMs?.() ?? SYSTEM_HOLD_MS;
      pointer.timer = setTimeout(() => this.#lengthen(pointer), wait);
    } else if (!surface.hasButtons) {
      if (buttons <= LEFT) pointer.press = { kind: 'aimed', target, box: surface.boxOf(target) };
    } else if (buttons === RIGHT || (buttons === LEFT && ctrlKey)) this.#act('flag', target);
    else pointer.press = { kind: buttons & (RIGHT | MIDDLE) ? 'chord' : 'click', target, buttons };
  }

  /** A palm is whatever touches the board beside a pen, or is too wide beside a finger. */
  #rejectPalm({ pointerId, width, height }: PointerEvent): void {
    const pointer = this.#pointers.get(pointerId);
    if (pointer) pointer.isWide ||= onScreen(Math.max(width, height)) > PALM_PX;
    const touches = this.#all('touch');
    if (this.#all('pen')[0]) this.#spend(touches);
    else if (touches[1]) this.#spend(touches.filter(({ isWide }) => isWide));
  }

  #onMove = (event: PointerEvent): void => {
    if (!this.#pointers.size) return;
    const pointer = this.#pointers.get(event.pointerId);
    if (pointer?.type === 'mouse') this.#moveMouse(pointer, event);
    else if (pointer) this.#moveContact(pointer, event);
    this.#rejectPalm(event);
    this.#settle();
  };

  #moveContact(pointer: Pointer<Target>, { x, y }: Point): void {
    const { press } = pointer;
    pointer.at = { x, y };
    if (isContact(press) && !isStillTap(press, pointer.at)) pointer.press = SPENT;
    const fingers = this.#all('touch');
    if (isPinch(fingers)) this.#spend(fingers);
  }

  /** While one mouse button is down, the browser reports the others' presses as moves. */
  #moveMouse(pointer: Pointer<Target>, event: PointerEvent): void {
    if (!this.#surface.hasButtons) return;
    const { press } = pointer;
    const buttons = event.buttons & USEFUL;
    const target = this.#surface.targetAt(event);
    if ('buttons' in press && press.buttons & ~buttons) {
      pointer.press = SPENT;
      if (event.buttons) this.#act(press.kind, target);
    } else if (buttons === (LEFT | RIGHT) || buttons & MIDDLE) {
      pointer.press = { kind: 'chord', target, buttons };
    } else if ('buttons' in press) pointer.press = { kind: press.kind, target, buttons };
  }

  #onUp = (event: PointerEvent): void => {
    const press = this.#pointers.get(event.pointerId)?.press ?? SPENT;
    this.#releasedAt = event.timeStamp;
    this.#forget(event.pointerId);
    if (isContact(press)) this.#lift(press);
    else if (press.kind === 'aimed') {
      if (isWithin(press.box, event, OVERSHOOT_PX)) this.#act('click', press.target);
    } else if ('buttons' in press && event.button < 3) {
      this.#act(press.kind, this.#surface.targetAt(event));
    }
    this.#settle();
  };

  #lift({ kind, target }: Contact<Target>): void {
    const canHold = !!this.#surface.holdMs;
    // Where there is no long press, a finger that outlasts another's tap is only resting.
    if (!canHold) this.#spend(this.#in('long'));
    this.#act(canHold && kind === 'long' ? 'hold' : 'click', target);
  }

  #onCancel = ({ pointerId }: PointerEvent): void => {
    this.#forget(pointerId);
    this.#settle();
  };

  /** A phone may call it a long press sooner than we do, but a player who chose a slow one waits. */
  #onMenu = (event: Event): void => {
    const holdMs = this.#surface.holdMs?.();
    if (!holdMs) return;
    event.preventDefault();
    const [first] = this.#pointers.values();
    if (first && holdMs < SYSTEM_HOLD_MS) this.#lengthen(first);
  };

  /** Some assistive technology sends a click with no press before it. */
  #onClick = (event: MouseEvent): void => {
    if (event.detail || event.timeStamp - this.#releasedAt < ECHO_MS) return;
    this.cancel();
    this.#act('click', this.#surface.targetAt(event));
  };
}
