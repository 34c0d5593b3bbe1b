/*
 * When no square is safe, the first of these methods that is within its limits chooses.
 * 1. Search to the end, if few layouts are left. Only this gives a `winChance`.
 * 2. Take a coin toss, which has to be guessed some time.
 * 3. Search a walled-in group narrowly, trying only the safest squares for each guess.
 * 4. Search the whole board narrowly, which copes with more layouts than the full search.
 * 5. Look ahead.
 * The last resort is the safest square.
 *
 * Limits count steps, and scores are rounded before they are compared, so every engine chooses the
 * same square.
 */
import type { Square } from '../../board/grid.js';
import type { Position } from '../../position.js';
import { finish, type Work } from '../../work.js';
import { checkPosition } from '../check-position.js';
import { SAFE } from '../knowledge.js';
import { countChances } from '../probabilities.js';
import { isPastLimit, refuse } from '../problems.js';
import { seenOn } from '../sources.js';
import { isCoinToss } from './coin-toss.js';
import { solveEndgame, type EndgameLimits } from './endgame.js';
import { guess } from './guess.js';
import { isCovered, rounded, surveyOf } from './survey.js';

export { isCoinToss };

export interface BestMove extends Position {
  /** The chance of a mine on this square. */
  chance: number;
  /** The exact chance of winning with best play, or null where it is not known exactly. */
  winChance: number | null;
}

export interface Choice extends BestMove {
  /** The lowest chance of any covered square. It equals `chance` if none is safer. */
  safest: number;
  /** Whether the square belongs to a coin toss that no later move could settle. */
  isToss: boolean;
}

const FEW_SQUARES = 16;
const SEARCH_ON_FEW_SQUARES: EndgameLimits = { layouts: 5000, steps: 1_000_000 };
const SEARCH: EndgameLimits = { layouts: 1000, steps: 300_000 };
/** With a safe square in hand, a search can add only the chance of winning. */
const SHORT_SEARCH: EndgameLimits = { layouts: 200, steps: 10_000 };

/** The square that wins most often, with what a hint says of it. Some layout must fit. */
export function* chooseMove(board: readonly string[], mines: number): Work<Choice> {
  const symbols = board.join('');
  const knowledge = yield* seenOn(board, mines);
  const { grid, known } = knowledge;
  const safeChoice = (square: Square, winChance: number | null): Choice => ({
    ...grid.position(square),
    chance: 0,
    winChance,
    safest: 0,
    isToss: false,
  });
  let chances: Float64Array;
  try {
    yield* knowledge.deduce(SAFE);
    chances = yield* countChances(knowledge);
  } catch (error) {
    // A position too intricate to count may still have a square that is plainly safe.
    if (!isPastLimit(error)) throw error;
    const safe = known.findIndex((state, square) => state === SAFE && isCovered(symbols[square]));
    if (safe < 0) throw error;
    return safeChoice(safe, null);
  }

  const survey = surveyOf(symbols, knowledge, chances);
  const { safe, squares } = survey;
  if (!safe.length && !squares.length) throw refuse('nothingToOpen');
  const usual = safe.length ? SHORT_SEARCH : SEARCH;
  const limits = squares.length > FEW_SQUARES ? usual : SEARCH_ON_FEW_SQUARES;
  const endgame = yield* solveEndgame(survey, survey, limits);
  const winChance = endgame?.winChance ?? null;
  if (safe.length) return safeChoice(safe[0], winChance);

  const isSafer = (one: Square, other: Square): boolean =>
    rounded(chances[one]) < rounded(chances[other]);
  const safest = squares.reduce((best, next) => (isSafer(next, best) ? next : best));
  const square = endgame ? (endgame.square ?? safest) : yield* guess(survey, safest);
  const position = grid.position(square);
  const chance = chances[square];
  return {
    ...position,
    chance,
    winChance,
    safest: chances[isSafer(safest, square) ? safest : square],
    isToss: rounded(chance) === 0.5 && (yield* isCoinToss(board, mines, position)),
  };
}

/** The square to open on `state.board` that wins most often. A safe square comes first. */
export function bestMove(board: readonly string[], mines: number): BestMove {
  checkPosition(board, mines);
  const { row, column, chance, winChance } = finish(chooseMove(board, mines));
  return { row, column, chance, winChance };
}
