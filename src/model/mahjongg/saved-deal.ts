import { isWhole, LAST_GAME } from '../input.js';
import { orRefusal } from '../refusal.js';
import { ensure } from '../storage/fields.js';
import { isDateText } from '../time-text.js';
import { checkLayout } from './picture.js';
import { pileOf, type Pair, type Place } from './pile.js';
import type { DealSetup } from './setup.js';
import type { Board } from './tiles.js';
import { areRuns } from '../race/run-text.js';

/** The pair that was taken, or the board that a shuffle left. */
export type Move = Pair | Board;

/** How far a game has come. */
export interface DealProgress {
  deal: Board;
  moves: Move[];
  /** What Redo would do, the next one last. */
  undone?: Move[];
  selected: Place | null;
  elapsedMs: number;
  started: boolean;
  assisted: boolean;
  paused: boolean;
}

/** A flat game has no `layout`. */
export type SavedMahjongg = DealProgress & Omit<DealSetup, 'layout'> & { layout?: string };

/** A flat board is stored as 8 rows of 13 letters, and a place as an index into those. */
const FLAT_STRIDE = 13;
const FLAT_LENGTH = 8 * FLAT_STRIDE;

function storedPlaces(layout: string): number[] {
  return pileOf(layout).spots.map(({ row, column }, place) =>
    layout === 'flat' ? row * FLAT_STRIDE + column : place,
  );
}

function spread(board: Board, layout: string): Board {
  if (layout !== 'flat') return board;
  const letters = Array<string>(FLAT_LENGTH).fill('.');
  storedPlaces(layout).forEach((at, place) => (letters[at] = board[place]));
  return letters.join('');
}

export function packDeal({ layout, ...setup }: DealSetup, progress: DealProgress): SavedMahjongg {
  const { deal, moves, undone = [], selected, ...rest } = progress;
  const places = storedPlaces(layout);
  const pack = (move: Move): Move =>
    typeof move === 'string' ? spread(move, layout) : [places[move[0]], places[move[1]]];
  return {
    ...setup,
    ...(layout !== 'flat' && { layout }),
    deal: spread(deal, layout),
    moves: moves.map(pack),
    ...(undone.length && { undone: undone.map(pack) }),
    selected: selected === null ? null : places[selected],
    ...rest,
  };
}

/** Refuses what is not of this shape. Whether its moves can be made is for the game to say. */
export function unpackDeal(data: unknown): [DealSetup, Required<DealProgress>] {
  const { layout = 'flat', game, date, isOtherDay, runs, ...saved } = Object(data) as SavedMahjongg;
  const { deal, moves, undone = [], selected, elapsedMs, started, assisted, paused } = saved;
  ensure(
    orRefusal(() => checkLayout(layout)) === layout &&
      (date === undefined ? isWhole(game, 1, LAST_GAME) : game === null && isDateText(date)) &&
      [moves, undone].every(Array.isArray) &&
      isWhole(elapsedMs) &&
      areRuns(runs) &&
      [started, assisted, paused, isOtherDay ?? false].every((flag) => typeof flag === 'boolean') &&
      (started || !(moves.length || undone.length || elapsedMs)),
  );
  const places = storedPlaces(layout);
  const placeOf = (stored: unknown): Place => {
    ensure(places.includes(stored as number));
    return places.indexOf(stored as number);
  };
  const boardOf = (stored: unknown): Board => {
    ensure(typeof stored === 'string');
    const board = places.map((at) => stored[at]).join('');
    ensure(spread(board, layout) === stored);
    return board;
  };
  const unpack = (move: unknown): Move =>
    Array.isArray(move) && move.length === 2 ? [placeOf(move[0]), placeOf(move[1])] : boardOf(move);
  return [
    {
      layout,
      game,
      ...(date && { date }),
      ...(isOtherDay && { isOtherDay }),
      ...(runs !== undefined && { runs }),
    },
    {
      ...{ elapsedMs, started, assisted, paused },
      deal: boardOf(deal),
      moves: [...moves].map(unpack),
      undone: [...undone].map(unpack),
      selected: selected === null ? null : placeOf(selected),
    },
  ];
}
