import type { Square } from '../../../model/mines/grid.js';
import { fill } from '../../../model/refusal.js';
import type { Link } from '../../../model/solver/teaching/deduction.js';
import type { Mark } from '../squares.js';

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

const MOST_PLACES = 8;

export function plainText(
  { text, numbers = [] }: Remark,
  name = ({ digit }: NamedNumber): string => digit,
): string {
  const [a, b] = numbers.map(name);
  return fill(text, { a, b });
}

/** For screen readers, which cannot see the marks: each square is named by its place. */
export function spokenText(remark: Remark, placeOf: (square: Square) => string): string {
  const { title, square, marks } = remark;
  const alike = [...marks].filter(([, mark]) => mark === marks.get(square)).map(([at]) => at);
  const places = [...new Set([square, ...alike])].slice(0, MOST_PLACES).map(placeOf).join('; ');
  const text = plainText(remark, (number) => `${number.digit} (${placeOf(number.square)})`);
  return `${title ? `${title}. ` : ''}${places}: ${text}`;
}

type MarkEntry = [Mark, readonly Square[] | undefined];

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

/** Later entries win where a square is in two. */
export function marksOf(...entries: MarkEntry[]): Map<Square, Mark> {
  return new Map(entries.flatMap(([mark, squares = []]) => squares.map((at) => [at, mark])));
}
