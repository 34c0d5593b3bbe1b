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

/**
 * What takes one click each without chording: every opening, as its empty squares, and then every
 * number that borders no opening.
 */
export function partsOf(layout: Layout): Square[][] {
  const [grid, mines] = [gridOf(layout), minesOf(layout)];
  const around = grid.countAround(mines);
  const isTaken = mines.slice();
  const parts: Square[][] = [];
  for (const wantsEmpty of [true, false]) {
    for (let first = 0; first < grid.squares; first++) {
      if (isTaken[first] || (wantsEmpty && around[first])) continue;
      const part = [first];
      const flood = (near: Square): void => {
        if (!isTaken[near] && !around[near]) part.push(near);
        isTaken[near] = 1;
      };
      isTaken[first] = 1;
      if (wantsEmpty) for (const square of part) grid.forEachNeighbour(square, flood);
      parts.push(part);
    }
  }
  return parts;
}

/** The fewest clicks that clear the board without chording. */
export function threeBV(layout: Layout): number {
  return partsOf(measurable(layout)).length;
}
