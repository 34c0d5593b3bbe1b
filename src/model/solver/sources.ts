import type { Grid, Square } from '../board/grid.js';
import { gridOf } from '../board/layout.js';
import type { Work } from '../work.js';
import { Effort } from './effort.js';
import { Knowledge, MINE, OPEN, SAFE } from './knowledge.js';

/** The work limit for one question. It leaves room to read a large board a few times over. */
function mostSteps({ squares }: Grid): number {
  return 10_000_000 + 25 * squares;
}

/** What a player knows from the sight of a board. A flag is only an opinion, and is ignored. */
export function* seenOn(board: readonly string[], mines?: number): Work<Knowledge> {
  const grid = gridOf(board);
  const knowledge = new Knowledge(grid, mines ?? NaN, new Effort(mostSteps(grid)));
  let square = 0;
  for (const row of board) {
    for (const symbol of row) {
      if (symbol === '*' || symbol === 'X') knowledge.settle(square, MINE);
      else if (symbol === '!') knowledge.settle(square, SAFE);
      else if (symbol !== '.' && symbol !== 'F') {
        knowledge.raise(square, Number(symbol));
        knowledge.settle(square, OPEN);
      }
      square++;
    }
    if (knowledge.effort.spend(4 * row.length)) yield 0;
  }
  return knowledge;
}

/** What a player knows after the first click on a layout. Each number shows as its square opens. */
export function* openedAt(
  grid: Grid,
  mines: Uint8Array,
  first: Square,
  effort: Effort,
): Work<Knowledge> {
  const knowledge = new Knowledge(grid, 0, effort);
  const raise = (neighbour: Square): void => knowledge.raise(neighbour, 1);
  for (let square = 0; square < mines.length; square++) {
    if (!mines[square]) continue;
    knowledge.minesLeft++;
    grid.forEachNeighbour(square, raise);
    if (effort.spend(4)) yield effort.progress;
  }
  knowledge.settle(first, OPEN);
  return knowledge;
}
