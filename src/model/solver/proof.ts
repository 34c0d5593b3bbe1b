import type { Square } from '../board/grid.js';
import type { Work } from '../work.js';
import { MOST_PROVING_STEPS } from './effort.js';
import { cluesFrom, indexClues, layFrontier } from './frontier.js';
import type { Clue, Knowledge } from './knowledge.js';
import { NEVER } from './paths.js';

/** Whether no layout fits the clues and, if `counting`, the number of mines left. */
export function* contradict(clues: Clue[], counting: boolean, knowledge: Knowledge): Work<boolean> {
  const frontier = yield* layFrontier(clues, knowledge.effort);
  if (!frontier || !counting) return !frontier;
  const { index, end } = frontier;
  return end.before.every((ways, extra) => {
    const leftOver = knowledge.minesLeft - end.least - extra;
    return ways === NEVER || leftOver < 0 || leftOver > knowledge.unknownLeft - index.size;
  });
}

/**
 * The numbers of as few of `clues` as still contradict each other, with those `given`. Clues are
 * dropped from the end of the list, in ever shorter runs.
 */
export function* fewestClues(
  given: Clue[],
  clues: Clue[],
  counting: boolean,
  knowledge: Knowledge,
): Work<Square[]> {
  for (let run = clues.length; run; run >>= 1) {
    for (let end = clues.length; end > 0; end -= run) {
      if (knowledge.effort.steps > MOST_PROVING_STEPS) break;
      const fewer = clues.filter((_, place) => place < end - run || place >= end);
      if (yield* contradict([...given, ...fewer], counting, knowledge)) clues = fewer;
    }
  }
  return clues.map(({ number }) => number);
}

/** The numbers that rule out all but `chance`, 0 or 1, for a square; null if these clues do not. */
function* prove(
  square: Square,
  chance: number,
  clues: Clue[],
  counting: boolean,
  knowledge: Knowledge,
): Work<Square[] | null> {
  const denial = { number: square, squares: [square], mines: 1 - chance };
  if (!(yield* contradict([denial, ...clues], counting, knowledge))) return null;
  return yield* fewestClues([denial], clues, counting, knowledge);
}

export interface Proof {
  square: Square;
  numbers: Square[];
  /** The numbers are not enough without the count of mines left. */
  takesTotal: boolean;
}

/** Proves the certain square that costs least, of those for which `cost` is finite. */
export function* proveByCounting(
  knowledge: Knowledge,
  chances: Float64Array,
  cost: (square: Square) => number,
): Work<Proof | undefined> {
  const { effort } = knowledge;
  const clues = yield* knowledge.clues();
  const index = yield* indexClues(clues, effort);
  let [cheapest, lowest] = [0, Infinity];
  for (let square = 0; square < chances.length; square++) {
    if (square % 256 === 255) yield effort.progress;
    const price = cost(square);
    if (price < lowest) [cheapest, lowest] = [square, price];
  }
  if (lowest === Infinity) return undefined;

  // The mine total is the harder argument: it is used only if no square can do without it.
  const candidates = [...index.keys()].filter((square) => cost(square) < Infinity);
  for (const square of candidates.sort((a, b) => cost(a) - cost(b))) {
    const part = yield* cluesFrom(square, index, effort);
    const numbers = yield* prove(square, chances[square], part, false, knowledge);
    if (numbers) return { square, numbers, takesTotal: false };
    if (effort.steps > MOST_PROVING_STEPS) break;
  }
  const numbers = yield* prove(cheapest, chances[cheapest], clues, true, knowledge);
  return { square: cheapest, numbers: numbers!, takesTotal: knowledge.hasTotal };
}
