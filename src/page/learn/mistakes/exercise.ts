import type { Square } from '../../../model/board/grid.js';
import { withSymbols } from '../../../model/board/layout.js';
import { chancesOnce, mineChances } from '../../../model/solver/probabilities.js';
import type { Deduction } from '../../../model/solver/teaching/deduction.js';
import { teach } from '../../../model/solver/teaching/teacher.js';
import type { Work } from '../../../model/work.js';
import type { Board } from '../board.js';
import { EXCERPT_SIDE, excerptAround } from './excerpt.js';

/** Expert's size. A larger position that no excerpt proves is no exercise. */
export const MOST_SQUARES = 480;

/** A position with a square that logic proves safe. */
export interface Exercise {
  position: Board;
  /** Left out where the mines in an excerpt could not be counted. */
  mines?: number;
  isExcerpt: boolean;
  /** The id of the lesson on the pattern that its proof takes. */
  lesson?: string;
}

/** An exercise, and the safe square nearest the slip, on the whole board. */
export interface Posed {
  exercise: Exercise;
  answer: Square;
}

function lessonFor(steps: Deduction[]): string | undefined {
  const name = steps.findLast(({ pattern }) => pattern)?.pattern!.name;
  if (name) return name === '2-1' ? '1-2' : name;
  return steps.some(({ argument }) => argument === 'total') ? 'count' : undefined;
}

/** Makes an exercise of what a player saw before opening `played`, if a square was safe. */
export function* pose(seen: Board, mines: number, played: Square): Work<Posed | undefined> {
  const count = chancesOnce(seen, mines);
  const chances = yield* count();
  const symbols = seen.join('');
  const covered = [...chances.keys()].filter((square) => '.F'.includes(symbols[square]));
  if (chances[played] === 0 || covered.every((square) => chances[square])) return undefined;

  const isMine = chances[played] === 1;
  const certain = covered.filter((square) => chances[square] === 1 && square !== played);
  const bare = seen.map((row) => row.replaceAll('F', '.').replaceAll('*', 'X'));
  const showing = (squares: Square[]): Board => withSymbols(bare, squares, () => 'X');
  const board = showing(certain.filter((square) => symbols[square] === 'F'));
  const question = { board, mines, chances: count, near: played };
  const toSafe = yield* teach(question);
  if (!toSafe) return undefined;
  const toMine = (isMine && (yield* teach({ ...question, square: played }))) || [];
  const { squares, numbers } = toSafe.at(-1)!;
  const lesson = lessonFor(toMine) ?? lessonFor(toSafe);
  const posed = (position: Board, total?: number): Posed => ({
    exercise: { position, mines: total, isExcerpt: position !== board, lesson },
    answer: squares[0],
  });
  if (Math.max(seen.length, seen[0].length) <= EXCERPT_SIDE) return posed(board, mines);

  const proof = [...squares, ...numbers];
  // Best is a part that holds the slip too. Mines that were proven far away are given if need be.
  for (const focus of [[played, ...proof], [played], proof]) {
    for (const source of [board, showing(certain)]) {
      const { position, place } = excerptAround(source, focus);
      const beyond = [...chances].filter((_, square) => place(square) === undefined);
      const isCounted = beyond.every((chance) => chance === 0 || chance === 1);
      const total = isCounted ? mines - beyond.filter(Boolean).length : undefined;
      const within = yield* mineChances(position, total);
      const hasSafe = [...position.join('')].some((symbol, at) => symbol === '.' && !within[at]);
      const slip = place(played);
      const showsSlip = slip !== undefined && (!isMine || within[slip] === 1);
      if (hasSafe && (showsSlip || focus === proof)) return posed(position, total);
    }
  }
  return chances.length <= MOST_SQUARES ? posed(board, mines) : undefined;
}
