import type { Work } from '../../work.js';
import { cluesFrom, indexClues } from '../frontier.js';
import { isUndecided, type Region, type Survey } from './survey.js';

/** The parts of the frontier, which share no number. Their `mines` are averages. */
export function* partsOf({ demands, chances, effort }: Survey): Work<Region[]> {
  const index = yield* indexClues(demands, effort);
  const parts: Region[] = [];
  for (const start of index.keys()) {
    const own = yield* cluesFrom(start, index, effort);
    const squares = [...new Set(own.flatMap((demand) => demand.squares))];
    const mines = squares.reduce((sum, square) => sum + chances[square], 0);
    for (const square of squares) index.delete(square);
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
