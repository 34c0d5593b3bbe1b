/*
 * Boards of a grade. Medium and hard ones start as a no-guess board and are then steered: a mine
 * hops to a square close by, at a place where play hangs on a few squares, and the board is graded
 * again. The hop stays if logic still wins and needs no fewer hard steps. A hop is as likely in one
 * direction as in the other, so mines gather nowhere.
 */
import type { Grid, Square } from '../mines/grid.js';
import type { Grade } from '../mines/rules.js';
import { seededRandom, type Random } from '../random.js';
import type { Work } from '../work.js';
import { Effort } from './effort.js';
import { indexClues } from './frontier.js';
import { allThatIsCertain, countSteps, stepsToWin, type Deal, type GradedStep } from './grading.js';
import type { Knowledge } from './knowledge.js';
import { mostDealingSteps, winnableMines } from './no-guess.js';
import { countChances } from './probabilities.js';
import { proveBySupposing } from './supposition.js';

/** All that a graded board is a function of, beside its grade. */
export interface Order {
  grid: Grid;
  mines: number;
  game: number;
  first: Square;
}

/** On up to 100 squares, on up to 256, and on more. */
const STEPS_NEEDED = { medium: [1, 2, 4], hard: [1, 2, 3] };
/** The first hard step comes while at least this share of the safe squares is covered. */
const LEAST_SHARE_LEFT = 1 / 4;
/** After so many hops in vain, steering starts again from another board. */
const MOST_IDLE_HOPS = 150;
const REACH = 2;
const WORK_FOR_STEERING = 10;

/** The safe squares that numbers alone would prove, and perhaps some that are known already. */
function* chancesWithoutTotal(knowledge: Knowledge): Work<Float64Array> {
  const { minesLeft } = knowledge;
  knowledge.minesLeft = NaN;
  const chances = yield* countChances(knowledge);
  knowledge.minesLeft = minesLeft;
  return chances;
}

/**
 * Whether Hint can teach the whole board. Each deep step must have a proof that can be spelled out,
 * or rest on the total alone; the first may not rest on it.
 */
function* isTeachable(deal: Deal, effort: Effort): Work<boolean> {
  const symbols = '.'.repeat(deal.grid.squares);
  let mayCount = false;
  function* taught(knowledge: Knowledge): Work<Square[]> {
    const safeIn = (chances: Float64Array): Square[] =>
      [...chances.keys()].filter((square) => !chances[square] && !knowledge.known[square]);
    const byNumbers = safeIn(yield* chancesWithoutTotal(knowledge));
    if (!byNumbers.length)
      return mayCount ? safeIn(yield* countChances(knowledge)).slice(0, 1) : [];
    mayCount = true;
    const index = yield* indexClues(yield* knowledge.clues(), effort);
    for (const square of byNumbers) {
      if (yield* proveBySupposing(square, 'safe', index, knowledge, symbols)) return [square];
    }
    return [];
  }
  return !!(yield* stepsToWin(deal, effort, taught));
}

/** The board after a mine near `around` has hopped, unless the two squares drawn are alike. */
function hop({ grid, mines, first }: Deal, around: Square, random: Random): Uint8Array | undefined {
  const [middle, start] = [around, first].map((square) => grid.position(square));
  const near = (at: number): number => at - REACH + random(2 * REACH + 1);
  const ends = [0, 1].map(() => ({ row: near(middle.row), column: near(middle.column) }));
  const isFree = ({ row, column }: (typeof ends)[0]): boolean =>
    Math.min(row, column, grid.rows - 1 - row, grid.columns - 1 - column) >= 0 &&
    Math.max(Math.abs(row - start.row), Math.abs(column - start.column)) > 1;
  const [from, to] = ends.map((end) => grid.square(end));
  if (!ends.every(isFree) || mines[from] === mines[to]) return undefined;
  const after = mines.slice();
  after[from] ^= 1;
  after[to] ^= 1;
  return after;
}

function* steered(
  grade: 'medium' | 'hard',
  { grid, mines: mineCount, first }: Order,
  mines: Uint8Array,
  random: Random,
  effort: Effort,
): Work<Uint8Array | undefined> {
  const needed = STEPS_NEEDED[grade][+(grid.squares > 100) + +(grid.squares > 256)];
  const [means, deep] =
    grade === 'hard' ? (['deep', allThatIsCertain] as const) : ['pair' as const];
  const leastLeft = LEAST_SHARE_LEFT * (grid.squares - mineCount);
  const worthOf = (steps: GradedStep[]): number =>
    steps.some((step) => step.means === means && step.safeLeft >= leastLeft)
      ? countSteps(steps, means)
      : 0;
  let deal = { grid, mines, first };
  let steps = (yield* stepsToWin(deal, effort))!;
  for (let idle = 0; worthOf(steps) < needed;) {
    if (effort.spend(20)) yield effort.progress;
    const places = steps.length ? steps[random(steps.length)].squares : [random(grid.squares)];
    const hopped = hop(deal, places[random(places.length)], random);
    if (!hopped) continue;
    if (idle++ > MOST_IDLE_HOPS) return undefined;
    const next = yield* stepsToWin({ ...deal, mines: hopped }, effort, deep);
    if (!next) continue;
    const gain = worthOf(next) - worthOf(steps);
    if ((gain || next.length - steps.length) < 0) continue;
    if (gain) idle = 0;
    [deal, steps] = [{ ...deal, mines: hopped }, next];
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
  const dealing = new Effort(WORK_FOR_STEERING * limit, 'tooPlain');
  for (;;) {
    const plain = yield* winnableMines(order, random, new Effort(limit, 'tooDenseForLogic'));
    const mines = yield* steered(grade, order, plain, random, dealing);
    if (mines) return mines;
  }
}
