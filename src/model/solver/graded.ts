/*
 * Boards of a grade. An easy one is a no-guess board, repaired until one number at a time wins it.
 *
 * Medium and hard ones are too rare to deal, so they start as a no-guess board and are steered: a
 * mine hops to a square close by, at a place where play hangs on a few squares, and the board is
 * graded again. The hop stays if logic still wins and needs no fewer hard steps. A hop is as likely
 * in one direction as in the other, so it does not push mines to the edges.
 */
import type { Grid, Square } from '../board/grid.js';
import type { Grade } from '../board/rules.js';
import type { Position } from '../position.js';
import { seededRandom, type Random } from '../random.js';
import type { Work } from '../work.js';
import { Effort } from './effort.js';
import {
  allThatIsCertain,
  countSteps,
  stepsNeeded,
  stepsToWin,
  type Deal,
  type DeepMeans,
  type GradedStep,
} from './grading.js';
import { mostDealingSteps, winnableMines } from './no-guess.js';
import { teachableSquares } from './teaching/deep-proofs.js';

/** All that a graded board is a function of, beside its grade. */
export interface Order {
  grid: Grid;
  mines: number;
  game: number;
  first: Square;
}

/** The first hard step comes while at least this share of the safe squares is covered. */
const LEAST_SHARE_LEFT = 1 / 4;
/** After so many draws in vain, of which a fifth give a hop, steering takes another board. */
const MOST_IDLE_DRAWS = 1500;
const HOPS_PER_ONE_AT_THE_START = 8;
const HOP_REACH = 2;
const START_REACH = 3;
/** Against the work that one no-guess board may take. */
const WORK_FOR_STEERING = 8;

function near({ row, column }: Position, reach: number, random: Random): Position {
  const step = (): number => random(2 * reach + 1) - reach;
  return { row: row + step(), column: column + step() };
}

/** Whether Hint can spell out every deep step. The first may not rest on the count of mines. */
function* isTeachable(deal: Deal, effort: Effort): Work<boolean> {
  let deepSteps = 0;
  const taught: DeepMeans = (knowledge) => teachableSquares(knowledge, deepSteps++ > 0);
  return !!(yield* stepsToWin(deal, effort, taught));
}

/** The board after a mine near `middle` has hopped, unless the two squares drawn are alike. */
function hop(
  { grid, mines, first }: Deal,
  middle: Position,
  random: Random,
): Uint8Array | undefined {
  const start = grid.position(first);
  const ends = [near(middle, HOP_REACH, random), near(middle, HOP_REACH, random)];
  const isFree = ({ row, column }: Position): boolean =>
    Math.min(row, column, grid.rows - 1 - row, grid.columns - 1 - column) >= 0 &&
    Math.max(Math.abs(row - start.row), Math.abs(column - start.column)) > 1;
  const [from, to] = ends.map((end) => grid.square(end));
  if (!ends.every(isFree) || mines[from] === mines[to]) return undefined;
  const after = mines.slice();
  after[from] ^= 1;
  after[to] ^= 1;
  return after;
}

/** Where play hangs on few squares: in the smaller of two of these steps, or at the first area. */
function narrowPlace({ grid, first }: Deal, steps: GradedStep[], random: Random): Position {
  if (!steps.length || !random(HOPS_PER_ONE_AT_THE_START))
    return near(grid.position(first), START_REACH, random);
  const [one, other] = [0, 1].map(() => steps[random(steps.length)].squares);
  const squares = other.length < one.length ? other : one;
  return grid.position(squares[random(squares.length)]);
}

/** Undefined if the hops lead nowhere. */
function* steered(
  grade: 'medium' | 'hard',
  deal: Deal,
  random: Random,
  effort: Effort,
): Work<Uint8Array | undefined> {
  const needed = stepsNeeded(grade, deal.grid);
  const means = grade === 'hard' ? 'deep' : 'pair';
  const deep = grade === 'hard' ? allThatIsCertain : undefined;
  const leastLeft = LEAST_SHARE_LEFT * deal.mines.filter((mine) => !mine).length;
  const isEarly = ({ safeLeft }: GradedStep): boolean => safeLeft >= leastLeft;
  const hasEarly = (steps: GradedStep[]): boolean => countSteps(steps.filter(isEarly), means) > 0;
  const worthOf = (steps: GradedStep[]): number =>
    Math.min(countSteps(steps, means), hasEarly(steps) ? needed : needed - 1);

  let steps = (yield* stepsToWin(deal, effort))!;
  for (let idle = 0; worthOf(steps) < needed;) {
    if (effort.spend(100)) yield effort.progress;
    const targets = (hasEarly(steps) ? steps : steps.filter(isEarly)).filter(
      (step) => step.means === 'pair',
    );
    const mines = hop(deal, narrowPlace(deal, targets, random), random);
    if (++idle > MOST_IDLE_DRAWS) return undefined;
    const next = mines && (yield* stepsToWin({ ...deal, mines }, effort, deep));
    if (!next) continue;
    // A pair step more is a place more from which to make a deep one.
    const gain = worthOf(next) - worthOf(steps);
    if ((gain || next.length - steps.length) < 0) continue;
    if (gain) idle = 0;
    [deal, steps] = [{ ...deal, mines }, next];
  }
  return !deep || (yield* isTeachable(deal, effort)) ? deal.mines : undefined;
}

/** Mines among which `first` opens an area, from which logic of this grade wins, and none easier. */
export function* gradedMines(grade: Grade, order: Order, shareOfWork = 1): Work<Uint8Array> {
  const { grid, mines: mineCount, game, first } = order;
  const random = seededRandom(grid.rows, grid.columns, mineCount, game, first, grade.charCodeAt(0));
  const limit = shareOfWork * mostDealingSteps(grid);
  if (grade === 'easy') {
    const effort = new Effort(limit, 'tooDenseForEasy');
    return yield* winnableMines(order, random, effort, 'simple');
  }
  const steering = new Effort(WORK_FOR_STEERING * limit, 'tooPlain');
  for (;;) {
    const plain = yield* winnableMines(order, random, new Effort(limit, 'tooDenseForLogic'));
    const mines = yield* steered(grade, { grid, mines: plain, first }, random, steering);
    if (mines) return mines;
  }
}
