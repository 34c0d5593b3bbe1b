import { dailyMines } from '../solver/daily.js';
import { gradedMines } from '../solver/graded.js';
import { noGuessMines } from '../solver/no-guess.js';
import { once, type Work } from '../work.js';
import { Grid, type Square } from '../board/grid.js';
import { levelOf, type NamedLevel } from '../board/levels.js';
import { numberedMines, safeSquareMines } from '../board/scatter.js';
import type { Setup } from './setup.js';

/** A size must reach its grade with room to spare, so that a later board seldom fails. */
const SHARE_OF_WORK_FOR_A_TRIAL = 1 / 4;

/** The mines of a daily or numbered board that starts from a first square. */
export function* dealMines(setup: Setup, first: Square): Work<Uint8Array> {
  const { rows, columns, mines, level, start, logic, game, date } = setup;
  const grid = new Grid(rows, columns);
  if (date) return yield* dailyMines(level as NamedLevel, date);
  if (logic !== 'any') return yield* gradedMines(logic, { grid, mines, game: game!, first });
  if (start === 'no-guess') return yield* noGuessMines(grid, mines, game!, first);
  if (start === 'safe-square') return safeSquareMines(grid, mines, game!, first);
  return numberedMines(grid, mines, game!, first);
}

/** By size and grade. An element tries one in slices, and then finds the answer here. */
const trials = new Map<string, () => Work<unknown>>();

/** Refuses a custom size that cannot reach its grade. It deals one board, the same each time. */
export function* tryGrade(setup: Setup): Work<void> {
  const { rows, columns, mines, logic, layout } = setup;
  if (logic === 'any' || layout || levelOf(setup) !== 'custom') return;
  const grid = new Grid(rows, columns);
  const order = { grid, mines, game: 1, first: grid.centre };
  const key = [rows, columns, mines, logic].join();
  if (!trials.has(key)) trials.set(key, once(gradedMines(logic, order, SHARE_OF_WORK_FOR_A_TRIAL)));
  yield* trials.get(key)!();
}
