/*
 * Lays a game out around its board. Each arrangement leaves the board a box, and the first in which
 * squares come out comfortable is taken; failing that, the one with the largest squares.
 */

/** A board, measured in squares. */
export interface Shape {
  rows: number;
  columns: number;
  /** Squares are never smaller than this many pixels: the board pans instead. */
  least: number;
  canTurn?: boolean;
  /** Its size when it is turned, if that is not just the two swapped. */
  turned?: { rows: number; columns: number };
  /** With squares under this many pixels, the board wants a zoom. */
  legible?: number;
}

export interface Room {
  width: number;
  height: number;
  /** The size that a square grows to at most. */
  largest: number;
}

/** Which bars there are. A tall status has the classic theme's counters; tall tools, a timeline. */
export interface Bars {
  toolbar: boolean;
  status: boolean | 'tall';
  notice: boolean;
  tools: boolean | 'tall';
  /** A row of figures under tall tools. */
  figures?: boolean;
}

/** Bars above and below the board; the counters above it and all controls in one row below; or a panel beside it. */
export type Arrangement = 'column' | 'tight' | 'side';

/** How the pieces of a game adapt. */
export interface Fit {
  arrangement: Arrangement;
  /** The board is turned a quarter, clockwise. */
  turned: boolean;
  /** There is room for the most needed controls alone. */
  isSmall: boolean;
  /** Daily has no room of its own in the toolbar, and takes that of another control. */
  isNarrow?: boolean;
  wantsZoom?: boolean;
  /** An upright phone with height to spare. The tools stand at its foot, under the thumb. */
  isTall?: boolean;
}

/** All sizes are in pixels. */
export interface Plan extends Fit {
  square: number;
  /** The box of the board. It is less than the board where that pans. */
  boardWidth: number;
  boardHeight: number;
  /** That of the bars, which is the board's unless that is too narrow for them. */
  barWidth: number;
  /** What the frame needs. */
  height: number;
  isWhole: boolean;
}

const COMFORTABLE = 24;
/** A board is turned only if its squares would be smaller than this. */
const ROOMY = 30;
/** The box of a board that wants a zoom has the height for squares of so many times the legible size. */
const ROOM_TO_ZOOM = 1.25;
/** Smaller squares are worth having only if they bring the whole board into sight. */
const LEAST_PANNED = 19;
/** With less height than this, a board would show nothing, and the result covers it instead. */
const LOWEST_BOARD = 48;
const PADDING = 6;
const GAP = 8;
const LEAST_BAR = 308;
const SMALL_BAR = 290;
const [LEAST_PANEL, SMALL_PANEL, USUAL_PANEL] = [96, 176, 260];
/** The width of the bars from which Daily has room beside the other controls. */
const WITH_DAILY = { column: SMALL_BAR, tight: 352, side: 204 };
const LEAST_HEIGHT = 240;
const WIDEST_PHONE = 520;
/** How much more height the tools take on a tall phone. */
const TALLER_TOOLS = 20;
/** One row of controls is worth having only for squares that are this much larger. */
const WORTH_A_ROW = 1.1;
/** A game that sets its own height leaves this much of the window to the page, where it can. */
const PAGE_MARGINS = [80, 16];

/** The height that is not the board's. The style sheets give the bars these heights. */
function heightOfBars(arrangement: Arrangement, bars: Bars): number {
  const { toolbar, status, notice, tools, figures } = bars;
  const tallTools = figures ? 104 : 68;
  if (arrangement === 'side') return 2 * PADDING;
  if (arrangement === 'tight' && tools === 'tall') return (toolbar || status ? 44 : 4) + tallTools;
  if (arrangement === 'tight') return (status || notice ? 36 : 4) + (toolbar || tools ? 44 : 4);
  const statusHeight = status === 'tall' ? 72 : status ? 46 : 0;
  const footHeight = tools === 'tall' ? tallTools + +notice * 20 : +notice * 48 + +tools * 40;
  return 2 * PADDING + +toolbar * 50 + statusHeight + footHeight;
}

