import { seededRandom, type Random } from '../random.js';
import type { Grid, Square } from './grid.js';

/** The first square and its neighbours or, on a board too dense for that, the square alone. */
export function firstArea(grid: Grid, mineCount: number, first: Square): Square[] {
  const area = [first, ...grid.neighbours(first)];
  return mineCount <= grid.squares - area.length ? area : [first];
}

/** Spreads mines uniformly over all squares but the spared ones. */
export function scatter(
  { squares }: Grid,
  mineCount: number,
  random: Random,
  spared: readonly Square[] = [],
): Uint8Array {
  const mines = new Uint8Array(squares);
  for (const square of spared) mines[square] = 1;
  // Each square takes a mine with the chance (mines left) / (squares left): one pass, in order.
  let squaresLeft = squares - spared.length;
  for (let square = 0; square < squares; square++) {
    if (mines[square]) mines[square] = 0;
    else if (random(squaresLeft--) < mineCount) {
      mines[square] = 1;
      mineCount--;
    }
  }
  return mines;
}

/** The mines of a numbered board: a safe start with a first square, a fixed one without. */
export function numberedMines(
  grid: Grid,
  mineCount: number,
  game: number,
  first?: Square,
): Uint8Array {
  const random = seededRandom(grid.rows, grid.columns, mineCount, game, first ?? -1);
  const spared = first === undefined ? [] : firstArea(grid, mineCount, first);
  return scatter(grid, mineCount, random, spared);
}

/** The mines of a numbered board on which only the first square is spared. */
export function safeSquareMines(
  grid: Grid,
  mineCount: number,
  game: number,
  first: Square,
): Uint8Array {
  // The last seed keeps it from being nearly the board that a safe start gives.
  const random = seededRandom(grid.rows, grid.columns, mineCount, game, first, 1);
  return scatter(grid, mineCount, random, [first]);
}
