/*
 * Lays a game out around its board. Each arrangement leaves the board a box. The first choice also
 * keeps room for the result, beside the board or below it, so that nothing moves when a game ends.
 * Failing that, the first with comfortable squares is taken, or else the one with the largest.
 */
import { LEAST_SQUARE_PX } from '../../model/zoom.js';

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
  /** The player's. Under 1, the board's box shrinks with it. */
  zoom?: number;
}

export interface Room {
  width: number;
  height: number;
  /** The size that a square grows to at most. */
  largest: number;
  /** How many times larger than usual the browser makes text. */
  scale: number;
}

/** Which bars there are. Tall ones hold the classic counters, a result line, and a timeline. */
export interface Bars {
  toolbar: boolean;
  status: boolean | 'tall';
  notice: boolean | 'tall';
  tools: boolean | 'tall';
  /** A row of figures under tall tools. */
  figures?: boolean;
  /** A line under the board's name, for an unusual kind of game. */
  kind?: boolean;
  /** A result or a hint may come. */
  result?: boolean;
}

/**
 * `column` and `wide` have bars above and below the board. `tight` has a thin line above it and all
 * controls in one row below. `side` has them all beside it.
 */
export type Arrangement = 'column' | 'wide' | 'tight' | 'side';

/** How the pieces of a game adapt. */
export interface Fit {
  arrangement: Arrangement;
  /** The board is turned a quarter, clockwise. */
  turned: boolean;
  /** How many tools there is room for. */
  places: number;
  /** Labels give way to icons. */
  isCramped: boolean;
  /** The board's name and Daily give way too. */
  isTiny: boolean;
  /** The result and a hint stand beside the board, and cover nothing. */
  hasPanel: boolean;
  wantsZoom: boolean;
  /** The squares are as small as a zoom makes them. */
  isZoomedOut: boolean;
}

/** Until a frame has been measured. */
export const USUAL_FIT: Fit = {
  ...{ arrangement: 'column', turned: false, places: 8 },
  ...{ isCramped: false, isTiny: false, hasPanel: false, wantsZoom: false, isZoomedOut: false },
};

/** In pixels. Each is a property of the frame's style sheet, by the same name. */
export interface Lengths {
  square: number;
  /** The box of the board. It is less than the board where that pans. */
  boardWidth: number;
  boardHeight: number;
  boardStart: number;
  barWidth: number;
  barStart: number;
  /** The column in which the result and a hint stand. */
  overWidth: number;
  overStart: number;
  /** The room above the bars, and the height of those with the board. */
  top: number;
  table: number;
  /** The rows, from above. The board stands between the counters and the notice. */
  head: number;
  lead: number;
  counters: number;
  notice: number;
  tools: number;
}

export interface Plan extends Lengths {
  fit: Fit;
  /** What the frame needs. */
  height: number;
  isWhole: boolean;
}

const COMFORTABLE = 24;
/** Squares shrink to this for the result's sake, and a board is turned only for smaller ones. */
const ROOMY = 30;
/** The box of a board that wants a zoom has the height for squares of so many times the legible size. */
const ROOM_TO_ZOOM = 1.25;
/** Smaller squares are worth having only if they bring the whole board into sight. */
const LEAST_PANNED = 19;
/** With less height than this, a board would show nothing, and the result covers it instead. */
const LOWEST_BOARD = 48;
const PADDING = 6;
const GAP = 12;
const BUTTON = 38;
/** These grow with the text. */
const LABELLED_BAR = 300;
const PHONE_BAR = 380;
const WIDE_BAR = 588;
const PANEL = 290;
const WITH_A_PANEL = 940;
const KIND_LINE = 12;
const RESULT_HEIGHT = 192;
const WIDEST_SHEET = 440;
/** The column beside the board. */
const SIDE = { least: 96, small: 176, usual: 360 };
/** The tools go to the foot of a phone, under the thumb, but no further than this from the board. */
const MOST_SLACK = 300;
const LEAST_HEIGHT = 240;
/** One row of controls is worth having only for squares that are this much larger. */
const WORTH_A_ROW = 1.1;
/** Room for the result is worth squares of this share of their size. */
const WORTH_THE_ROOM = 0.88;
/** A game that sets its own height leaves this much of the window to the page, where it can. */
const PAGE_MARGINS = [80, 16];

type Rows = Pick<Lengths, 'head' | 'counters' | 'notice' | 'tools'>;
/** Where a plan keeps room for the result. */
type Spare = 'beside' | 'below';