function planOf(
  arrangement: Arrangement,
  turned: boolean,
  shape: Shape,
  room: Room,
  bars: Bars,
): Plan {
  const { rows, columns } = turned
    ? (shape.turned ?? { rows: shape.columns, columns: shape.rows })
    : shape;
  const isSide = arrangement === 'side';
  const width = room.width - 2 * (arrangement === 'tight' ? 4 : PADDING);
  const boxWidth =
    width - (isSide ? GAP + (width > 2 * SMALL_PANEL ? SMALL_PANEL : LEAST_PANEL) : 0);
  const boxHeight = Math.max(shape.least, room.height - heightOfBars(arrangement, bars));
  const [across, down] = [boxWidth / columns, boxHeight / rows].map(Math.floor);
  const isWhole = Math.min(across, down) >= shape.least;
  // A board that pans does so in one direction only, where it can.
  const panned = Math.max(across, down) >= LEAST_PANNED ? Math.max(across, down) : COMFORTABLE;
  const size = isWhole ? Math.min(across, down) : Math.min(COMFORTABLE, panned);
  const square = Math.max(1, Math.min(size, room.largest));
  const boardWidth = Math.min(boxWidth, columns * square);
  const { legible = 0 } = shape;
  const wantsZoom = square < legible;
  const boardHeight = Math.min(boxHeight, rows * (wantsZoom ? legible * ROOM_TO_ZOOM : square));
  const isPhone = room.width <= WIDEST_PHONE && room.height > room.width;
  const leastBar = arrangement === 'tight' ? WIDEST_PHONE : LEAST_BAR;
  const barWidth = isSide
    ? Math.min(USUAL_PANEL, width - GAP - boardWidth)
    : Math.max(boardWidth, Math.min(width, Object.values(bars).some(Boolean) ? leastBar : 0));
  const height = Math.ceil(boardHeight + heightOfBars(arrangement, bars));
  const isTall =
    arrangement === 'column' && isPhone && !!bars.tools && room.height >= height + TALLER_TOOLS;
  const isSmall =
    barWidth < (isSide ? SMALL_PANEL : SMALL_BAR) || (isSide && room.height < LEAST_HEIGHT);
  // The small bars of the other arrangements have one control, which stays.
  const isNarrow = barWidth < WITH_DAILY[arrangement] && (arrangement === 'column' || !isSmall);
  return {
    arrangement,
    turned,
    isSmall,
    ...(isNarrow && { isNarrow }),
    ...(wantsZoom && { wantsZoom }),
    ...(isTall && { isTall }),
    square,
    boardWidth,
    boardHeight,
    barWidth,
    height: isSide ? room.height : height,
    isWhole,
  };
}

/** The plan for a frame of this size. */
export function planFor(shape: Shape, room: Room, bars: Bars): Plan {
  const plan = (arrangement: Arrangement, turned = false): Plan =>
    planOf(arrangement, turned, shape, room, bars);
  const plain = plan('column');
  if (plain.isWhole && plain.square >= Math.min(ROOMY, room.largest)) return plain;
  const turns = !!shape.canTurn && shape.columns > shape.rows && room.height > room.width;
  const isLow =
    room.width > 1.25 * room.height && room.height < 480 && Object.values(bars).some(Boolean);
  const plans = [
    ...(turns && plan('column', true).square > plain.square ? [plan('column', true)] : []),
    ...(isLow
      ? [plan('side')]
      : [plain, ...(turns ? [plan('column', true)] : []), plan('tight', turns)]),
  ];
  const whole = plans.filter(({ isWhole }) => isWhole);
  const inSight = ({ boardWidth, boardHeight, square, arrangement }: Plan): number =>
    // The thin bars are worth having only if they show a good deal more.
    ((boardWidth * boardHeight) / square ** 2) * (arrangement === 'tight' ? 0.8 : 1);
  // Turning may widen a tile, which `square` does not tell.
  const { rows, columns } = shape.turned ?? shape;
  const widening = Math.sqrt((rows * columns) / (shape.rows * shape.columns));
  const sizeOf = ({ square, arrangement, turned }: Plan): number =>
    (square * (turned ? widening : 1)) / (arrangement === 'tight' ? WORTH_A_ROW : 1);
  const [choices, worth] = whole.length ? [whole, sizeOf] : [plans, inSight];
  return (
    whole.find(({ square }) => square >= Math.max(COMFORTABLE, shape.legible ?? 0)) ??
    choices.reduce((best, next) => (worth(next) > worth(best) ? next : best))
  );
}

/** The same plan with a lower board, which leaves room for the result. Nothing else moves. */
export function lowered(plan: Plan, { least }: Shape, height: number): Plan {
  if (height >= plan.boardHeight || height < LOWEST_BOARD) return plan;
  const scale = plan.isWhole ? height / plan.boardHeight : 1;
  const square = Math.max(Math.min(least, plan.square), Math.floor(plan.square * scale));
  const [boardWidth, boardHeight] = [plan.boardWidth, plan.boardHeight].map(
    (side) => (side * square) / plan.square,
  );
  return { ...plan, square, boardWidth, boardHeight: Math.min(height, boardHeight) };
}

/** The plan for a frame that takes the height it needs, up to that of the window, in `room`. */
export function naturalPlan(shape: Shape, room: Room, bars: Bars): Plan {
  const [modest, tall] = PAGE_MARGINS.map((margin) =>
    planFor(shape, { ...room, height: Math.max(LEAST_HEIGHT, room.height - margin) }, bars),
  );
  const isEnough =
    modest.isWhole &&
    modest.arrangement === 'column' &&
    modest.square >= Math.min(COMFORTABLE, tall.square);
  return isEnough ? modest : tall;
}
