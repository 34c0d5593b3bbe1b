import { Field } from '../../../model/board/field.js';
import { Grid, type Square } from '../../../model/board/grid.js';
import { layoutOf, withSymbols } from '../../../model/board/layout.js';
import type { PuzzleSetup } from '../../../model/puzzle/setup.js';
import type { Finding } from '../../../model/solver/knowledge.js';
import { mineChances } from '../../../model/solver/probabilities.js';
import { seenOn } from '../../../model/solver/sources.js';
import { finish } from '../../../model/work.js';
import type { Board } from '../board.js';

/** How many numbers the simplest safe square takes at a time: one, two, or more. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const GRID = new Grid(7, 8);
const MINES = 11;
/** With fewer open squares there is nothing to search, and with fewer covered ones no risk. */
const [LEAST_OPEN, LEAST_COVERED] = [14, 18];

/** Draws a whole number from 0 to `bound` − 1. */
type Random = (bound: number) => number;

const unseeded: Random = (bound) => Math.floor(Math.random() * bound);

/** What single numbers, or pairs of them, prove at first sight. */
function findingsOn(board: Board, paired: boolean): Finding[] {
  // The solver trusts no flag, so these proven ones go to it as known mines.
  const knowledge = finish(seenOn(board.map((row) => row.replaceAll('F', 'X'))));
  return finish(knowledge.clues()).flatMap(({ number }) => knowledge.findings(number, paired));
}

/** The simplest safe square, with the position as a drill shows it. */
function simplestMove(
  board: Board,
): { square: Square; difficulty: Difficulty; position: Board } | undefined {
  const flagged = withSymbols(
    board,
    findingsOn(board, false).flatMap(({ mines }) => mines),
    () => 'F',
  );
  const [byOne, byTwo] = [false, true].map(
    (paired) => findingsOn(flagged, paired).flatMap(({ safe }) => safe)[0],
  );
  // With the flags set, an easy drill would leave nothing to work out.
  if (byOne !== undefined) return { square: byOne, difficulty: 'easy', position: board };
  if (byTwo !== undefined) return { square: byTwo, difficulty: 'medium', position: flagged };
  const symbols = board.join('');
  const square = finish(mineChances(board, MINES)).findIndex(
    (chance, at) => !chance && symbols[at] === '.',
  );
  return square < 0 ? undefined : { square, difficulty: 'hard', position: flagged };
}

/** Plays random boards by logic, until one comes to a position of this difficulty. */
export function makeDrill(difficulty: Difficulty, random = unseeded): PuzzleSetup {
  for (;;) {
    const mines = new Uint8Array(GRID.squares);
    const free = [...mines.keys()];
    for (let laid = 0; laid < MINES; laid++) mines[free.splice(random(free.length), 1)[0]] = 1;
    const field = new Field(GRID).lay(mines);
    let square = free.find((safe) => field.symbol(safe, true) === '0');
    while (square !== undefined) {
      field.play('reveal', square);
      const covered = field.safeLeft + MINES;
      if (covered < LEAST_COVERED) break;
      const move = simplestMove(field.board());
      if (move?.difficulty === difficulty && GRID.squares - covered >= LEAST_OPEN) {
        return { layout: layoutOf(GRID, mines), position: move.position, mines: MINES };
      }
      square = move?.square;
    }
  }
}
