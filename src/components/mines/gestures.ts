import type { Square } from '../../model/mines/grid.js';

/** `click` is a plain click or tap, and `hold` a long press: the dig/flag switch decides both. */
export type Gesture = 'click' | 'hold' | 'flag' | 'chord';

export interface Surface {
  squareAt(event: MouseEvent): Square | undefined;
  /** Shows a square as pressed, or none. */
  press(square?: Square, chording?: boolean): void;
  /** Shows the player which square is under a finger, or ends that. */
  magnify(square?: Square): void;
  /** How long a long press takes. */
  holdMs(): number;
  /** Shows that a long press on this square took, or ends that. */
  confirmHold(square?: Square): void;
  act(gesture: Gesture, square: Square): void;
}

type Press =
  | { kind: 'idle' }
  | { kind: 'mouse'; gesture: 'click' | 'chord'; buttons: number }
  | { kind: 'holding'; square: Square; x: number; y: number; timer: number }
  // It has acted or been called off, so the release and the browser's contextmenu do nothing.
  | { kind: 'spent' };

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
/** A phone's own long press takes about this long. */
const SYSTEM_HOLD_MS = 400;
/** A finger that moves further than this is not tapping. */
const SLOP_PX = 12;
/** A click this soon after a release is that release's own. */
const ECHO_MS = 100;

/** Turns the pointer events of a whole board into gestures on its squares. */
export class Gestures {
  #surface: Surface;
  #press: Press = { kind: 'idle' };
  #releasedAt = -ECHO_MS;

  constructor(target: HTMLElement, surface: Surface) {
    this.#surface = surface;
    const listeners = {
      pointerdown: this.#onDown,
      pointermove: this.#onMove,
      pointerup: this.#onUp,
      pointercancel: this.cancel,
      contextmenu: this.#onMenu,
      click: this.#onClick,
      // No focus change, text selection or auto-scroll, and no ghost click on the end dialog.
      mousedown: this.#prevent,
      auxclick: this.#prevent,
      touchend: this.#prevent,
    };
    for (const [type, listener] of Object.entries(listeners)) {
      target.addEventListener(type, listener as EventListener);
    }
  }

  cancel = (): void => this.#become({ kind: 'idle' });

  #become(press: Press): void {
    if (this.#press.kind === 'holding') clearTimeout(this.#press.timer);
    this.#press = press;
    this.#surface.press();
    this.#surface.magnify();
    this.#surface.confirmHold();
  }

  #finish(gesture: Gesture, square: Square | undefined): void {
    this.#become({ kind: 'spent' });
    if (square !== undefined) this.#surface.act(gesture, square);
  }

  #prevent = (event: Event): void => {
    if (event.cancelable) event.preventDefault();
  };

  #onDown = (event: PointerEvent): void => {
    const square = this.#surface.squareAt(event);
    const { clientX: x, clientY: y, buttons, isTrusted } = event;
    // A second finger makes it a pinch.
    const isPinch = isTrusted && !event.isPrimary;
    if (square === undefined || isPinch) return this.#become({ kind: 'spent' });
    if (event.pointerType !== 'mouse' && event.pointerType && !(buttons & RIGHT)) {
      const timer = setTimeout(this.#onHold, this.#surface.holdMs());
      this.#become({ kind: 'holding', square, x, y, timer });
      this.#surface.magnify(square);
      return this.#surface.press(square);
    }
    // The release must be heard even if it happens off the board.
    if (isTrusted && buttons) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (buttons === RIGHT || (buttons === LEFT && event.ctrlKey)) this.#finish('flag', square);
    else this.#follow(event, buttons & (RIGHT | MIDDLE) ? 'chord' : 'click');
  };

  #follow(event: PointerEvent, gesture: 'click' | 'chord'): void {
    this.#press = { kind: 'mouse', gesture, buttons: event.buttons };
    this.#surface.press(this.#surface.squareAt(event), gesture === 'chord');
  }

  /** While one mouse button is down, the browser reports the others' presses as moves. */
  #onMove = (event: PointerEvent): void => {
    const press = this.#press;
    const { buttons } = event;
    if (press.kind === 'idle') return;
    if (press.kind === 'holding') {
      const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
      if (distance > SLOP_PX) this.#become({ kind: 'spent' });
    } else if (press.kind === 'mouse' && press.buttons & ~buttons) {
      this.#finish(press.gesture, buttons ? this.#surface.squareAt(event) : undefined);
    } else if (buttons === (LEFT | RIGHT) || buttons & MIDDLE) this.#follow(event, 'chord');
    else if (press.kind === 'mouse') this.#follow(event, press.gesture);
  };

  #onUp = (event: PointerEvent): void => {
    const press = this.#press;
    this.#releasedAt = event.timeStamp;
    if (press.kind === 'holding') this.#finish('click', press.square);
    if (press.kind === 'mouse' && event.button < 3) {
      this.#finish(press.gesture, this.#surface.squareAt(event));
    }
    this.cancel();
  };

  #onHold = (): void => {
    const press = this.#press;
    if (press.kind !== 'holding') return;
    this.#finish('hold', press.square);
    this.#surface.confirmHold(press.square);
    // Before the page's first tap, a browser refuses to vibrate and logs an error.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
  };

  /** A phone may call it a long press sooner than we do, but a player who chose a slow one waits. */
  #onMenu = (event: Event): void => {
    event.preventDefault();
    if (this.#surface.holdMs() < SYSTEM_HOLD_MS) this.#onHold();
  };

  /** Some assistive technology sends a click with no press before it. */
  #onClick = (event: MouseEvent): void => {
    if (event.detail || event.timeStamp - this.#releasedAt < ECHO_MS) return;
    this.#finish('click', this.#surface.squareAt(event));
    this.cancel();
  };
}
