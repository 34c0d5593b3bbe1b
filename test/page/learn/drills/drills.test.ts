import { expect } from '@open-wc/testing';
import { probabilities } from '../../../../src/model/index.js';
import { withSymbols } from '../../../../src/model/board/layout.js';
import { Puzzle } from '../../../../src/model/puzzle/puzzle.js';
import { seededRandom } from '../../../../src/model/random.js';
import { mineChances } from '../../../../src/model/solver/probabilities.js';
import { finish } from '../../../../src/model/work.js';
import type { Board } from '../../../../src/page/learn/board.js';
import { DIFFICULTIES, makeDrill } from '../../../../src/page/learn/drills/drills.js';
import { placesWith } from '../places.js';

const distance = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
const withSymbol = (board, places, symbol) =>
  withSymbols(
    board,
    places.map(({ row, column }) => row * 8 + column),
    () => symbol,
  );

function solves(drill, squareIn) {
  const puzzle = new Puzzle(drill, 'one');
  puzzle.reveal(squareIn(puzzle));
  return puzzle.state.status === 'solved';
}

/** Whether some one number, or two, prove a square safe with all the others unseen. */
function hasSafeSquareBy(count: 1 | 2, board: Board): boolean {
  const numbers = placesWith(board, /[1-8]/);
  return numbers.some((a, index) =>
    numbers.slice(index).some((b) => {
      if (distance(a, b) > (count === 1 ? 0 : 2)) return false;
      const others = numbers.filter((number) => number !== a && number !== b);
      const chances = finish(mineChances(withSymbol(board, others, '!')));
      return placesWith(board, /\./).some(({ row, column }) => !chances[row * 8 + column]);
    }),
  );
}

for (const difficulty of DIFFICULTIES) {
  describe(`${difficulty} drills`, () => {
    const drills = Array.from({ length: 25 }, (_, seed) =>
      makeDrill(difficulty, seededRandom(seed)),
    );

    it('differ from each other', () => {
      expect(new Set(drills.map(({ position }) => position.join())).size).to.equal(drills.length);
    });

    it('call a dig proven just when its square is certainly safe', () => {
      for (const task of drills) {
        const chances = probabilities(task.position, task.mines);
        const covered = placesWith(task.position, /\./);
        const proven = covered.filter((square) => solves(task, ({ grid }) => grid.square(square)));
        expect(proven).to.eql(covered.filter(({ row, column }) => !chances[row][column]));
        expect(proven).not.to.be.empty;
        for (const { row, column } of placesWith(task.position, /F/)) {
          expect(chances[row][column]).to.equal(1);
        }
      }
    });

    it('can be solved by following their hints', () => {
      for (const task of drills)
        expect(solves(task, (puzzle) => puzzle.hint(0).at(-1).squares[0])).to.be.true;
    });

    it('take as many numbers at a time as their name says', () => {
      for (const task of drills) {
        const chances = probabilities(task.position, task.mines);
        const mines = placesWith(task.position, /\./).filter(
          ({ row, column }) => chances[row][column] === 1,
        );
        // An easy drill leaves its flags to the player.
        const board =
          difficulty === 'easy'
            ? withSymbol(task.position, mines, 'X')
            : task.position.map((row) => row.replaceAll('F', 'X'));
        expect(hasSafeSquareBy(1, board)).to.equal(difficulty === 'easy');
        expect(hasSafeSquareBy(2, board)).to.equal(difficulty !== 'hard');
      }
    });
  });
}
