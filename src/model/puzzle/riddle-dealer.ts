/*
 * A riddle begins with every safe square open, and is then changed one square at a time: a square is
 * covered or given, its number is hidden or shown, or a mine hops. A change stays if logic still
 * wins, and the riddle is no further from what its level asks. At the end, Hint must be able to spell
 * out each deep step.
 */
import { Grid, type Square } from '../board/grid.js';
import { scatter } from '../board/scatter.js';
import type { Random } from '../random.js';
import { Effort } from '../solver/effort.js';
import { allThatIsCertain, countSteps, stepsFrom, type GradedStep } from '../solver/grading.js';
import { Knowledge, OPEN } from '../solver/knowledge.js';
import { teachableSquares } from '../solver/teaching/deep-proofs.js';
import type { Work } from '../work.js';

export interface RiddleLevel {
  side: number;
  mines: number;
  /** It takes at least so many `steps` of these `means`, and none that is harder. */
  means: GradedStep['means'];
  steps: number;
}

/** Each has a 1 for those squares. */
export interface Draft {
  mines: Uint8Array;
  covered: Uint8Array;
  blank: Uint8Array;
}

/** Of the safe squares. */
const COVERED_SHARE = 0.66;
const MOST_BLANK_SHARE = 0.3;
/** Of the covered ones, those that pair and deep steps open. */
const HARD_SHARE = 0.7;
/** A missing step is as bad as this many missing squares. */
const WEIGHT_OF_A_STEP = 4;
/** After so many changes in vain, it starts again with other mines. */
const MOST_IDLE_CHANGES = 800;

const count = (squares: Uint8Array): number => squares.reduce((sum, one) => sum + one, 0);

/** Open, with no number to read. */
const BLANK = OPEN + 1;

/** What a player knows of a draft. Each number shows as its square opens. */
class Sight extends Knowledge {
  givenZeros = 0;
  #blank: Uint8Array;

  constructor(grid: Grid, { mines, covered, blank }: Draft, effort: Effort) {
    super(grid, count(mines), effort);
    this.#blank = blank;
    grid.countAround(mines).forEach((number, square) => {
      this.raise(square, number);
      if (covered[square]) return;
      this.settle(square, OPEN);
      if (!number && !blank[square]) this.givenZeros++;
    });
  }

  override settle(square: Square, as: number): void {
    super.settle(square, as === OPEN && this.#blank[square] ? BLANK : as);
  }
}

/** Undefined if a mine would hop onto another. */
function changed({ mines, covered, blank }: Draft, grid: Grid, random: Random): Draft | undefined {
  const next = { mines: mines.slice(), covered: covered.slice(), blank: blank.slice() };
  const square = random(grid.squares);
  if (mines[square]) {
    const near = grid.neighbours(square);
    const to = near[random(near.length)];
    if (mines[to]) return undefined;
    for (const part of Object.values(next)) [part[square], part[to]] = [part[to], part[square]];
  } else next[random(2) ? 'covered' : 'blank'][square] ^= 1;
  return next;
}

/** How far a draft is from its level: 0 if it is there, and infinite if it cannot be kept. */
function* shortfallOf(draft: Draft, level: RiddleLevel, grid: Grid, effort: Effort): Work<number> {
  const safe = grid.squares - level.mines;
  const blanks = count(draft.blank);
  if (blanks > MOST_BLANK_SHARE * safe) return Infinity;
  const deep = level.means === 'deep' ? allThatIsCertain : undefined;
  const sight = new Sight(grid, draft, effort);
  const steps = yield* stepsFrom(sight, deep);
  if (!steps) return Infinity;
  const covered = count(draft.covered) - level.mines;
  const hard = steps.flatMap(({ squares }) => squares).length;
  const lacks = [
    WEIGHT_OF_A_STEP * (level.steps - countSteps(steps, level.means)),
    COVERED_SHARE * safe - covered,
    HARD_SHARE * Math.max(covered, COVERED_SHARE * safe) - hard,
    1 - blanks,
    // A 0 that is given would look like an opening that has not spread.
    sight.givenZeros,
  ];
  return lacks.reduce((sum, lack) => sum + Math.max(0, Math.ceil(lack)), 0);
}

export function* dealRiddle(level: RiddleLevel, random: Random): Work<Draft> {
  const grid = new Grid(level.side, level.side);
  const effort = new Effort(Infinity);
  for (;;) {
    const mines = scatter(grid, level.mines, random);
    let draft: Draft = { mines, covered: mines, blank: new Uint8Array(grid.squares) };
    let shortfall = yield* shortfallOf(draft, level, grid, effort);
    for (let idle = 0; shortfall && idle < MOST_IDLE_CHANGES; idle++) {
      if (effort.spend(400)) yield effort.progress;
      const next = changed(draft, grid, random);
      const lack = next ? yield* shortfallOf(next, level, grid, effort) : Infinity;
      if (lack < shortfall) idle = 0;
      if (lack <= shortfall) [draft, shortfall] = [next!, lack];
    }
    const isDone =
      !shortfall && (yield* stepsFrom(new Sight(grid, draft, effort), teachableSquares));
    if (isDone) return draft;
  }
}
