import type { Square } from '../../board/grid.js';
import type { Clue, Knowledge } from '../knowledge.js';

/** Numbers in a line that players know by name. */
export interface Pattern {
  name: string;
  numbers: Square[];
  /** The name fits only once known mines are taken off the numbers. */
  isReduced: boolean;
}

/** Each ends with the two numbers that the step is about. The longest that fits is named. */
const PATTERNS = ['1-2-2-1', '1-2-1', '2-1', '1-1'];

/** The pattern that two clues are part of, if they stand side by side. */
export function patternOf(
  first: Clue,
  second: Clue,
  knowledge: Knowledge,
  symbols: string,
): Pattern | undefined {
  const { grid } = knowledge;
  const [from, to] = [second, first].map(({ number }) => grid.position(number));
  const [down, across] = [to.row - from.row, to.column - from.column];
  if (Math.abs(down) + Math.abs(across) > 1) return undefined;
  const clueAt = (distance: number): Clue | undefined => {
    const [row, column] = [from.row + distance * down, from.column + distance * across];
    if (column < 0 || column >= grid.columns) return undefined;
    return knowledge.clue(grid.square({ row, column }));
  };
  const facesOneWall = (line: Clue[]): boolean => {
    const squares = line.flatMap((clue) => clue.squares.map((square) => grid.position(square)));
    return new Set(squares.map(({ row, column }) => (down ? column : row))).size === 1;
  };
  for (const spelling of PATTERNS) {
    const needs = spelling.split('-').reverse();
    const line = needs.map((_, distance) => clueAt(distance)!);
    if (needs.some((need, at) => line[at]?.mines !== +need)) continue;
    if (line.length > 2 && !facesOneWall(line)) continue;
    return {
      name: needs.join('-'),
      numbers: line.map(({ number }) => number),
      isReduced: line.some(({ number, mines }) => +symbols[number] !== mines),
    };
  }
}
