import { distance, isPinch, onScreen, ROLL_PX, SLOP_PX, type Point } from './travel.js';

/** `click` is a plain click or tap, and `hold` a long press. The others are a mouse's. */
export type Gesture = 'click' | 'hold' | 'flag' | 'chord';

/** A press that the player should see: a mouse's, a finger's, or a long press that has taken. */
export interface Shown<Target> {
  kind: 'click' | 'chord' | 'finger' | 'held';
  target?: Target;
}

/** A board of squares or tiles. With only the first four members, it hears only of `click`. */
export interface Surface<Target> {
  targetAt(event: MouseEvent): Target | undefined;
  /** Where the target is in the window. */
  boxOf(target: Target): DOMRect;
  act(gesture: Gesture, target: Target): void;
  /** What a mouse does on it. */
  mouse: Mouse;
  /** Shows the newest press, or none. */
  show?(press?: Shown<Target>): void;
  /** How long a long press takes. */
  holdMs?(): number;
}

/** Does nothing but end the show of the press where there is no target. */
export type Act<Target> = (gesture: Gesture, target?: Target) => void;

export interface MousePress<Target> {
  shown?: { kind: 'click' | 'chord'; target?: Target };
  move?(event: PointerEvent): void;
  release(event: PointerEvent): void;
}

/** Follows a mouse from the moment that it goes `down`. */
export type Mouse = <Target>(
  down: PointerEvent,
  target: Target | undefined,
  surface: Surface<Target>,
  act: Act<Target>,
) => MousePress<Target>;

interface Contact<Target> {
  /** It is `long` once it has been down for as long as a long press takes. */
  kind: 'short' | 'long';
  target: Target;
  box: DOMRect;
  start: Point;
}

/** Of a finger or a pen. One that has acted or been called off does nothing on its release. */
type Press<Target> = Contact<Target> | { kind: 'held'; target: Target } | { kind: 'spent' };

interface Pointer<Target> {
  type: string;
  press: Press<Target>;
  at: Point;
  /** Where it was when the newest pointer landed. A pinch is measured from there. */
  anchor: Point;
  timer?: number;
  isWide?: boolean;
  mouse?: MousePress<Target>;
}

export const LEFT = 1;
export const RIGHT = 2;
export const MIDDLE = 4;
/** Not a mouse's Back and Forward, or a pen's eraser. */
export const USEFUL = LEFT | RIGHT | MIDDLE;
/** A phone's own long press takes about this long. */
const SYSTEM_HOLD_MS = 400;
/** No thumb is this wide. */
const PALM_PX = 120;
/** A click this soon after a release is that release's own. */
const ECHO_MS = 100;
const SPENT = { kind: 'spent' } as const;

const isContact = <Target>(press: Press<Target>): press is Contact<Target> => 'start' in press;

export const isWithin = (
  { left, right, top, bottom }: DOMRect,
  { x, y }: Point,
  margin = 0,
): boolean =>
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

  #act: Act<Target> = (gesture, target) => {
    this.#surface.show?.();
    if (target !== undefined) this.#surface.act(gesture, target);
  };

  /** Decides the long presses, and shows what is pressed now. */
  #settle(): void {
    const long = this.#in('long');
    // Two fingers that wait are resting, or about to pinch. So one waits to see what another does.
    if (long.length > 1) this.#spend(long);
    else if (long[0] && this.#surface.holdMs && !this.#in('short')[0]) this.#hold(long[0]);
    let shown: Shown<Target> | undefined;
    for (const { press, mouse } of this.#pointers.values()) {
      if (isContact(press)) shown = { kind: 'finger', target: press.target };
      else shown = press.kind === 'held' ? press : (mouse?.shown ?? shown);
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
    const surface = this.#surface;
    const target = buttons <= USEFUL ? surface.targetAt(event) : undefined;
    // The release must be heard even if it happens off the board, or the target has gone.
    if (event.isTrusted && buttons) (event.currentTarget as Element).setPointerCapture(id);
    // A tile that is taken still gets its touchend, which then does not bubble to the board.
    if (!isMouse) event.composedPath()[0].addEventListener('touchend', prevent, { once: true });
    if (type === 'mouse') pointer.mouse = surface.mouse(event, target, surface, this.#act);
    else if (target !== undefined) {
      pointer.press = { kind: 'short', target, box: surface.boxOf(target), start: at };
      const wait = surface.holdMs?.() ?? SYSTEM_HOLD_MS;
      pointer.timer = setTimeout(() => this.#lengthen(pointer), wait);
    }
    this.#rejectPalm(event);
    this.#settle();
  };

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
    if (pointer?.mouse) pointer.mouse.move?.(event);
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

  #onUp = (event: PointerEvent): void => {
    const { press = SPENT, mouse } = this.#pointers.get(event.pointerId) ?? {};
    this.#releasedAt = event.timeStamp;
    this.#forget(event.pointerId);
    if (isContact(press)) this.#lift(press);
    mouse?.release(event);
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
