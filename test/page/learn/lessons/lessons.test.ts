import { expect } from '@open-wc/testing';
import { explain, Minesweeper, probabilities } from '../../../../src/model/index.js';
import { countMines, gridOf } from '../../../../src/model/board/layout.js';
import { begin } from '../../../../src/page/learn/lessons/attempt.js';
import { LESSONS } from '../../../../src/page/learn/lessons/lessons.js';
import { placesWith } from '../places.js';
import { followHints } from './play.js';

for (const { id, tasks } of LESSONS) {
  tasks.forEach((task, index) => {
    describe(`task ${index + 1} of the lesson ${id}`, () => {
      const { layout, position, steps } = task;
      const placeOf = (square) => gridOf(layout).position(square);

      it('shows only flags that the numbers prove', () => {
        const chances = probabilities(position, countMines(layout));
        const unproven = placesWith(position, /F/).filter(
          ({ row, column }) => chances[row][column] < 1,
        );
        expect(unproven).to.eql([]);
      });

      it('is decided by logic from what is shown, step by step', () => {
        const game = new Minesweeper({ layout, position });
        for (const { dig, flag, isGuess, given, ringed = [] } of steps) {
          const { board, mines } = game.state;
          const chances = probabilities(board, mines);
          for (const number of ringed) expect(board.join('')[number]).to.match(/[1-8]/);
          if (isGuess) {
            const risks = placesWith(board, /\./).map(({ row, column }) => chances[row][column]);
            expect(Math.min(...risks)).to.be.within(0.01, Math.max(...risks) - 0.1);
            continue;
          }
          for (const { row, column } of flag.map(placeOf)) expect(chances[row][column]).to.equal(1);
          for (const { row, column } of dig.map(placeOf)) {
            if (given === undefined) expect(chances[row][column]).to.equal(0);
            game.reveal(row, column);
          }
          expect(game.state.status).not.to.equal('lost');
        }
      });

      it('can be finished by following its hints', () => {
        expect(followHints(begin(task)).isDone).to.be.true;
      });

      const [{ dig, isGuess }] = steps;
      if (id === 'first' || isGuess) return;
      it(`${id === 'count' ? 'needs' : 'does without'} the mine total`, () => {
        const isDecided = dig.every((square) => explain(position, null, placeOf(square)));
        expect(isDecided).to.equal(id !== 'count');
      });
    });
  });
}
