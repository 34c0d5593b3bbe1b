const GAP = 6;
const LEAST_ROOM = 240;
const USUAL_WIDTH = 348;
/** The dialog gives up width or height, down to these, if that keeps it off the board. */
const LEAST_WIDTH = 196;
const LEAST_HEIGHT = 168;
/** Covering a marked square is as bad as covering this many others. */
const WEIGHT_OF_A_MARK = 20;

/** What the end dialog keeps clear of. */
export interface Obstacles {
  board: Element;
  marks: Element[];
  /** Never covered. */
  vital?: Element;
}

function overlap(left: number, top: number, width: number, height: number, box: DOMRect): number {
  const across = Math.min(left + width, box.right) - Math.max(left, box.left);
  const down = Math.min(top + height, box.bottom) - Math.max(top, box.top);
  return Math.max(0, Math.round(across)) * Math.max(0, Math.round(down));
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
  const whole = parent.getBoundingClientRect();
  // The part that is in the window, if the dialog fits there.
  const seen = Math.min(whole.height, innerHeight - whole.top);
  const room = new DOMRect(whole.x, whole.y, whole.width, seen > LEAST_ROOM ? seen : whole.height);
  // A transformed ancestor scales every box that is measured, but no length that is set.
  const scale = room.width / parent.offsetWidth;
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
    const within = (wanted: number, from: number, to: number): number =>
      Math.max(from + GAP, Math.min(wanted, to - GAP));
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
