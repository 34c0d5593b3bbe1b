import { Field } from './field.js';
import { checkLayout, gridOf, LONGEST_SIDE, minesOf, type Layout } from './layout.js';

/** True also of what cannot be played, such as one row or no mine: that still has an answer. */
function isRectangle(layout: Layout): boolean {
  if (!Array.isArray(layout)) return false;
  const columns = layout[0]?.length;
  const fits = (row: unknown): boolean =>
    typeof row === 'string' && row.length === columns && /^[.X]+$/.test(row);
  return Math.max(layout.length, columns) <= LONGEST_SIDE && [...layout].every(fits);
}

/** The fewest clicks that clear the board without chording. */
export function threeBV(layout: Layout): number {
  const rows = isRectangle(layout) ? layout : checkLayout(layout);
  const field = new Field(gridOf(rows)).lay(minesOf(rows));
  // Empty squares go first, because their floods open the numbers around them for nothing.
  for (const symbols of ['0', '12345678']) {
    for (let square = 0; square < field.grid.squares; square++) {
      if (symbols.includes(field.symbol(square, true))) field.play('reveal', square);
    }
  }
  return field.moves;
}
