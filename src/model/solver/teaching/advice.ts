import type { Square } from '../../board/grid.js';
import { withSymbols } from '../../board/layout.js';
import type { Work } from '../../work.js';
import { chooseMove, type Choice } from '../best-move/best-move.js';
import type { Deduction } from './deduction.js';
import { teach, type Question } from './teacher.js';

/** The steps to a safe square or, where there is none, the best guess. */
export type Advice =
  { steps: Deduction[]; guess?: never } | { steps?: never; guess: Choice; isFair?: boolean };

/** The board with the square that it was marked to start from as safe, while that is covered. */
export function withStart(board: readonly string[], start?: Square): readonly string[] {
  if (start === undefined || !'.F'.includes(board.join('')[start])) return board;
  return withSymbols(board, [start], () => '!');
}

/** The way to a safe square. `start` is the square that the board was marked to start from. */
export function* findSafe(question: Question, start?: Square): Work<Deduction[] | undefined> {
  if (withStart(question.board, start) === question.board) return yield* teach(question);
  const nothing = { numbers: [], knownMines: [], knownSafe: [] };
  return [{ argument: 'start', kind: 'safe', squares: [start!], ...nothing }];
}

/** The chance of a win is reckoned for one life, so it is left out while there are `spareLives`. */
export function* advise(
  question: Question & { mines: number; isFair?: boolean },
  start?: Square,
  spareLives = 0,
): Work<Advice> {
  const steps = yield* findSafe(question, start);
  if (steps) return { steps };
  const guess = yield* chooseMove(question.board, question.mines);
  if (question.isFair) return { guess, isFair: true };
  return { guess: spareLives ? { ...guess, winChance: null } : guess };
}
