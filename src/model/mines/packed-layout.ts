import type { Grid } from '../board/grid.js';
import { minesOf, type Layout } from '../board/layout.js';

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const SQUARES_PER_DIGIT = 6;

/** Six squares to a base64url digit, the first in the lowest bit. */
export function packLayout(layout: Layout): string {
  const mines = minesOf(layout);
  let text = '';
  for (let from = 0; from < mines.length; from += SQUARES_PER_DIGIT) {
    const group = mines.subarray(from, from + SQUARES_PER_DIGIT);
    text += DIGITS[group.reduce((bits, mine, place) => bits | (mine << place), 0)];
  }
  return text;
}

/** Null if the text is not a packed layout of this size. */
export function unpackLayout(grid: Grid, text: string): Layout | null {
  const fits = text.length === Math.ceil(grid.squares / SQUARES_PER_DIGIT);
  if (!fits || /[^\w-]/.test(text)) return null;
  return grid.spell((square) => {
    const bits = DIGITS.indexOf(text[Math.floor(square / SQUARES_PER_DIGIT)]);
    return '.X'[(bits >> (square % SQUARES_PER_DIGIT)) & 1];
  });
}

/** A short name for a layout, by which it is known again. */
export function layoutKey(layout: Layout): string {
  return `${layout.length}x${layout[0].length} ${packLayout(layout)}`;
}
