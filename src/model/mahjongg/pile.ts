import type { Position } from '../position.js';
import { LAYOUTS, type LayoutName } from './layouts.js';

/** An index into a pile's `spots`, and into a board. */
export type Place = number;
export type Pair = [Place, Place];

/** A tile covers one unit from its row and column, which may be halves. The lowest layer is 0. */
export interface Spot extends Position {
  layer: number;
}

/** The places of a layout, layer by layer in reading order, and which of them block each other. */
export class Pile {
  readonly spots: readonly Spot[];
  /** For each place, those that lie on any part of it, and those that touch its sides. */
  readonly above: readonly Place[][];
  readonly left: readonly Place[][];
  readonly right: readonly Place[][];
  readonly rows: number;
  readonly columns: number;
  readonly layers: number;

  constructor(pictures: readonly (readonly string[])[]) {
    const spots = pictures.flatMap((lines, layer) =>
      lines.flatMap((line, row) =>
        [...line.matchAll(/[[(]/g)].map(({ 0: sign, index }) => ({
          row: sign === '(' ? row + 0.5 : row,
          column: index / 2,
          layer,
        })),
      ),
    );
    const level = spots.map(({ row }) =>
      [...spots.keys()].filter((other) => Math.abs(spots[other].row - row) < 1),
    );
    const those = (fits: (across: number, up: number) => boolean): Place[][] =>
      spots.map(({ column, layer }, place) =>
        level[place].filter((at) => fits(spots[at].column - column, spots[at].layer - layer)),
      );
    this.spots = spots;
    this.above = those((across, up) => up > 0 && Math.abs(across) < 1);
    this.left = those((across, up) => !up && across === -1);
    this.right = those((across, up) => !up && across === 1);
    this.rows = Math.max(0, ...spots.map(({ row }) => row + 1));
    this.columns = Math.max(0, ...spots.map(({ column }) => column + 1));
    this.layers = pictures.length;
  }

  /** The places whose tile has nothing on it, and nothing at its left or at its right. */
  freePlaces(board: string): Place[] {
    const isEmpty = (place: Place): boolean => board[place] === '.';
    const free: Place[] = [];
    for (let place = 0; place < board.length; place++) {
      if (isEmpty(place) || !this.above[place].every(isEmpty)) continue;
      if (this.left[place].every(isEmpty) || this.right[place].every(isEmpty)) free.push(place);
    }
    return free;
  }
}

const piles: Partial<Record<LayoutName, Pile>> = {};

export function pileOf(layout: LayoutName): Pile {
  return (piles[layout] ??= new Pile(LAYOUTS[layout]));
}
