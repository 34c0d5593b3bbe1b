import type { Square } from '../../board/grid.js';
import type { Work } from '../../work.js';
import { cluesFrom, indexClues } from '../frontier.js';
import { isUndecided, type Region, type Survey } from './survey.js';

/** The parts of the frontier, which share no number. Their `mines` are averages. */
export function* partsOf({ demands, chances, effort }: Survey): Work<Region[]> {
  const index = yield* indexClues(demands, effort);
  const parts: Region[] = [];
  for (const start of index.keys()) {
    const own = yield* cluesFrom(start, index, effort);
    const squares: Square[] = [];
    let mines = 0;
    for (const demand of own) {
      for (const square of demand.squares) {
        if (!index.delete(square)) continue;
        squares.push(square);
        mines += chances[square];
      }
      if (effort.spend(10)) yield effort.progress;
    }
    parts.push({ squares, mines, demands: own });
  }
  return parts;
}

/** Whether no undecided square outside the part touches it. */
export function isWalledIn({ squares }: Region, { grid, chances }: Survey): boolean {
  return squares.every((square) =>
    grid.neighbours(square).every((near) => !isUndecided(chances[near]) || squares.includes(near)),
  );
}
