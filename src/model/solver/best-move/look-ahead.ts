/*
 * Compares the squares that are nearly as safe as the safest. For each number that a square may
 * show, the position that would follow is given a worth. The square's score is its chance of being
 * safe times the mean worth. If the best scores are close, those squares are weighed again, one
 * move deeper. Past the limit of work, the best square so far is taken.
 */
import type { Square } from '../../board/grid.js';
import type { Work } from '../../work.js';
import { Foresight } from './foresight.js';
import { suppose, type Prospect } from './prospect.js';
import { isUndecided, rounded, type Region, type Survey } from './survey.js';
import { tossBonuses } from './toss-risk.js';

interface Guess {
  square: Square;
  /** Its chance of being safe, with the bonus for coin tosses. */
  safety: number;
  /** How many of its undecided neighbours no number touches. */
  inland: number;
  score: number;
}

/** Each round weighs, this deep, so many guesses that are within a share of the best so far. */
const ROUNDS = [
  { depth: 0, most: 28, within: 0.85 },
  { depth: 1, most: 3, within: 0.98 },
];
const MOST_STEPS = 600_000;

/** Of the squares that no number touches, only those with few like neighbours can tell much. */
function guessesOn(
  { grid, squares, demands, chances, effort }: Survey,
  { around }: Foresight,
  bonuses: Map<Square, number>,
): Guess[] {
  effort.steps += 8 * squares.length;
  const frontier = new Set(demands.flatMap((demand) => demand.squares));
  const guesses: Guess[] = [];
  const kindsFarOut = new Set<number>();
  for (const square of squares) {
    const neighbours = around.get(square)!;
    // At the rim of a window, a square would pass for one on the edge of the board.
    if (grid.neighbours(square).some((near) => isUndecided(chances[near]) && !around.has(near)))
      continue;
    const inland = neighbours.filter((near) => !frontier.has(near)).length;
    if (!frontier.has(square) && !bonuses.has(square)) {
      const isFarOut = inland === neighbours.length;
      if (isFarOut ? inland > 5 || kindsFarOut.has(inland) : inland > 4) continue;
      if (isFarOut) kindsFarOut.add(inland);
    }
    const safety = rounded((1 - chances[square]) * (bonuses.get(square) ?? 1));
    guesses.push({ square, safety, inland, score: safety });
  }
  return guesses;
}

/** The guess with the best outlook, or nothing if the position is too intricate to weigh any. */
export function* lookAhead(survey: Survey, parts: Region[]): Work<Square | undefined> {
  const { squares, mines, effort } = survey;
  const lastStep = effort.steps + MOST_STEPS;
  let prospect: Prospect | undefined = { parts: [], inland: squares.length, mines };
  for (const { demands } of parts) {
    prospect = suppose(prospect, demands, effort)?.[0];
    if (!prospect) return;
    if (effort.spend(1)) yield effort.progress;
  }
  yield effort.progress;
  const foresight = new Foresight(survey);
  yield effort.progress;
  const bonuses = yield* tossBonuses(survey, prospect, lastStep - MOST_STEPS / 2);
  const byScore = (a: Guess, b: Guess): number => b.score - a.score || a.inland - b.inland;
  let guesses = guessesOn(survey, foresight, bonuses).sort(byScore);
  for (const { depth, most, within } of ROUNDS) {
    const contenders = guesses.filter(({ score }) => score >= within * guesses[0].score);
    if (contenders.length < 2) break;
    guesses = [];
    for (const guess of contenders.slice(0, most)) {
      const { mean, numbers } = yield* foresight.afterOpening(prospect, guess.square, depth);
      // A square that can show just one number tells nothing.
      guess.score = rounded(guess.safety * mean * (numbers > 1 ? 1 : 0.5));
      guesses.push(guess);
      if (effort.steps > lastStep) break;
    }
    guesses.sort(byScore);
  }
  return guesses[0]?.score ? guesses[0].square : undefined;
}
