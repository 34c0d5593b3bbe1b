import { expect } from '@open-wc/testing';
import { probabilities } from '../../../src/model/index.js';
import { seededRandom } from '../../../src/model/random.js';
import { begin } from '../../../src/page/learn/logic/attempt.js';
import {
  distance,
  squaresWith,
  trustingFlags,
  withSymbol,
  type Board,
} from '../../../src/page/learn/logic/board.js';
import { DIFFICULTIES, makeDrill } from '../../../src/page/learn/logic/drills.js';
import { withAnyTotal } from '../../../src/page/learn/logic/proof.js';
import { minesIn } from '../../../src/page/learn/logic/task.js';
import { followHints, play } from './play.js';

/** Whether some one number, or two, prove a square safe with all the others unseen. */
function hasSafeSquareBy(count: 1 | 2, board: Board): boolean {
  const numbers = squaresWith(board, /[1-8]/);
  return numbers.some((a, index) =>
    numbers.slice(index).some((b) => {
      if (distance(a, b) > (count === 1 ? 0 : 2)) return false;
      const others = numbers.filter((number) => number !== a && number !== b);
      const chances = probabilities(...withAnyTotal(withSymbol(board, others, '!')));
      return squaresWith(board, /\./).some(({ row, column }) => !chances[row][column]);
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
        const chances = probabilities(task.position, minesIn(task));
        const covered = squaresWith(task.position, /\./);
        const proven = covered.filter((square) => play(begin(task), 'reveal', square).isDone);
        expect(proven).to.eql(covered.filter(({ row, column }) => !chances[row][column]));
        expect(proven).not.to.be.empty;
        for (const { row, column } of squaresWith(task.position, /F/)) {
          expect(chances[row][column]).to.equal(1);
        }
      }
    });

    it('can be solved by following their hints', () => {
      for (const task of drills) expect(followHints(begin(task)).isDone).to.be.true;
    });

    it('take as many numbers at a time as their name says', () => {
      for (const task of drills) {
        const chances = probabilities(task.position, minesIn(task));
        const mines = squaresWith(task.position, /\./).filter(
          ({ row, column }) => chances[row][column] === 1,
        );
        // An easy drill leaves its flags to the player.
        const board =
          difficulty === 'easy'
            ? withSymbol(task.position, mines, 'X')
            : trustingFlags(task.position);
        expect(hasSafeSquareBy(1, board)).to.equal(difficulty === 'easy');
        expect(hasSafeSquareBy(2, board)).to.equal(difficulty !== 'hard');
      }
    });
  });
}
