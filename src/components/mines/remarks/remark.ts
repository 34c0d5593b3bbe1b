import type { Square } from '../../../model/board/grid.js';
import { fill } from '../../../model/refusal.js';
import type { Link } from '../../../model/solver/teaching/deduction.js';
import type { Mark } from '../board/squares.js';

/** A number on the board that a remark speaks of. */
export interface NamedNumber {
  square: Square;
  digit: string;
}

/** Words about a square, and the marks that go with them. */
export interface Remark {
  title?: string;
  /** `{a}` and `{b}` stand for the first and the second of `numbers`. */
  text: string;
  numbers?: NamedNumber[];
  square: Square;
  marks: ReadonlyMap<Square, Mark>;
}

/** The marks of the first and the second number, on the board and in the text. */
export const NUMBER_MARKS = ['because', 'other'] as const;

export function plainText(
  { text, numbers = [] }: Remark,
  name = ({ digit }: NamedNumber): string => digit,
): string {
  const [a, b] = numbers.map(name);
  return fill(text, { a, b });
}

export type MarkEntry = [Mark, readonly Square[] | undefined];

export function namedNumbers({ numbers }: Link, symbols: string): NamedNumber[] {
  return numbers.slice(0, 2).map((square) => ({ square, digit: symbols[square] }));
}

/** The numbers that a step is about, and the squares that two of them share. */
export function numberMarks({ numbers, shared }: Link): MarkEntry[] {
  return [
    [NUMBER_MARKS[0], numbers],
    [NUMBER_MARKS[1], shared && [numbers[1]]],
    ['shared', shared],
  ];
}

/** The squares that a step takes as settled. */
export const premiseMarks = ({ knownMines, knownSafe }: Link): MarkEntry[] => [
  ['known', knownMines],
  ['safe', knownSafe],
];

/** Later entries win where a square is in two. */
export function marksOf(...entries: MarkEntry[]): Map<Square, Mark> {
  return new Map(entries.flatMap(([mark, squares = []]) => squares.map((at) => [at, mark])));
}
