import type { Work } from '../../work.js';
import { cluesFrom, indexClues, type ClueIndex } from '../frontier.js';
import type { Clue, Knowledge } from '../knowledge.js';

/** A position in which no two numbers prove anything more. */
export interface Scene {
  knowledge: Knowledge;
  /** The board in one string. */
  symbols: string;
  index: ClueIndex;
  /** Those that share squares stand close together. */
  clues: Clue[];
}

export function* sceneOf(knowledge: Knowledge, symbols: string): Work<Scene> {
  const { effort } = knowledge;
  const index = yield* indexClues(yield* knowledge.clues(), effort);
  const clues = new Set<Clue>();
  for (const [square, [first]] of index) {
    if (!clues.has(first))
      for (const clue of yield* cluesFrom(square, index, effort)) clues.add(clue);
  }
  return { knowledge, symbols, index, clues: [...clues] };
}
