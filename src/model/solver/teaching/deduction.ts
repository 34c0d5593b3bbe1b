import type { Square } from '../../board/grid.js';
import { MINE, SAFE, type Clue, type Finding, type Knowledge } from '../knowledge.js';
import { patternOf, type Pattern } from './patterns.js';

export type Argument =
  /** The board is known to start safely here. */
  | 'start'
  /** The number touches all its mines already. */
  | 'full'
  /** Each number has no more neighbours left than mines. */
  | 'short'
  /** The first number's mines lie in the shared squares, and are all that the second needs. */
  | 'shared'
  /** The second number allows too few in the shared squares, so the first needs all its others. */
  | 'surplus'
  /** If the square were the opposite, its links would end in a clash. */
  | 'suppose'
  /** The numbers fit together in no other way, and no short chain of links shows it. */
  | 'group'
  /** It takes the count of mines left: by the sum of its `groups`, or else by trying every layout. */
  | 'total';

/** Squares beside a number, and the least or the most `mines` that they hold. */
export interface Group extends Clue {
  /** How many more of the number's squares lie in other groups. */
  elsewhere: number;
}

/** One step that a player can check by eye. */
export interface Deduction {
  argument: Argument;
  kind: 'safe' | 'mine';
  squares: Square[];
  numbers: Square[];
  /** The covered mines and safe squares that it takes as known. */
  knownMines: Square[];
  knownSafe: Square[];
  /** The mines that each of two numbers still needs or, for `total`, those not yet known. */
  needs?: number[];
  /** The unknown squares that both of two numbers touch. */
  shared?: Square[];
  pattern?: Pattern;
  links?: Link[];
  /** No two overlap. They need their mines if the step finds safe squares, and else allow no more. */
  groups?: Group[];
  /** How many unknown squares lie in no group. */
  others?: number;
}

/**
 * The end of a supposition. A number touches `tooMany` mines, or has `tooFew` squares left for its
 * mines, or the second of two allows so few in the shared squares that it is `tooTight` for the first.
 * Or groups need mines `overTotal`, or all the room for mines stays `underTotal`.
 */
export interface Clash extends Omit<Deduction, 'argument' | 'kind'> {
  argument: 'tooMany' | 'tooFew' | 'tooTight' | 'overTotal' | 'underTotal';
  kind: 'clash';
}

/** A step that holds only under a supposition, and whose premises may be supposed too. */
export type Link = Deduction | Clash;

export const takesTotal = ({ argument, links }: Link): boolean =>
  argument === 'total' || !!links?.at(-1)!.groups;

export type Premises = Pick<Deduction, 'knownMines' | 'knownSafe'>;

/** Those of the squares that are known, though the board does not show them. */
export function premisesAmong(squares: Square[], { known }: Knowledge, symbols: string): Premises {
  const covered = [...new Set(squares)].filter((square) => '.F'.includes(symbols[square]));
  return {
    knownMines: covered.filter((square) => known[square] === MINE),
    knownSafe: covered.filter((square) => known[square] === SAFE),
  };
}

/** A finding as one step. Where two numbers prove both mines and safe squares, the mines come first. */
export function deductionOf(finding: Finding, knowledge: Knowledge, symbols: string): Deduction {
  const { numbers, mines, safe } = finding;
  const around = numbers.flatMap((number) => knowledge.grid.neighbours(number));
  const squares = mines.length ? mines : safe;
  const step = {
    kind: mines.length ? 'mine' : 'safe',
    squares,
    numbers,
    ...premisesAmong(around, knowledge, symbols),
  } as const;
  if (numbers.length === 1) {
    // What one number says holds for all its other neighbours, also those that are known already.
    if (!mines.length)
      return { ...step, argument: 'full', squares: [...safe, ...step.knownSafe], knownSafe: [] };
    return { ...step, argument: 'short', squares: [...mines, ...step.knownMines], knownMines: [] };
  }
  const clues = numbers.map((number) => knowledge.clue(number)!);
  const [first, second] =
    clues[0].squares.includes(squares[0]) === !!mines.length ? clues : clues.reverse();
  return {
    ...step,
    argument: mines.length ? 'surplus' : 'shared',
    numbers: [first.number, second.number],
    needs: [first.mines, second.mines],
    shared: first.squares.filter((square) => second.squares.includes(square)),
    pattern: patternOf(first, second, knowledge, symbols),
  };
}
