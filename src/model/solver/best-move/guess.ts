import type { Square } from '../../board/grid.js';
import type { Work } from '../../work.js';
import { findCoinToss } from './coin-toss.js';
import { solveEndgame, type EndgameLimits } from './endgame.js';
import { lookAhead } from './look-ahead.js';
import { isWalledIn, partsOf } from './parts.js';
import { rounded, type Survey } from './survey.js';

const NARROW_SEARCH: EndgameLimits = { layouts: 5000, steps: 800_000, width: 4 };
const MOST_WALLED_IN = 40;
/** The look-ahead takes at most the squares of a window this far each way from the safest. */
const REACH = 15;

/** The part of a large position around a square, with the mines that it holds on average. */
function windowAround(centre: Square, survey: Survey): Survey {
  const { grid, chances } = survey;
  if (survey.squares.length <= (2 * REACH + 1) ** 2) return survey;
  const middle = grid.position(centre);
  const isNear = (square: Square): boolean => {
    const { row, column } = grid.position(square);
    return Math.abs(row - middle.row) <= REACH && Math.abs(column - middle.column) <= REACH;
  };
  const squares = survey.squares.filter(isNear);
  return {
    ...survey,
    squares,
    demands: survey.demands.filter((demand) => demand.squares.every(isNear)),
    mines: Math.round(squares.reduce((sum, square) => sum + rounded(chances[square]), 0)),
    // The window's own corners stand in for those of the board that it leaves out.
    corners: [squares[0], squares.at(-1)!],
  };
}

/** A good square where none is safe and the position is too large to search to the end. */
export function* guess(whole: Survey, safest: Square): Work<Square> {
  const toss = findCoinToss(whole);
  if (toss !== undefined) return toss;
  const survey = windowAround(safest, whole);
  const parts = yield* partsOf(survey);
  // A walled-in part with a fixed count of mines is a game of its own, which must be won too.
  for (const part of parts) {
    const mines = rounded(part.mines);
    if (mines % 1 || part.squares.length > MOST_WALLED_IN || !isWalledIn(part, survey)) continue;
    const endgame = yield* solveEndgame(survey, { ...part, mines }, NARROW_SEARCH);
    if (!endgame) break;
    if (endgame.square !== undefined) return endgame.square;
  }
  const endgame = yield* solveEndgame(whole, whole, NARROW_SEARCH);
  return endgame?.square ?? (yield* lookAhead(survey, parts)) ?? safest;
}
