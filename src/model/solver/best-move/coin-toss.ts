/*
 * A coin toss is a set of squares that can be laid in just two ways, each the opposite of the
 * other, such that neither the mine total nor any number outside the set, open or yet to be
 * opened, differs between them. One of its squares must be guessed some time, at even odds
 * whenever that is, so it is best guessed at once: what it shows may help elsewhere.
 */
import type { Grid, Square } from '../../board/grid.js';
import { gridOf } from '../../board/layout.js';
import type { Position } from '../../position.js';
import type { Work } from '../../work.js';
import { MINE, SAFE } from '../knowledge.js';
import { countChances, mineChances } from '../probabilities.js';
import { isPastLimit } from '../problems.js';
import { seenOn } from '../sources.js';
import { rounded, type Survey } from './survey.js';

/** 1 for the squares that are mines in one of the two ways, −1 for those of the other. */
type Sides = Map<Square, number>;

/** A longer chain is not recognised, which keeps the check short. */
const MOST_SQUARES = 500;

function looksAlike(sides: Sides, grid: Grid, chances: Float64Array): boolean {
  if (sides.size > MOST_SQUARES) return false;
  const difference = (squares: Square[]): number =>
    squares.reduce((sum, square) => sum + (sides.get(square) ?? 0), 0);
  const isBlind = (square: Square): boolean =>
    sides.has(square) || chances[square] === 1 || !difference(grid.neighbours(square));
  const squares = [...sides.keys()];
  return !difference(squares) && squares.every((square) => grid.neighbours(square).every(isBlind));
}

/** A square of a coin toss that is a chain of pairs with one mine each, if there is one. */
export function findCoinToss({ grid, chances, demands }: Survey): Square | undefined {
  const partners = new Map<Square, Square[]>();
  for (const { squares } of demands) {
    if (squares.length !== 2 || rounded(chances[squares[0]]) !== 0.5) continue;
    for (const square of squares) partners.set(square, squares.concat(partners.get(square) ?? []));
  }
  for (const start of partners.keys()) {
    const sides: Sides = new Map([[start, 1]]);
    for (const [square, side] of sides) {
      for (const partner of partners.get(square)!) {
        if (!sides.has(partner)) sides.set(partner, -side);
      }
      partners.delete(square);
    }
    if (looksAlike(sides, grid, chances)) return start;
  }
}

/** Whether a square belongs to a coin toss. False if the position is too intricate to tell. */
export function* isCoinToss(
  board: readonly string[],
  mines: number,
  position: Position,
): Work<boolean> {
  const grid = gridOf(board);
  const tossed = grid.square(position);
  function* chancesIf(known: number): Work<Float64Array> {
    const knowledge = yield* seenOn(board, mines);
    knowledge.settle(tossed, known);
    yield* knowledge.deduce(SAFE);
    return yield* countChances(knowledge);
  }
  try {
    const chances = yield* mineChances(board, mines);
    if (rounded(chances[tossed]) !== 0.5) return false;
    const ifMine = yield* chancesIf(MINE);
    const ifSafe = yield* chancesIf(SAFE);
    const sides: Sides = new Map();
    ifMine.forEach((heads, square) => {
      const tails = ifSafe[square];
      if (heads ? heads === 1 && !tails : tails === 1) sides.set(square, heads - tails);
    });
    return looksAlike(sides, grid, chances);
  } catch (error) {
    if (!isPastLimit(error)) throw error;
    return false;
  }
}
