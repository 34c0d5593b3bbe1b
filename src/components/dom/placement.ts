/*
 * Where the result and a hint stand. Each has one place for a layout: beside the board where there
 * is room, and else at the foot of the frame.
 */
const GAP = 6;
const LEAST_ROOM = 240;
const USUAL_WIDTH = 348;
const WIDEST_SHEET = 440;
const LEAST_WIDTH = 184;
/** The result stays near the board in a frame that goes on far below it. */
const FURTHEST_BELOW = 340;
/** The result scrolls before it leaves less of the board than this, but it keeps its own least height. */
const [LEAST_BOARD, LEAST_RESULT] = [120, 176];
/** What a hint's words may come to, by the time that its last step shows. */
const HINT_HEIGHT = 120;

/** What a dialog or a bubble keeps clear of. */
export interface Obstacles {
  board: Element;
  marks: Element[];
  /** The square that it speaks of. */
  vital?: Element;
}

/** The part of `parent` that is in the window, if there is room to speak of. */
class Room {
  readonly box: DOMRect;

  #whole: DOMRect;
  /** A transformed ancestor scales every box that is measured, but no length that is set. */
  #scale: number;

  constructor(parent: HTMLElement) {
    const whole = (this.#whole = parent.getBoundingClientRect());
    const seen = Math.min(whole.height, innerHeight - whole.top);
    this.box = new DOMRect(whole.x, whole.y, whole.width, seen > LEAST_ROOM ? seen : whole.height);
    this.#scale = whole.width / parent.offsetWidth;
  }

  /** A column next to the board, if one fits. */
  beside(board: DOMRect): { left: number; width: number } | undefined {
    const [before, after] = [board.left - this.box.left, this.box.right - board.right];
    const width = Math.min(USUAL_WIDTH * this.#scale, Math.max(before, after) - 2 * GAP);
    if (Math.max(before, after) < LEAST_WIDTH * this.#scale) return undefined;
    return { left: after + 1 >= before ? board.right + GAP : board.left - GAP - width, width };
  }

  get across(): { left: number; width: number } {
    const width = Math.min(WIDEST_SHEET * this.#scale, this.box.width - 2 * GAP);
    return { left: this.box.left + (this.box.width - width) / 2, width };
  }

  /** How far a height of the window lies above the parent's foot, in the parent's own pixels. */
  aboveFoot(y: number): number {
    return (this.#whole.bottom - y) / this.#scale;
  }

  /** Hangs an element from its `top`, or stands it on its `bottom`. */
  put(
    { style }: HTMLElement,
    { left, width, top, bottom }: Record<'left' | 'width' | 'top' | 'bottom', number>,
    anchor: 'top' | 'bottom',
  ): void {
    const length = (pixels: number): string => `${pixels / this.#scale}px`;
    style.left = length(left - this.box.left);
    style.width = length(width);
    style.maxHeight = length(bottom - top);
    style.top = anchor === 'top' ? length(top - this.box.top) : 'auto';
    style.bottom = anchor === 'top' ? 'auto' : `${this.aboveFoot(bottom)}px`;
  }
}

/** Places the result. Gives how much of the parent's height it takes from below, if it stands there. */
export function placeResult(dialog: HTMLElement, parent: HTMLElement, stage: DOMRect): number {
  const room = new Room(parent);
  const [first, last] = [room.box.top + GAP, room.box.bottom - GAP];
  const beside = room.beside(stage);
  if (beside) {
    const top = Math.max(first, Math.min(stage.top, last - FURTHEST_BELOW));
    room.put(dialog, { ...beside, top, bottom: last }, 'top');
    return 0;
  }
  const bottom = Math.min(last, stage.bottom + FURTHEST_BELOW);
  const highest = Math.min(
    stage.top + Math.min(LEAST_BOARD, stage.height) + GAP,
    bottom - LEAST_RESULT,
  );
  room.put(dialog, { ...room.across, top: Math.max(first, highest), bottom }, 'bottom');
  return room.aboveFoot(dialog.getBoundingClientRect().top) + GAP;
}

/** Where a hint stands. Beside the board, it is so far below the board's top. */
export type HintPlace = { side: 'beside'; down: number } | { side: 'head' | 'foot' };

/** Over the head of the board only if the foot has no room, and would hide more of the marks. */
export function chooseHintPlace(
  parent: HTMLElement,
  { board, marks, vital = board }: Obstacles,
  floor: number,
): HintPlace {
  const [room, stage] = [new Room(parent), board.getBoundingClientRect()];
  if (room.beside(stage)) {
    return { side: 'beside', down: vital.getBoundingClientRect().top - stage.top };
  }
  const boxes = marks.map((mark) => mark.getBoundingClientRect());
  const foot = Math.min(floor, room.box.bottom) - HINT_HEIGHT;
  const underFoot = boxes.filter(({ bottom }) => bottom > foot).length;
  const underHead = boxes.filter(({ top }) => top < room.box.top + HINT_HEIGHT).length;
  return { side: underFoot > underHead ? 'head' : 'foot' };
}

/** It never goes below the `floor`, where the button that called it is. */
export function placeHint(
  bubble: HTMLElement,
  parent: HTMLElement,
  stage: DOMRect,
  place: HintPlace,
  floor: number,
): void {
  const room = new Room(parent);
  const [first, last] = [room.box.top + GAP, room.box.bottom - GAP];
  const beside = room.beside(stage);
  // Where the controls are beside the board too, it keeps to the room above the tools.
  const bottom = Math.min(last, floor - GAP / 2);
  if (beside && place.side === 'beside') {
    const top = Math.max(first, Math.min(stage.top + place.down, bottom - 2 * HINT_HEIGHT));
    room.put(bubble, { ...beside, top, bottom }, 'top');
  } else
    room.put(
      bubble,
      { ...room.across, top: first, bottom },
      place.side === 'foot' ? 'bottom' : 'top',
    );
}

/**
 * Pans a board that is too large for the room above the result. The mine wins over the verdict's
 * square if closing the result would show both. A square further away would never be found.
 */
export function panToLoss({ marks, vital: mine }: Obstacles, stage: DOMRect): void {
  if (!mine) return;
  const verdict = marks.at(-1) ?? mine;
  const [a, b] = [mine, verdict].map((square) => square.getBoundingClientRect());
  const isNear = Math.abs(a.x - b.x) < stage.width && Math.abs(a.y - b.y) < stage.height;
  for (const square of isNear ? [verdict, mine] : [verdict])
    square.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
