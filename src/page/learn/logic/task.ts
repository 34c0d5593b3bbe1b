import type { Layout } from '../../../model/board/layout.js';
import type { Position } from '../../../model/index.js';
import type { LearnKey } from '../text/en.js';
import type { Board } from './board.js';

export interface Step {
  say: LearnKey;
  /** Squares to dig and flag, or the safest guess. */
  goal: { dig: Position[]; flag: Position[] } | 'guess';
  /** The numbers that the words are about. */
  ringed?: Position[];
  /** The squares that the words call A, B, C and so on. */
  lettered?: Position[];
  /** A square that is given as safe, where nothing proves it. */
  given?: Position;
}

/** One board, and what to do on it. Each flag in `position` is proven by the numbers. */
export interface Task {
  layout: Layout;
  position: Board;
  steps: Step[];
  /** Said when the last step is done. */
  praise?: LearnKey;
}
