import type { Work } from '../work.js';
import { layFrontier } from './frontier.js';
import type { Clue, Knowledge } from './knowledge.js';
import { NEVER } from './paths.js';

/** Past this many steps a proof is left as long as it is: it is true all the same. */
const MOST_SHORTENING_STEPS = 2_000_000;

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

/** Drops clues that are not needed to contradict `denial`: last first, in ever shorter runs. */
export function* shorten(
  clues: Clue[],
  denial: Clue,
  counting: boolean,
  knowledge: Knowledge,
): Work<Clue[]> {
  const { effort } = knowledge;
  const lastStep = effort.steps + MOST_SHORTENING_STEPS;
  for (let run = clues.length; run; run >>= 1) {
    for (let end = clues.length; end > 0 && effort.steps < lastStep; end -= run) {
      const fewer = clues.filter((_, place) => place < end - run || place >= end);
      if (yield* contradict([denial, ...fewer], counting, knowledge)) clues = fewer;
    }
  }
  return clues;
}
