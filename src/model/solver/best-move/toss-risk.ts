/*
 * Some layouts hide a coin toss: a pair with one mine, or a block of four with two on a diagonal,
 * where every square that could tell the two ways apart is a mine. Such a layout is won half as
 * often. A guess that dies on one of those walling mines loses little, and a guess inside takes a
 * risk that was due anyway. So either kind of square is worth more than its safety says.
 */
import type { Square } from '../../board/grid.js';
import type { Work } from '../../work.js';
import { count, suppose, type Prospect } from './prospect.js';
import { isUndecided, type Demand, type Survey } from './survey.js';

/** In steps down and across from its first square: the pairs with one mine, and the walls. */
// prettier-ignore
const SHAPES = [
  { pairs: [[[0, 0], [0, 1]]], walls: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { pairs: [[[0, 0], [1, 0]]], walls: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  {
    pairs: [[[0, 0], [0, 1]], [[0, 0], [1, 0]], [[1, 0], [1, 1]]],
    walls: [[-1, -1], [-1, 2], [2, -1], [2, 2]],
  },
];

/** Walls that are less likely than this to be all mines are not looked into. */
const UNLIKELY = 0.02;

/** By how much the coin tosses that a square would forestall raise its worth, where they do. */
export function* tossBonuses(
  survey: Survey,
  prospect: Prospect,
  lastStep: number,
): Work<Map<Square, number>> {
  const { grid, chances, effort } = survey;
  const undecided = new Set(survey.squares);
  const { layouts } = count(prospect, effort, true);
  const bonuses = new Map<Square, number>();
  if (!layouts) return bonuses;
  for (const first of undecided) {
    const { row, column } = grid.position(first);
    const squareAt = ([down, across]: number[]): Square =>
      column + across < 0 || column + across >= grid.columns
        ? -1
        : (row + down) * grid.columns + column + across;
    for (const shape of SHAPES) {
      if (effort.spend(6)) yield effort.progress;
      let likelihood = shape.pairs.length > 1 ? 0.25 : 1;
      for (const step of shape.walls) likelihood *= chances[squareAt(step)] ?? 1;
      if (likelihood < UNLIKELY || effort.steps > lastStep) continue;
      const walls = shape.walls.map(squareAt).filter((wall) => isUndecided(chances[wall]));
      const pairs = shape.pairs.map((pair) => pair.map(squareAt));
      const squares = new Set(walls.concat(...pairs));
      if (![...squares].every((square) => undecided.has(square))) continue;
      const demands: Demand[] = pairs.map((pair) => ({ squares: pair, mines: 1 }));
      demands.push({ squares: walls, mines: walls.length });
      const tossed = suppose(prospect, demands, effort)?.[0];
      if (!tossed) continue;
      const risk = count(tossed, effort, true).layouts / layouts;
      for (const square of squares)
        bonuses.set(square, (bonuses.get(square) ?? 1) / (1 - risk / 2));
    }
  }
  return bonuses;
}
