/*
 * A game draws a 0 as a blank, and so do people. Where that leaves the rows equally long, they
 * would be read as another position.
 */
import { cellsOf, marginOf, type Line } from '../board/rows.js';

/** A 0 touches only open squares, so a blank beside any other square is just a margin. */
const mayTouchZeros = (squares: string): boolean => /^\d+$/.test(squares);

/** A whole row or column of empty cells, as a spreadsheet writes it. */
function rowWithEmptyCells(rows: readonly Line[], lines: readonly string[]): number {
  if (cellsOf(rows[0]).length === 1) return -1;
  const columnAt = (at: number): string => rows.map(({ squares }) => squares.at(at)).join('');
  const endsEmpty = ({ text }: Line): boolean => /[,;\t]$/.test(text.replace(/[ "']/g, ''));
  const isList = rows[0].text.includes(']');
  if (marginOf(rows[0]) && mayTouchZeros(columnAt(0))) return 0;
  if (!isList && rows.every(endsEmpty) && mayTouchZeros(columnAt(-1))) return 0;
  const isEmpty = (line = ''): boolean => /^[,;\t]+$/.test(line.replace(/[ "']/g, ''));
  for (const [at, { number, squares }] of rows.entries()) {
    if (!mayTouchZeros(squares)) continue;
    if (isEmpty(lines[number - 2])) return at;
    if (isEmpty(lines[number])) return at + 1;
  }
  return -1;
}

/** Among rows with only spaces between their squares, one that does not line up with the others. */
function rowOutOfLine(rows: readonly Line[]): number {
  const shapes = rows.map(({ text }) => text.replace(/[^ ]/g, '.'));
  if (rows.some(({ text, squares }) => text.replaceAll(' ', '') !== squares)) return -1;
  // A selection often starts at the first square, and so leaves out that row's indent.
  const isBlock = shapes.every(({ length }) => length === shapes[0].length);
  if (!isBlock && shapes[0][0] !== ' ') shapes[0] = /^ */.exec(shapes[1])![0] + shapes[0];
  return shapes.findIndex((shape) => shape.trimEnd() !== shapes[0].trimEnd());
}

/** The index of a row in which blanks may stand for zeros, or -1. `lines` are the whole text. */
export function rowWithBlankZeros(rows: readonly Line[], lines: readonly string[]): number {
  const row = rowWithEmptyCells(rows, lines);
  return row < 0 ? rowOutOfLine(rows) : row;
}
