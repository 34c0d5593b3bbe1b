import { Shape, spotsOf, type Spot } from './shape.js';

/** An index into a pile's `spots`, and into a board. */
export type Place = number;
export type Pair = [Place, Place];

/** A shape, and which of its places block each other. */
export class Pile extends Shape {
  /** For each place, those that lie on any part of it, and those that touch its sides. */
  readonly above: readonly Place[][];
  readonly left: readonly Place[][];
  readonly right: readonly Place[][];

  constructor(spots: readonly Spot[], isLayered?: boolean) {
    super(spots, isLayered);
    const level = spots.map(({ row }) =>
      [...spots.keys()].filter((other) => Math.abs(spots[other].row - row) < 1),
    );
    const those = (fits: (across: number, up: number) => boolean): Place[][] =>
      spots.map(({ column, layer }, place) =>
        level[place].filter((at) => fits(spots[at].column - column, spots[at].layer - layer)),
      );
    this.above = those((across, up) => up > 0 && Math.abs(across) < 1);
    this.left = those((across, up) => !up && across === -1);
    this.right = those((across, up) => !up && across === 1);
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

const MOST_KEPT = 50;
const piles = new Map<string, Pile>();

/** Of a layout's name, or of its clean picture. */
export function pileOf(layout: string): Pile {
  if (piles.size > MOST_KEPT) piles.clear();
  if (!piles.has(layout)) piles.set(layout, new Pile(spotsOf(layout), layout !== 'flat'));
  return piles.get(layout)!;
}
