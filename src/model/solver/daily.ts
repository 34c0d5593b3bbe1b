import { Grid } from '../mines/grid.js';
import { LEVELS, type NamedLevel } from '../mines/levels.js';
import { firstArea, scatter } from '../mines/scatter.js';
import { seededRandom } from '../random.js';
import type { Work } from '../work.js';
import { Effort } from './effort.js';
import { OPEN, type Knowledge } from './knowledge.js';
import { countChances } from './probabilities.js';
import { openedAt } from './sources.js';

/** Opens squares that are certain to be safe for as long as there are any. */
function* logicWins(knowledge: Knowledge): Work<boolean> {
  for (;;) {
    yield* knowledge.deduce(OPEN);
    const { known, unknownLeft, minesLeft } = knowledge;
    if (unknownLeft === minesLeft) return true;
    (yield* countChances(knowledge)).forEach((chance, square) => {
      if (!chance && !known[square]) knowledge.settle(square, OPEN);
    });
    if (knowledge.unknownLeft === unknownLeft) return false;
  }
}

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
    if (yield* logicWins(yield* openedAt(grid, mines, grid.centre, effort))) return mines;
  }
}
