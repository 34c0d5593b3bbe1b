import { Grid } from '../board/grid.js';
import { LEVELS, type NamedLevel } from '../board/levels.js';
import { firstArea, scatter } from '../board/scatter.js';
import { seededRandom } from '../random.js';
import type { Work } from '../work.js';
import { Effort } from './effort.js';
import { allThatIsCertain, stepsToWin } from './grading.js';

/**
 * The board of a date, given as YYYY-MM-DD: the first of a series of layouts that logic alone wins
 * from the centre. No limit on work applies, so no tuning of the solver can change which that is.
 */
export function* dailyMines(level: NamedLevel, date: string): Work<Uint8Array> {
  const { rows, columns, mines: mineCount } = LEVELS[level];
  const grid = new Grid(rows, columns);
  const random = seededRandom(rows, columns, mineCount, ...date.split('-').map(Number));
  const spared = firstArea(grid, mineCount, grid.centre);
  const effort = new Effort(Infinity);
  for (;;) {
    const mines = scatter(grid, mineCount, random, spared);
    if (yield* stepsToWin({ grid, mines, first: grid.centre }, effort, allThatIsCertain))
      return mines;
  }
}
