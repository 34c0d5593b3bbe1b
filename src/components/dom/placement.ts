const GAP = 6;
const LEAST_ROOM = 240;
const USUAL_WIDTH = 348;
/** The dialog gives up width or height, down to these, if that keeps it off the board. */
const LEAST_WIDTH = 196;
const LEAST_HEIGHT = 168;
/** Covering a marked square is as bad as covering this many others. */
const WEIGHT_OF_A_MARK = 20;
/** More marks than this lie all over the board, and a bubble cannot avoid them. */
const MOST_MARKS = 24;

/** What a dialog or a bubble keeps clear of. */
export interface Obstacles {
  board: Element;
  marks: Element[];
  /** Never covered. */
  vital?: Element;
  bars?: Element[];
}

function overlap(left: number, top: number, width: number, height: number, box: DOMRect): number {
  const across = Math.min(left + width, box.right) - Math.max(left, box.left);
  const down = Math.min(top + height, box.bottom) - Math.max(top, box.top);
  return Math.max(0, Math.round(across)) * Math.max(0, Math.round(down));
}

function within(wanted: number, from: number, to: number): number {
  return Math.max(from + GAP, Math.min(wanted, to - GAP));
}

/**
 * The part of `parent` that is in the window, if there is room to speak of. A transformed ancestor
 * scales every box that is measured, but no length that is set.
 */
function roomIn(parent: HTMLElement): { room: DOMRect; scale: number } {
  const whole = parent.getBoundingClientRect();
  const seen = Math.min(whole.height, innerHeight - whole.top);
  const room = new DOMRect(whole.x, whole.y, whole.width, seen > LEAST_ROOM ? seen : whole.height);
  return { room, scale: room.width / parent.offsetWidth };
}

const grown = ({ x, y, width, height }: DOMRect, by: number): DOMRect =>
  new DOMRect(x - by, y - by, width + 2 * by, height + 2 * by);

/**
 * Puts a bubble, inside `parent`, as near to `vital` as it can be. It keeps off the marks and,
 * where there is room, off the `bars` and the marks' neighbours, which the reader will want to count.
 */
export function placeBeside(bubble: HTMLElement, parent: HTMLElement, obstacles: Obstacles): void {
  bubble.classList.remove('wide');
  if (moveBeside(bubble, parent, obstacles)) return;
  // On a small board, only a wide and low one fits above or below the marks.
  bubble.classList.add('wide');
  moveBeside(bubble, parent, obstacles);
}

/** Gives whether it covers no mark. */
function moveBeside(
  bubble: HTMLElement,
  parent: HTMLElement,
  { board, marks, vital = board, bars = [] }: Obstacles,
): boolean {
  const { room, scale } = roomIn(parent);
  const { width, height } = bubble.getBoundingClientRect();
  const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();
  const square = boxOf(vital);
  const [x, y] = [square.x + square.width / 2, square.y + square.height / 2];
  const marked = [square, ...marks.slice(0, MOST_MARKS).map(boxOf)];
  const soft = [...marked.map((box) => grown(box, square.width - GAP)), ...bars.map(boxOf)];
  const boxes = [...soft, ...marked];
  const lefts = [x - width / 2, ...boxes.flatMap((box) => [box.right + GAP, box.x - GAP - width])];
  const tops = [
    ...boxes.flatMap((box) => [box.bottom + GAP, box.y - GAP - height]),
    y - height / 2,
  ];
  let [best, least] = [{ left: 0, top: 0 }, Infinity];
  for (const top of new Set(tops.map((each) => within(each, room.top, room.bottom - height)))) {
    for (const left of new Set(lefts.map((each) => within(each, room.left, room.right - width)))) {
      const covered = (all: DOMRect[]): number =>
        all.reduce((sum, box) => sum + overlap(left, top, width, height, box), 0);
      const distance = Math.round(Math.hypot(left + width / 2 - x, top + height / 2 - y));
      const cost = WEIGHT_OF_A_MARK ** 2 * covered(marked) + covered(soft) + distance;
      if (cost < least) [best, least] = [{ left, top }, cost];
    }
  }
  bubble.style.setProperty('left', `${(best.left - room.left) / scale}px`);
  bubble.style.setProperty('top', `${(best.top - room.top) / scale}px`);
  return marked.every((box) => !overlap(best.left, best.top, width, height, box));
}

/**
 * Puts the end dialog where, inside `parent`, it covers least of the board and of the marked
 * squares. It never covers `vital`: where no place is free, it shrinks and scrolls.
 */
export function placeClearOf(
  dialog: HTMLElement,
  parent: HTMLElement,
  { board, marks, vital }: Obstacles,
): void {
  const { room, scale } = roomIn(parent);
  const set = (name: string, length: number): void =>
    dialog.style.setProperty(name, `${length / scale}px`);
  const boardBox = board.getBoundingClientRect();
  const markBoxes = marks.map((mark) => mark.getBoundingClientRect());
  const vitalBox = vital?.getBoundingClientRect() ?? new DOMRect();

  /** Gives how much the best place covers. */
  const choose = (maxWidth: number, maxHeight: number): number => {
    set('width', Math.min(USUAL_WIDTH * scale, maxWidth - 2 * GAP));
    set('max-height', maxHeight - 2 * GAP);
    const { width, height } = dialog.getBoundingClientRect();
    const centred = room.left + (room.width - width) / 2;
    const lefts = [centred, boardBox.right + GAP, boardBox.left - width - GAP];
    let least = Infinity;
    for (const wantedTop of [boardBox.top, boardBox.bottom + GAP, room.top]) {
      for (const wantedLeft of lefts) {
        const left = within(wantedLeft, room.left, room.right - width);
        const top = within(wantedTop, room.top, room.bottom - height);
        const covers = (box: DOMRect): number => overlap(left, top, width, height, box);
        const cost = markBoxes.reduce(
          (sum, box) => sum + WEIGHT_OF_A_MARK * covers(box),
          covers(boardBox),
        );
        if (covers(vitalBox) || cost >= least) continue;
        least = cost;
        set('left', left - room.left);
        set('top', top - room.top);
      }
    }
    return least;
  };

  const beside = Math.max(room.right - boardBox.right, boardBox.left - room.left);
  const below = room.bottom - boardBox.bottom;
  if (!choose(room.width, room.height)) return;
  if (beside >= LEAST_WIDTH && !choose(beside, room.height)) return;
  if (below >= LEAST_HEIGHT && !choose(room.width, below)) return;
  if (choose(room.width, room.height) < Infinity) return;
  choose(room.width, Math.max(vitalBox.top - room.top, room.bottom - vitalBox.bottom));
}
