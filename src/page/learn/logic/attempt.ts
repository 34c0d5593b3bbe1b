/*
 * A player's way through one task. Only moves that logic proves are kept: any other is explained
 * and taken back, so the board never holds a wrong flag and there is always a way on.
 */
import { Field } from '../../../model/board/field.js';
import type { Square } from '../../../model/board/grid.js';
import { countMines, gridOf, minesOf } from '../../../model/board/layout.js';
import type { ActionKind } from '../../../model/board/action.js';
import type { Position } from '../../../model/position.js';
import { mineChances } from '../../../model/solver/probabilities.js';
import type { Deduction } from '../../../model/solver/teaching/deduction.js';
import { teach } from '../../../model/solver/teaching/teacher.js';
import { finish } from '../../../model/work.js';
import type { LearnKey } from '../text/en.js';
import { isSameSquare, symbolAt, type Board } from './board.js';
import type { Step, Task } from './task.js';

export interface Move extends Position {
  action: ActionKind;
}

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
  stepIndex: number;
  isDone: boolean;
  feedback?: Feedback;
}

/** Chances that are equal may differ by rounding. */
const TIE = 1e-9;

export function begin(task: Task): Attempt {
  return { task, board: task.position, stepIndex: 0, isDone: false };
}

export const stepOf = ({ task, stepIndex }: Attempt): Step => task.steps[stepIndex];

/** What a step still asks for. One that takes any square names none. */
export function leftToDo({ goal }: Step, board: Board): { dig: Position[]; flag: Position[] } {
  if (typeof goal === 'string') return { dig: [], flag: [] };
  const isCovered = (square: Position): boolean => symbolAt(board, square) === '.';
  return { dig: goal.dig.filter(isCovered), flag: goal.flag.filter(isCovered) };
}

/** Mines come first, as they do in the lessons' words. */
function squaresLeft(step: Step, board: Board): Position[] {
  const { dig, flag } = leftToDo(step, board);
  return [...flag, ...dig];
}

const chancesIn = ({ task, board }: Attempt): Float64Array =>
  finish(mineChances(board, countMines(task.layout)));

/** Without a square, the steps lead to any safe one. The ringed numbers are looked at first. */
function proofIn(attempt: Attempt, square?: Square): Deduction[] | undefined {
  const { board, task } = attempt;
  const [ringed] = stepOf(attempt).ringed ?? [];
  const near = ringed ? gridOf(board).square(ringed) : (square ?? 0);
  return finish(teach({ board, mines: countMines(task.layout), near, square }));
}

function safestIn(attempt: Attempt): { square: Square; chance: number } {
  const symbols = attempt.board.join('');
  const risks = chancesIn(attempt).map((chance, at) => (symbols[at] === '.' ? chance : Infinity));
  const chance = Math.min(...risks);
  return { square: risks.indexOf(chance), chance };
}

/** Why a move is taken back, if it is. */
function faultOf(attempt: Attempt, move: Move, isHit: boolean): Omit<Feedback, 'tone'> | undefined {
  // Every flag is proven, and so is every chord.
  if (move.action === 'chord') return undefined;
  const { given, goal } = stepOf(attempt);
  const square = gridOf(attempt.board).square(move);
  const isDig = move.action === 'reveal';
  if (given) return isDig && isSameSquare(given, move) ? undefined : { say: 'slipStart' };
  if (symbolAt(attempt.board, move) === 'F') return { say: 'slipUnflag' };
  const chance = chancesIn(attempt)[square];
  if (chance === (isDig ? 0 : 1)) return undefined;
  if (Number.isInteger(chance)) {
    return { say: isDig ? 'slipMine' : 'slipSafe', square, steps: proofIn(attempt, square) };
  }
  if (!isDig) return { say: 'slipFlag', square, chance };
  if (goal !== 'guess') return { say: isHit ? 'slipUnlucky' : 'slipLucky', square, chance };
  return chance > safestIn(attempt).chance + TIE ? { say: 'slipRisky', square, chance } : undefined;
}

/** The attempt after a move. If the move is taken back, `board` is the one from before. */
export function afterMove(attempt: Attempt, move: Move): Attempt {
  const { task, stepIndex } = attempt;
  const grid = gridOf(task.layout);
  const square = grid.square(move);
  const field = new Field(grid).lay(minesOf(task.layout)).arrange(attempt.board);
  if (!field.play(move.action, square).length) return attempt;
  const isHit = field.lost;
  const fault = faultOf(attempt, move, isHit);
  if (fault) return { ...attempt, feedback: { ...fault, isHit, tone: 'slip' } };
  const board = isHit ? attempt.board : field.board();
  const praise = (feedback: Omit<Feedback, 'tone'>, isDone = false): Attempt => ({
    ...{ ...attempt, board, isDone },
    feedback: { ...feedback, tone: 'good' },
  });

  if (stepOf(attempt).goal === 'guess') {
    if (move.action !== 'reveal') return praise({ say: 'rightMine' });
    const chance = chancesIn(attempt)[square];
    return praise({ say: isHit ? 'guessUnlucky' : 'guessRight', square, chance, isHit }, true);
  }
  const next = task.steps.findIndex((each) => squaresLeft(each, board).length);
  if (next < 0 || field.won) return praise({ say: task.praise ?? 'solved' }, true);
  if (next > stepIndex) return { ...attempt, board, stepIndex: next, feedback: undefined };
  return praise({ say: move.action === 'flag' ? 'rightMine' : 'rightSafe' });
}

/** Each press gives more of the shortest proof of a square that the step asks for. */
export function afterHint(attempt: Attempt): Attempt {
  const { board, feedback } = attempt;
  const [step, grid] = [stepOf(attempt), gridOf(board)];
  const tell = (hint: Omit<Feedback, 'tone'>): Attempt => ({
    ...attempt,
    feedback: { ...hint, tone: 'hint' },
  });
  if (step.given) return tell({ say: 'hintDig', square: grid.square(step.given) });
  if (step.goal === 'guess') return tell({ say: 'hintSafest', ...safestIn(attempt) });
  if (feedback?.tone === 'hint') return tell({ ...feedback, presses: feedback.presses! + 1 });
  const numbersIn = (steps: Deduction[]): number => steps.flatMap(({ numbers }) => numbers).length;
  const [steps = proofIn(attempt)] = squaresLeft(step, board)
    .map((square) => proofIn(attempt, grid.square(square)))
    .filter((proof) => !!proof)
    .sort((a, b) => numbersIn(a) - numbersIn(b));
  return tell({ steps, presses: 0 });
}