function rowsOf(arrangement: Arrangement, bars: Bars, scale: number): Rows {
  const { toolbar, status, notice, tools, figures } = bars;
  const isReplay = tools === 'tall';
  const replay = 34 + 36 * scale * (figures ? 2 : 1);
  if (arrangement === 'tight') {
    if (isReplay) return { head: 36 * scale, counters: 0, notice: 0, tools: replay };
    const head = status ? 20 * scale : 0;
    const above = status || notice ? 36 * scale : 4;
    return { head, counters: above - head, notice: 0, tools: toolbar || tools ? 44 : 4 };
  }
  const hasOwnRow = status === 'tall' || (status && arrangement !== 'wide');
  // The line of the kind comes out of its neighbours, so that the board stays where it is.
  const given = bars.kind && hasOwnRow ? (KIND_LINE * scale) / 3 : 0;
  return {
    head: toolbar || status ? 12 + 36 * scale - given : 0,
    counters: hasOwnRow ? Math.max(status === 'tall' ? 48 : 0, 38 * scale) - 2 * given : 0,
    notice: notice ? scale * (isReplay ? 24 : notice === 'tall' ? 52 : 38) : 0,
    tools: isReplay ? replay : tools ? 40 + 16 * scale : 0,
  };
}

function planOf(
  arrangement: Arrangement,
  turned: boolean,
  shape: Shape,
  room: Room,
  bars: Bars,
  spare?: Spare,
): Plan {
  const { rows, columns } = turned
    ? (shape.turned ?? { rows: shape.columns, columns: shape.rows })
    : shape;
  const { scale } = room;
  const { legible = 0, zoom = 1 } = shape;
  const isSide = arrangement === 'side';
  const isTight = arrangement === 'tight';
  const hasPanel = spare === 'beside';
  const padding = isTight ? 0 : PADDING;
  const width = room.width - 2 * (padding || 4);
  const heights = rowsOf(arrangement, bars, scale);
  const foot = heights.notice + heights.tools;
  const below = spare === 'below' ? Math.max(foot, RESULT_HEIGHT * scale) : foot;
  const kind = bars.kind && !isTight ? KIND_LINE * scale : 0;
  const around = 2 * padding + (isSide ? 0 : heights.head + kind + heights.counters + below);
  const side = width > 2 * SIDE.small ? SIDE.small : SIDE.least;
  const boxWidth = width - (isSide ? GAP + side : hasPanel ? 3 * GAP + PANEL * scale : 0);
  const boxHeight = Math.max(shape.least, room.height - around);

  const [across, down] = [boxWidth / columns, boxHeight / rows].map(Math.floor);
  const isWhole = Math.min(across, down) >= shape.least;
  // A board that pans does so in one direction only, where it can.
  const panned = Math.max(across, down) >= LEAST_PANNED ? Math.max(across, down) : COMFORTABLE;
  const size = isWhole ? Math.min(across, down) : Math.min(COMFORTABLE, panned);
  const square = Math.max(1, Math.min(size, room.largest));
  const wantsZoom = square < legible;
  const fullWidth = Math.min(boxWidth, columns * square);
  const fullHeight = Math.min(boxHeight, rows * (wantsZoom ? legible * ROOM_TO_ZOOM : square));
  // The bars keep their place and width under a zoom, so that its button stays under the pointer.
  const shrunk = zoom < 1 ? square * zoom : Infinity;
  const boardWidth = Math.min(fullWidth, columns * shrunk);
  const boardHeight = Math.min(fullHeight, rows * shrunk);

  const leastBar = scale * (arrangement === 'column' ? PHONE_BAR : WIDE_BAR);
  const barWidth = isSide
    ? Math.min(SIDE.usual * scale, width - GAP - fullWidth)
    : Math.max(fullWidth, Math.min(width, Object.values(bars).some(Boolean) ? leastBar : 0));
  const isCramped = barWidth < LABELLED_BAR * scale;
  const isTiny = isSide && (barWidth < SIDE.small || room.height < LEAST_HEIGHT);
  const overWidth = isSide
    ? Math.max(barWidth, isTiny ? Math.min(width, LABELLED_BAR) : 0)
    : Math.min(scale * (hasPanel ? PANEL : WIDEST_SHEET), room.width - 8);
  const lastStart = room.width - (isSide ? PADDING : GAP) - overWidth;
  const centred = (room.width - fullWidth - (isSide ? GAP + barWidth : 0)) / 2;
  const start = hasPanel ? Math.min(centred, lastStart - GAP - fullWidth) : centred;
  const barStart = isSide
    ? start + fullWidth + GAP
    : Math.max(padding, start + (fullWidth - barWidth) / 2);
  const overStart = isSide
    ? Math.min(barStart, lastStart)
    : hasPanel
      ? Math.min(barStart + barWidth + GAP, lastStart)
      : (room.width - overWidth) / 2;

  const height = isSide ? room.height : Math.ceil(fullHeight + around);
  const slack = Math.max(0, room.height - height);
  const fill = arrangement !== 'wide' && bars.tools ? Math.min(slack, MOST_SLACK) : 0;
  const places = Math.floor(barWidth / BUTTON);
  return {
    fit: {
      ...{ arrangement, turned, isCramped, isTiny, hasPanel, wantsZoom },
      isZoomedOut: isWhole && square * zoom < LEAST_SQUARE_PX + 0.01,
      // Three stand for the toolbar, where that shares their row.
      places: isTight ? places - 3 : isSide && !isTiny ? 2 * places : places,
    },
    ...{ ...heights, square, boardWidth, boardHeight, barWidth, barStart, overWidth, overStart },
    boardStart: Math.floor(start + (fullWidth - boardWidth) / 2),
    top: arrangement === 'wide' ? Math.floor(slack / 3) : 0,
    table: height + fill - (hasPanel ? fullHeight - boardHeight : 0),
    lead:
      isSide && isCramped && !isTiny
        ? heights.head + 2 * kind
        : isTight
          ? 0
          : kind + Math.floor(fill / 3),
    ...{ height, isWhole },
  };
}

