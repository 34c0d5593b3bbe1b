import { hint, Minesweeper, type Position } from '../../../model/index.js';
import {
  neighboursWith,
  squaresWith,
  symbolAt,
  trustingFlags,
  withSymbol,
  type Board,
} from './board.js';
import { withAnyTotal } from './proof.js';
import type { Task } from './task.js';

/** How many numbers the simplest safe square takes at a time: one, two, or more. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const [ROWS, COLUMNS, MINES] = [7, 8, 11];
/** With fewer open squares there is nothing to search, and with fewer covered ones no risk. */
const [LEAST_OPEN, LEAST_COVERED] = [14, 18];

/** Draws a whole number from 0 to `bound` − 1. */
type Random = (bound: number) => number;

const unseeded: Random = (bound) => Math.floor(Math.random() * bound);

function randomLayout(random: Random): string[] {
  const blank = Array<string>(ROWS).fill('.'.repeat(COLUMNS));
  const free = squaresWith(blank, /\./);
  const draw = (): Position => free.splice(random(free.length), 1)[0];
  return withSymbol(blank, Array.from({ length: MINES }, draw), 'X');
}

/** The covered neighbours of each number that has just as many neighbours of some kind. */
function besideNumbersOf(board: Board, kind: RegExp): Position[] {
  return squaresWith(board, /[1-8]/)
    .filter((number) => neighboursWith(board, number, kind).length === +symbolAt(board, number))
    .flatMap((number) => neighboursWith(board, number, /\./));
}

/** The simplest safe square, with the position as a drill shows it. */
function simplestMove(
  board: Board,
): { square: Position; difficulty: Difficulty; position: Board } | undefined {
  const flagged = withSymbol(board, besideNumbersOf(board, /\./), 'F');
  const [square] = besideNumbersOf(flagged, /F/);
  // With the flags set, an easy drill would leave nothing to work out.
  if (square) return { square, difficulty: 'easy', position: board };
  const known = trustingFlags(flagged);
  const byNumbers = hint(...withAnyTotal(known));
  const step = byNumbers.kind === 'safe' ? byNumbers : hint(known, MINES);
  if (step.kind !== 'safe') return undefined;
  const isPair = step === byNumbers && step.because.length === 2;
  return { square: step, difficulty: isPair ? 'medium' : 'hard', position: flagged };
}

/** Plays random boards by logic, until one comes to a position of this difficulty. */
export function makeDrill(difficulty: Difficulty, random = unseeded): Task {
  for (;;) {
    const layout = randomLayout(random);
    const game = new Minesweeper({ layout });
    let square: Position | undefined = squaresWith(layout, /\./).find(
      (safe) => !neighboursWith(layout, safe, /X/).length,
    );
    while (square) {
      game.reveal(square.row, square.column);
      const { board } = game.state;
      const covered = squaresWith(board, /\./).length;
      if (covered < LEAST_COVERED) break;
      const move = simplestMove(board);
      if (move?.difficulty === difficulty && ROWS * COLUMNS - covered >= LEAST_OPEN) {
        return {
          layout,
          position: move.position,
          steps: [{ say: `${difficulty}Task`, goal: 'safe' }],
        };
      }
      square = move?.square;
    }
  }
}
