import {
  isWithin,
  LEFT,
  MIDDLE,
  RIGHT,
  USEFUL,
  type Act,
  type MousePress,
  type Surface,
} from './presses.js';

/** A hurried click ends about this far past its target. */
const OVERSHOOT_PX = 8;

/** Clicks what the main button went down on, unless it is released elsewhere. */
export function aimingMouse<Target>(
  { buttons }: PointerEvent,
  target: Target | undefined,
  surface: Surface<Target>,
  act: Act<Target>,
): MousePress<Target> {
  const box = target !== undefined && buttons <= LEFT && surface.boxOf(target);
  return {
    release(event) {
      if (box && isWithin(box, event, OVERSHOOT_PX)) act('click', target);
    },
  };
}

/** Acts wherever it is released, and its other buttons flag and chord. */
export function chordingMouse<Target>(
  { buttons: held, ctrlKey }: PointerEvent,
  first: Target | undefined,
  surface: Surface<Target>,
  act: Act<Target>,
): MousePress<Target> {
  const press: MousePress<Target> = {
    // While one button is down, the browser reports the others' presses as moves.
    move(event) {
      const { shown } = press;
      const buttons = event.buttons & USEFUL;
      const target = surface.targetAt(event);
      if (shown && held & ~buttons) {
        press.shown = undefined;
        if (event.buttons) act(shown.kind, target);
      } else if (buttons === (LEFT | RIGHT) || buttons & MIDDLE) {
        press.shown = { kind: 'chord', target };
      } else if (shown) press.shown = { kind: shown.kind, target };
      held = buttons;
    },
    release(event) {
      if (press.shown && event.button < 3) act(press.shown.kind, surface.targetAt(event));
    },
  };
  if (first === undefined) return press;
  if (held === RIGHT || (held === LEFT && ctrlKey)) act('flag', first);
  else press.shown = { kind: held & (RIGHT | MIDDLE) ? 'chord' : 'click', target: first };
  return press;
}
