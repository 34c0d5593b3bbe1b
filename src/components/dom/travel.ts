// How far fingers may move and still be tapping. Presses and the viewport share these limits, so
// that fingers which zoom never act.

export interface Point {
  x: number;
  y: number;
}

/** A finger that is `at` one point, and is measured from another. */
export interface Travel {
  anchor: Point;
  at: Point;
}

/** Any tap may move this far. */
export const SLOP_PX = 12;
/** A tap that stays on its target may roll this far. */
export const ROLL_PX = 24;

/** A length as the hand feels it. A phone shrinks a page that has no viewport tag. */
export const onScreen = (pixels: number): number => pixels * visualViewport!.scale;

export const distance = (a: Point, b: Point): number => onScreen(Math.hypot(a.x - b.x, a.y - b.y));

/** Two fingers move, or one moves far while another stays. */
export function isPinch(fingers: Travel[]): boolean {
  const beyond = (limit: number): number =>
    fingers.filter(({ anchor, at }) => distance(anchor, at) > limit).length;
  return fingers.length > 1 && (beyond(SLOP_PX) > 1 || beyond(ROLL_PX) > 0);
}
