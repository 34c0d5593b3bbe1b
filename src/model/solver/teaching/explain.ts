import { checkOptions, wholeNumber } from '../../input.js';
import type { Grid } from '../../board/grid.js';
import { gridOf } from '../../board/layout.js';
import type { Position } from '../../position.js';
import { finish } from '../../work.js';
import { checkPosition } from '../check-position.js';
import { chancesOnce } from '../probabilities.js';
import { isPastLimit } from '../problems.js';
import type { Link } from './deduction.js';
import { teach } from './teacher.js';

/** One step of a proof. The manual lists the arguments. */
export interface ExplainedStep {
  argument: Exclude<Link['argument'], 'start'>;
  /** What `squares` are. Only the last link of a supposition is a `clash`. */
  kind: 'safe' | 'mine' | 'clash';
  squares: Position[];
  numbers: Position[];
  /** The covered squares that earlier steps have settled, and that this one leans on. */
  knownMines: Position[];
  knownSafe: Position[];
  /** The mines that each of two numbers still needs or, for `total`, those not yet known. */
  needs?: number[];
  /** The unsettled squares that both of two numbers touch. */
  shared?: Position[];
  /** Such as `1-2-1`. */
  pattern?: string;
  /** For `suppose`: what would follow if the square were the opposite. */
  links?: ExplainedStep[];
  /** For a sum: squares beside a number, none in two groups, with the least or the most `mines`. */
  groups?: { number: Position; squares: Position[]; mines: number }[];
}

function explained(step: Link, grid: Grid): ExplainedStep {
  const { argument, kind, needs, shared, pattern, links, groups } = step;
  const positions = (squares: number[]): Position[] => squares.map((at) => grid.position(at));
  return {
    argument: argument as ExplainedStep['argument'],
    kind,
    squares: positions(step.squares),
    numbers: positions(step.numbers),
    knownMines: positions(step.knownMines),
    knownSafe: positions(step.knownSafe),
    ...(needs && { needs }),
    ...(shared && { shared: positions(shared) }),
    ...(pattern && { pattern: pattern.name }),
    ...(groups && {
      groups: groups.map(({ number, squares, mines }) => ({
        number: grid.position(number),
        squares: positions(squares),
        mines,
      })),
    }),
    ...(links && { links: links.map((link) => explained(link, grid)) }),
  };
}

/**
 * The steps that prove a covered square of `state.board` safe or a mine, or null if it is not
 * certain. Without a `square`, they lead to some safe one. Without `mines`, no total is assumed.
 */
export function explain(
  board: readonly string[],
  mines?: number | null,
  square?: Position | null,
): ExplainedStep[] | null {
  checkPosition(board, mines ?? 0);
  const grid = gridOf(board);
  const given = square === undefined || square === null ? undefined : checkOptions(square);
  const goal =
    given &&
    grid.square({
      row: wholeNumber('row', given.row, 0, grid.rows - 1),
      column: wholeNumber('column', given.column, 0, grid.columns - 1),
    });
  // A hint may lean on a flag that is right, but here every premise has its step.
  const question = {
    board: board.map((row) => row.replaceAll('F', '.')),
    mines: mines ?? undefined,
  };
  const chances = chancesOnce(question.board, question.mines);
  try {
    // A simple step looks at a few numbers only, and would miss a contradiction elsewhere.
    finish(chances());
  } catch (error) {
    if (!isPastLimit(error)) throw error;
  }
  const steps = finish(teach({ ...question, chances, near: goal ?? grid.centre, square: goal }));
  return steps?.map((step) => explained(step, grid)) ?? null;
}
