/*
 * A player's way through one task. `Puzzle` judges each dig. A lesson adds its steps, a first square
 * that is given and the safest guess. Its flags must be proven too, so there is always a way on.
 */
import type { Square } from '../../../model/board/grid.js';
import { countMines } from '../../../model/board/layout.js';
import { CHANCE_TOLERANCE } from '../../../model/chance.js';
import { Puzzle } from '../../../model/puzzle/puzzle.js';
import type { Deduction } from '../../../model/solver/teaching/deduction.js';
import type { LearnKey } from '../text/en.js';
import { squaresWith, type Board } from '../board.js';
import type { Step, Task } from './lessons.js';

export interface Feedback {
  /** Missing from a hint that the steps give by themselves. */
  say?: LearnKey;
  tone: 'good' | 'slip' | 'hint';
  /** The square that it is about, and that square's chance of a mine. */
  square?: Square;
  chance?: number;
  /** They prove the square. */
  steps?: Deduction[];
  /** How often Hint has been pressed again for these steps. */
  presses?: number;
  /** The player dug there, and it held a mine. */
  isHit?: boolean;
}

export interface Attempt {
  task: Task;
  board: Board;
  step: Step;
  isDone?: boolean;
  feedback?: Feedback;
}

export const begin = (task: Task): Attempt => ({ task, board: task.position, step: task.steps[0] });

export const stillCovered = (squares: Square[], board: Board): Square[] =>
  squares.filter((square) => board.join('')[square] === '.');

export const isWon = ({ task, board }: Attempt): boolean =>
  squaresWith(board, '.F').length === countMines(task.layout);

/** Mines come first, as they do in the lessons' words. */
const squaresLeft = ({ flag, dig }: Step, board: Board): Square[] =>
  stillCovered([...flag, ...dig], board);

const puzzleOf = ({ task: { layout }, board }: Attempt): Puzzle =>
  new Puzzle({ position: board, layout, mines: countMines(layout) }, 'all');

/** The ringed numbers are looked at first. */
const proofOf = (attempt: Attempt, square: Square): Deduction[] =>
  puzzleOf(attempt).proof(attempt.step.ringed?.[0] ?? square, square);

function safestIn({ board, chances }: Puzzle): { square: Square; chance: number } {
  const covered = squaresWith(board, '.');
  const square = covered.reduce((best, next) => (chances[next] < chances[best] ? next : best));
  return { square, chance: chances[square] };
}

function slip(attempt: Attempt, feedback: Omit<Feedback, 'tone'>): Attempt {
  return { ...attempt, feedback: { ...feedback, tone: 'slip' } };
}

function keep(before: Attempt, { board }: Puzzle, say: LearnKey): Attempt {
  const attempt = { ...before, board };
  const { task } = attempt;
  const step = task.steps.find((each) => each.isGuess || squaresLeft(each, board).length);
  if (!step || isWon(attempt)) {
    return { ...attempt, isDone: true, feedback: { say: task.praise ?? 'solved', tone: 'good' } };
  }
  return { ...attempt, step, feedback: step === before.step ? { say, tone: 'good' } : undefined };
}

export function afterFlag(attempt: Attempt, square: Square): Attempt {
  const puzzle = puzzleOf(attempt);
  const symbol = puzzle.toggleFlag(square);
  const chance = puzzle.chances[square];
  if (!symbol) return attempt;
  if (attempt.step.given !== undefined) return slip(attempt, { say: 'slipStart' });
  if (symbol !== 'F') return slip(attempt, { say: 'slipUnflag' });
  if (chance === 1) return keep(attempt, puzzle, 'rightMine');
  if (chance) return slip(attempt, { say: 'slipFlag', square, chance });
  return slip(attempt, { say: 'slipSafe', square, steps: proofOf(attempt, square) });
}

/** A dig, or on a number a chord. */
export function afterDig(attempt: Attempt, square: Square): Attempt {
  const { task, step } = attempt;
  const puzzle = puzzleOf(attempt);
  if (square === step.given) {
    puzzle.open([square]);
    return keep(attempt, puzzle, 'rightSafe');
  }
  const outcome = puzzle.reveal(square) ?? puzzle.chord(square);
  if (!outcome) return attempt;
  if (step.given !== undefined) return slip(attempt, { say: 'slipStart' });
  if (outcome.kind === 'kept') return keep(attempt, puzzle, 'rightSafe');
  if (outcome.kind === 'mine') {
    return slip(attempt, { say: 'slipMine', square, steps: proofOf(attempt, square) });
  }
  const isHit = task.layout.join('')[square] === 'X';
  const guess = { square, chance: puzzle.chances[square], isHit };
  if (!step.isGuess) return slip(attempt, { ...guess, say: isHit ? 'slipUnlucky' : 'slipLucky' });
  const isRisky = guess.chance > safestIn(puzzle).chance + CHANCE_TOLERANCE;
  if (isRisky) return slip(attempt, { ...guess, say: 'slipRisky' });
  if (!isHit) puzzle.open([square]);
  const feedback: Feedback = { ...guess, say: isHit ? 'guessUnlucky' : 'guessRight', tone: 'good' };
  return { ...attempt, board: puzzle.board, isDone: true, feedback };
}

function nextHint(attempt: Attempt): Omit<Feedback, 'tone'> {
  const { board, step, feedback } = attempt;
  if (step.given !== undefined) return { say: 'hintDig', square: step.given };
  if (step.isGuess) return { say: 'hintSafest', ...safestIn(puzzleOf(attempt)) };
  if (feedback?.tone === 'hint') return { ...feedback, presses: feedback.presses! + 1 };
  const numbersIn = (steps: Deduction[]): number => steps.flatMap(({ numbers }) => numbers).length;
  const [steps = puzzleOf(attempt).proof(step.ringed?.[0] ?? 0)] = squaresLeft(step, board)
    .map((square) => proofOf(attempt, square))
    .filter((proof) => !!proof)
    .sort((a, b) => numbersIn(a) - numbersIn(b));
  return { steps, presses: 0 };
}

/** Each press gives more of the shortest proof of a square that the step asks for. */
export function afterHint(attempt: Attempt): Attempt {
  return { ...attempt, feedback: { ...nextHint(attempt), tone: 'hint' } };
}
