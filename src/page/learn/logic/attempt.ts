/*
 * A player's way through one task. Only moves that logic proves are kept: any other is explained
 * and taken back, so the board never holds a wrong flag and there is always a way on.
 */
import { hint, probabilities, type MinesState, type Position } from '../../../model/index.js';
import type { LearnKey } from '../text/en.js';
import {
  isSameSquare,
  neighboursWith,
  squaresWith,
  symbolAt,
  trustingFlags,
  type Board,
} from './board.js';
import { proofOf, type Proof } from './proof.js';
import { minesIn, type Step, type Task } from './task.js';

export interface Move extends Position {
  action: 'reveal' | 'flag' | 'chord';
  state: Pick<MinesState, 'board' | 'status'>;
}

export interface Feedback {
  say: LearnKey;
  tone: 'good' | 'slip' | 'hint';
  /** The square that it is about, and that square's chance of a mine. */
  square?: Position;
  chance?: number;
  proof?: Proof;
  /** The player dug there, and it held a mine. */
  isHit?: boolean;
}

export interface Attempt {
  task: Task;
  board: Board;
  stepIndex: number;
  isDone: boolean;
  /** There has been no slip and no hint. */
  isClean: boolean;
  feedback?: Feedback;
}

/** Chances that are equal may differ by rounding. */
const TIE = 1e-9;

export function begin(task: Task): Attempt {
  return { task, board: task.position, stepIndex: 0, isDone: false, isClean: true };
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

function chancesIn({ task, board }: Attempt): (square: Position) => number {
  const chances = probabilities(trustingFlags(board), minesIn(task));
  return ({ row, column }) => chances[row][column];
}

const proofIn = (attempt: Attempt, square: Position): Proof =>
  proofOf(trustingFlags(attempt.board), minesIn(attempt.task), square, stepOf(attempt).ringed);

/** Why a move is taken back, if it is. */
function faultOf(attempt: Attempt, move: Move): Omit<Feedback, 'tone'> | undefined {
  // Every flag is proven, and so is every chord.
  if (move.action === 'chord') return undefined;
  const { given, goal } = stepOf(attempt);
  const square = { row: move.row, column: move.column };
  const isDig = move.action === 'reveal';
  if (given) return isDig && isSameSquare(given, square) ? undefined : { say: 'slipStart' };
  if (symbolAt(attempt.board, square) === 'F') return { say: 'slipUnflag' };
  const chanceOf = chancesIn(attempt);
  const chance = chanceOf(square);
  if (chance === (isDig ? 0 : 1)) return undefined;
  if (Number.isInteger(chance)) {
    return { say: isDig ? 'slipMine' : 'slipSafe', square, proof: proofIn(attempt, square) };
  }
  if (!isDig) return { say: 'slipFlag', square, chance };
  if (goal !== 'guess') {
    return { say: move.state.status === 'lost' ? 'slipUnlucky' : 'slipLucky', square, chance };
  }
  const least = Math.min(...squaresWith(attempt.board, /\./).map(chanceOf));
  return chance > least + TIE ? { say: 'slipRisky', square, chance } : undefined;
}

/** The attempt after a move. If the move is taken back, `board` is the one from before. */
export function afterMove(attempt: Attempt, move: Move): Attempt {
  const fault = faultOf(attempt, move);
  const { board, status } = move.state;
  const isHit = status === 'lost';
  if (fault) return { ...attempt, isClean: false, feedback: { ...fault, isHit, tone: 'slip' } };
  const { task, stepIndex } = attempt;
  const step = stepOf(attempt);
  const goOn = (say: LearnKey): Attempt => ({ ...attempt, board, feedback: { say, tone: 'good' } });
  const end = (feedback: Omit<Feedback, 'tone'>): Attempt => ({
    ...attempt,
    board: isHit ? attempt.board : board,
    isDone: true,
    feedback: { ...feedback, tone: 'good' },
  });

  if (typeof step.goal === 'string') {
    if (move.action === 'flag') return goOn('rightMine');
    const square = squaresWith(attempt.board, /\./).find((covered) =>
      move.action === 'chord'
        ? symbolAt(board, covered) !== '.' && !chancesIn(attempt)(covered)
        : isSameSquare(covered, move),
    )!;
    if (step.goal === 'safe')
      return end({ say: 'proven', square, proof: proofIn(attempt, square) });
    const chance = chancesIn(attempt)(square);
    return end({ say: isHit ? 'guessUnlucky' : 'guessRight', square, chance, isHit });
  }
  const next = task.steps.findIndex((each) => squaresLeft(each, board).length);
  if (next < 0 || status === 'won') return end({ say: task.praise ?? 'solved' });
  if (next > stepIndex) return { ...attempt, board, stepIndex: next, feedback: undefined };
  return goOn(move.action === 'flag' ? 'rightMine' : 'rightSafe');
}

/** Certain mines beside the numbers that prove a square. Flagging one may be a simpler step. */
function minesOnTheWay(attempt: Attempt, square: Position): Position[] {
  const chanceOf = chancesIn(attempt);
  return proofIn(attempt, square)
    .numbers.flatMap((number) => neighboursWith(attempt.board, number, /\./))
    .filter((near) => chanceOf(near) === 1);
}

/** The first press shows the numbers behind the simplest move, and the second names that move. */
export function afterHint(attempt: Attempt): Attempt {
  const { task, board } = attempt;
  const step = stepOf(attempt);
  const tell = (feedback: Omit<Feedback, 'tone'>): Attempt => ({
    ...attempt,
    isClean: false,
    feedback: { ...feedback, tone: 'hint' },
  });
  if (step.given) return tell({ say: 'hintDig', square: step.given });
  const chanceOf = chancesIn(attempt);
  const { row, column } = hint(trustingFlags(board), minesIn(task));
  const simplest = { row, column };
  if (step.goal === 'guess') {
    return tell({ say: 'hintSafest', square: simplest, chance: chanceOf(simplest) });
  }
  const certain = squaresLeft(step, board).filter((square) => Number.isInteger(chanceOf(square)));
  const [{ square, proof }] = (
    certain.length ? certain : [simplest, ...minesOnTheWay(attempt, simplest)]
  )
    .map((square) => ({ square, proof: proofIn(attempt, square) }))
    .sort((a, b) => weightOf(a.proof) - weightOf(b.proof));
  if (attempt.feedback?.tone !== 'hint' && proof.numbers.length) {
    return tell({ say: 'hintNumbers', proof });
  }
  return tell({ say: proof.isMine ? 'hintMark' : 'hintDig', square, proof });
}

/** Counting the mines left is harder to see than any few numbers. */
const weightOf = ({ numbers, needsTotal }: Proof): number => numbers.length + (needsTotal ? 9 : 0);
