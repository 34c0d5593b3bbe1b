/*
 * Row and column numbers. Digits are squares too, but no mines give an edge that counts up to its
 * end: the last square touches nothing that the one before it does not.
 */
import { cellsOf, lineOf, type Line } from '../board/rows.js';
import { refuse } from './problems.js';

type Edge = readonly string[];

/** A long ruler may show only the last digit of each number. */
function counts(edge: Edge): boolean {
  const numbers = edge.map((cell) => (/^\d{1,4}[.):]?$/.test(cell) ? parseInt(cell) : NaN));
  const isLong = numbers.length > 2 || (numbers.length === 2 && numbers[0] < 2);
  const isNext = (number: number, at: number): boolean =>
    number === numbers[0] + at || number === (numbers[0] + at) % 10;
  return isLong && numbers.every(isNext);
}

const eitherWay = (edge: Edge, test: (edge: Edge) => boolean): boolean =>
  test(edge) || test(edge.toReversed());
const countsAfterCorner = (edge: Edge): boolean => +edge[1] < 2 && counts(edge.slice(1));

const isRuler = (edge: Edge): boolean =>
  edge.join('').includes('12345678910') ||
  eitherWay(edge, counts) ||
  (edge.length > 3 && eitherWay(edge, countsAfterCorner));

/** The row, from 1, in which a table shows a ruler, or 0. */
function rowOfRuler(table: readonly Edge[]): number {
  const top = table[0];
  const bottom = table.at(-1)!;
  const left = table.map((row) => row[0]);
  const right = table.map((row) => row.at(-1)!);
  if ([top, left, right].some(isRuler)) return 1;
  if (isRuler(bottom)) return table.length;
  // The units, under a line of tens.
  if (table[1]?.length > 9 && isRuler(table[1])) return 2;
  if (table.some(({ length }) => length !== top.length)) return 0;
  const edges = [top, bottom, left, right];
  // Two numbers beside a corner tell too little, unless an edge across them has the like.
  const isCornered = (edge: Edge): boolean =>
    [edge.slice(1), edge.slice(0, -1), edge.slice(1, -1)].some((part) => eitherWay(part, counts));
  const isCrossed =
    [top, bottom].some(isCornered) &&
    [left, right].some(isCornered) &&
    edges.some((edge) => eitherWay(edge, countsAfterCorner));
  const isFramed = edges.every((edge) => eitherWay(edge.slice(1, -1), counts));
  return isCrossed || isFramed ? 1 : 0;
}

export function refuseRulers(rows: readonly Line[]): void {
  const row = rowOfRuler(rows.map(({ squares }) => [...squares])) || rowOfRuler(rows.map(cellsOf));
  if (row) throw refuse('textNumbered', { row });
}

const LABEL = /^[\s,;]*(\d+[.):]?)[\s,;]+(?=\S)/;

function withoutLabels(rows: readonly Line[]): readonly Line[] {
  const labels = rows.map(({ text }) => LABEL.exec(text)?.[1] ?? '');
  if (!eitherWay(labels, counts)) return rows;
  return rows.map(({ text, number }) => lineOf(text.replace(LABEL, ''), number));
}

/** Without numbers that stand apart on the left, and a line of one number for each column above. */
export function withoutRulers(lines: readonly Line[]): readonly Line[] {
  const [head, ...below] = lines;
  if (below.length < 2) return withoutLabels(lines);
  const rows = withoutLabels(below);
  const columns = rows[0].squares.length;
  const corner = rows === below ? 0 : 1;
  const isHead = [cellsOf(head), [...head.squares]].some(
    (cells) =>
      cells.length >= columns && cells.length <= columns + corner && counts(cells.slice(-columns)),
  );
  // The head's corner would not count on to the first label, as a first row's label does.
  const labelled = withoutLabels(lines);
  const isFirstRow = labelled !== lines && labelled[0].squares.length === columns;
  return isHead && (!isFirstRow || counts([...labelled[0].squares])) ? rows : labelled;
}
