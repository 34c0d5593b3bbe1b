import type { Grid, Square } from '../../../model/board/grid.js';
import type { Position } from '../../../model/position.js';
import { coordinateText } from '../../../text/coordinate-text.js';
import { Turning } from '../board/turning.js';
import type { BoardTranslator } from '../types.js';

const DIRECTIONS = [
  ['aboveLeft', 'above', 'aboveRight'],
  ['left', 'here', 'right'],
  ['belowLeft', 'below', 'belowRight'],
] as const;

/** Further off than this, steps are harder to follow than a row and a column. */
const MOST_STEPS = 3;

/** Says where squares lie, as the screen shows them. */
export class Bearings {
  #t: BoardTranslator;
  #grid: Grid;
  #turning: Turning;

  constructor(t: BoardTranslator, grid: Grid, isTurned = false) {
    this.#t = t;
    this.#grid = grid;
    this.#turning = new Turning(grid, isTurned);
  }

  /** Such as "row 3, column 4". */
  place(square: Square): string {
    return coordinateText(this.#t, this.#onScreen(square));
  }

  /** Such as "above left" or "2 up 1 right". A far square is named by its place. */
  way(from: Square, to: Square): string {
    const t = this.#t;
    const { row, column } = this.#steps(from, to);
    const [down, across] = [Math.abs(row), Math.abs(column)];
    if (down < 2 && across < 2) return t(DIRECTIONS[row + 1][column + 1]);
    if (down > MOST_STEPS || across > MOST_STEPS) return this.place(to);
    const steps = [
      down && t(row < 0 ? 'stepsUp' : 'stepsDown', { count: down }),
      across && t(column < 0 ? 'stepsLeft' : 'stepsRight', { count: across }),
    ];
    return steps.filter(Boolean).join(' ');
  }

  /** The ways to several squares, those that take the fewest arrow keys first. */
  ways(
    from: Square,
    squares: readonly Square[],
    word: (way: string, square: Square) => string = (way) => way,
  ): string {
    return squares
      .map((square) => ({ square, ...this.#steps(from, square) }))
      .sort(
        (a, b) =>
          Math.hypot(a.row, a.column) - Math.hypot(b.row, b.column) ||
          Math.abs(a.row) - Math.abs(b.row) ||
          a.row - b.row ||
          a.column - b.column,
      )
      .map(({ square }) => word(this.way(from, square), square))
      .join(', ');
  }

  #onScreen(square: Square): Position {
    return this.#turning.toScreen(this.#grid.position(square));
  }

  #steps(from: Square, to: Square): Position {
    const [start, end] = [this.#onScreen(from), this.#onScreen(to)];
    return { row: end.row - start.row, column: end.column - start.column };
  }
}