/** The plan for a frame of this size. */
export function planFor(shape: Shape, room: Room, bars: Bars): Plan {
  const usual = room.width >= WIDE_BAR * room.scale + 2 * PADDING ? 'wide' : 'column';
  const plan = (arrangement: Arrangement, turned = false, spare?: Spare): Plan =>
    planOf(arrangement, turned, shape, room, bars, spare);
  const plain = plan(usual);
  const roomy = Math.min(room.largest, Math.max(ROOMY, ROOM_TO_ZOOM * (shape.legible ?? 0)));
  const turns = !!shape.canTurn && shape.columns > shape.rows && room.height > room.width;
  const isTurned = turns && plain.square < roomy && plan(usual, true).square > plain.square;
  const upright = plan(usual, isTurned);
  const isLow =
    room.width > 1.25 * room.height && room.height < 480 && Object.values(bars).some(Boolean);
  const spares: Spare[] = usual === 'wide' ? ['below', 'beside'] : ['below'];
  if (room.width >= WITH_A_PANEL * room.scale) spares.reverse();
  const comfortable = Math.min(room.largest, Math.max(COMFORTABLE, shape.legible ?? 0));
  const nearlyAsLarge = isLow ? roomy : Math.min(roomy, upright.square * WORTH_THE_ROOM);
  // Tiles have gone by the end, so they give up none of their size.
  const enough = Math.max(comfortable, nearlyAsLarge, shape.legible ? upright.square : 0);
  const withRoom = spares
    .map((spare) => plan(usual, isTurned, spare))
    .find(({ isWhole, square }) => isWhole && square >= enough);
  if (withRoom && bars.result) return withRoom;
  if (plain.isWhole && plain.square >= roomy) return plain;

  const plans = isLow ? [plan('side')] : [upright, plain, plan('tight', turns)];
  const whole = plans.filter(({ isWhole }) => isWhole);
  const worthOfBars = ({ fit }: Plan, thin: number): number =>
    fit.arrangement === 'tight' ? thin : 1;
  // The thin bars are worth having only if they show a good deal more.
  const inSight = (each: Plan): number =>
    ((each.boardWidth * each.boardHeight) / each.square ** 2) * worthOfBars(each, 0.8);
  // Turning may widen a tile, which `square` does not tell.
  const { rows, columns } = shape.turned ?? shape;
  const widening = Math.sqrt((rows * columns) / (shape.rows * shape.columns));
  const sizeOf = (each: Plan): number =>
    each.square * (each.fit.turned ? widening : 1) * worthOfBars(each, 1 / WORTH_A_ROW);
  const [choices, worth] = whole.length ? [whole, sizeOf] : [plans, inSight];
  return (
    whole.find(({ square }) => square >= comfortable) ??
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
    ['column', 'wide'].includes(modest.fit.arrangement) &&
    modest.square >= Math.min(COMFORTABLE, tall.square);
  return isEnough ? modest : tall;
}
