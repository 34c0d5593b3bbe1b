import type { Square } from '../board/grid.js';
import type { Work } from '../work.js';
import { contradict, fewestClues } from './proof.js';
import { seenOn } from './sources.js';

/**
 * Why no layout fits a board: numbers that clash, of which none can be spared. The list is empty if
 * the numbers fit each other, so that only a total of mines can be at fault.
 */
export function* clashingNumbers(board: readonly string[]): Work<Square[]> {
  const knowledge = yield* seenOn(board);
  const clues = yield* knowledge.clues();
  const impossible = clues.find(({ mines, squares }) => mines < 0 || mines > squares.length);
  if (impossible) return [impossible.number];
  if (!(yield* contradict(clues, false, knowledge))) return [];
  return yield* fewestClues([], clues, false, knowledge);
}
