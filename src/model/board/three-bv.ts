import type { Square } from './grid.js';
import { checkLayout, gridOf, LONGEST_SIDE, minesOf, type Layout } from './layout.js';

/** True also of what cannot be played, such as one row or no mine: that still has an answer. */
function isRectangle(layout: Layout): boolean {
  if (!Array.isArray(layout)) return false;
  const columns = layout[0]?.length;
  const fits = (row: unknown): boolean =>
    typeof row === 'string' && row.length === columns && /^[.X]+$/.test(row);
  return Math.max(layout.length, columns) <= LONGEST_SIDE && [...layout].every(fits);
}

export function measurable(layout: Layout): Layout {
  return isRectangle(layout) ? layout : checkLayout(layout);
}

const NO_PART = -1;

/**
 * A part takes one click without chording: it is the empty squares of an opening, or a number that
 * borders no opening. Gives each square's part, named by its first square.
 */
export function partsOf(layout: Layout): Int32Array {
  const grid = gridOf(layout);
  const mines = minesOf(layout);
  const around = grid.countAround(mines);
  const isEmpty = (square: Square): boolean => !mines[square] && !around[square];
  const parts = new Int32Array(grid.squares).map((_, square) => (mines[square] ? NO_PART : square));
  for (let first = 0; first < grid.squares; first++) {
    if (!isEmpty(first) || parts[first] !== first) continue;
    const waiting = [first];
    const flood = (near: Square): void => {
      if (isEmpty(near) && parts[near] !== first) waiting.push(near);
      parts[near] = isEmpty(near) ? first : NO_PART;
    };
    while (waiting.length) grid.forEachNeighbour(waiting.pop()!, flood);
  }
  return parts;
}

/** The 3BV that is left in a position, or all of it. */
export function countUnsolved(layout: Layout, position: readonly string[] = []): number {
  const symbols = position.join('');
  const isOpen = (square: Square): boolean => symbols[square] >= '0' && symbols[square] <= '8';
  return new Set(partsOf(layout).filter((part, square) => part !== NO_PART && !isOpen(square)))
    .size;
}

/** The fewest clicks that clear the board without chording. */
export function threeBV(layout: Layout): number {
  return partsOf(measurable(layout)).reduce((count, part, square) => count + +(part === square), 0);
}
