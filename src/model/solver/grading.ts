/*
 * Plays a layout from its first square, always by the simplest means that proves a square safe.
 *
 * simple: one number at a time. pair: two numbers together. deep: all numbers and the total.
 * A pair or deep step proves all that it can without opening anything, and then opens it all.
 * Simple steps are not counted, so they open as they go: the order makes no difference to where
 * they end.
 */
import type { Grid, Square } from '../board/grid.js';
import { gridOf, minesOf, type Layout } from '../board/layout.js';
import type { Grade } from '../board/rules.js';
import type { Work } from '../work.js';
import { Effort } from './effort.js';
import { MINE, OPEN, SAFE, type Knowledge } from './knowledge.js';
import { countChances } from './probabilities.js';
import { openedAt } from './sources.js';

/** Pair steps for medium and deep ones for hard: on up to 100 squares, up to 256, and more. */
const STEPS_NEEDED = { easy: [0, 0, 0], medium: [1, 2, 4], hard: [1, 2, 3] };
const MOST_GRADING_STEPS = 50_000_000;

export interface GradedStep {
  means: 'pair' | 'deep';
  squares: Square[];
  /** The safe squares that were not yet proved before it. */
  safeLeft: number;
}

/** Gives the safe squares to open where two numbers prove none. */
export type DeepMeans = (knowledge: Knowledge) => Work<Square[]>;

export interface Deal {
  grid: Grid;
  mines: Uint8Array;
  first: Square;
}

export function* allThatIsCertain(knowledge: Knowledge): Work<Square[]> {
  const safe: Square[] = [];
  (yield* countChances(knowledge)).forEach((chance, square) => {
    if (knowledge.known[square]) return;
    if (chance === 1) knowledge.settle(square, MINE);
    else if (!chance) safe.push(square);
  });
  return safe;
}

function squaresKnownAs(as: number, { known }: Knowledge): Square[] {
  const squares: Square[] = [];
  for (let at = known.indexOf(as); at >= 0; at = known.indexOf(as, at + 1)) squares.push(at);
  return squares;
}

/** The pair and deep steps of a win. Undefined where these means do not win. */
export function* stepsToWin(
  { grid, mines, first }: Deal,
  effort: Effort,
  deep?: DeepMeans,
): Work<GradedStep[] | undefined> {
  return yield* stepsFrom(yield* openedAt(grid, mines, first, effort), deep);
}

/** The same from any position, in which each number shows as its square opens. */
export function* stepsFrom(knowledge: Knowledge, deep?: DeepMeans): Work<GradedStep[] | undefined> {
  const steps: GradedStep[] = [];
  for (;;) {
    yield* knowledge.deduce(OPEN, 'simple');
    const safeLeft = knowledge.unknownLeft - knowledge.minesLeft;
    if (!safeLeft || !knowledge.minesLeft) return steps;
    yield* knowledge.deduce(SAFE);
    const paired = squaresKnownAs(SAFE, knowledge);
    if (!knowledge.minesLeft) return [...steps, { means: 'pair', squares: paired, safeLeft }];
    const squares = paired.length || !deep ? paired : yield* deep(knowledge);
    if (!squares.length) return undefined;
    steps.push({ means: paired.length ? 'pair' : 'deep', squares, safeLeft });
    for (const square of squares) knowledge.settle(square, OPEN);
  }
}

export const countSteps = (steps: GradedStep[], wanted: GradedStep['means']): number =>
  steps.filter(({ means }) => means === wanted).length;

/** Grades a layout that may have come in a link, and so within a limit of work. */
export function gradeLayout(layout: Layout, first: Square): Work<GradedStep[] | undefined> {
  const deal = { grid: gridOf(layout), mines: minesOf(layout), first };
  return stepsToWin(deal, new Effort(MOST_GRADING_STEPS), allThatIsCertain);
}

export const stepsNeeded = (grade: Grade, { squares }: Grid): number =>
  STEPS_NEEDED[grade][+(squares > 100) + +(squares > 256)];

export function* hasGrade(grade: Grade, layout: Layout, first: Square): Work<boolean> {
  const steps = yield* gradeLayout(layout, first);
  if (!steps || grade === 'easy') return steps?.length === 0;
  const [deep, needed] = [countSteps(steps, 'deep'), stepsNeeded(grade, gridOf(layout))];
  return grade === 'hard' ? deep >= needed : !deep && steps.length >= needed;
}
