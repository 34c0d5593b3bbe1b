import { expect } from '@open-wc/testing';
import { bestMove, Minesweeper, probabilities } from '../../../src/model/index.js';
import { chooseMove, isCoinToss } from '../../../src/model/solver/best-move/best-move.js';
import { finish } from '../../../src/model/work.js';
import { winChances } from './best-move-game-tree.js';
import { refusalOf, smallPosition, webPosition } from './positions.js';

/** Seeded positions that the exhaustive search gets through quickly, each with its results. */
function* searched(firstSeed, count) {
  for (let seed = firstSeed; count; seed++) {
    const { board, mines } = smallPosition(seed);
    if (board.join('').match(/[.F]/g).length > 9) continue;
    count--;
    const wins = winChances(board, mines);
    const best = Math.max(...wins.values());
    yield { board, mines, wins, best, columns: board[0].length, label: `${board} with ${mines}` };
  }
}

describe('bestMove', () => {
  it('wins as often as an exhaustive search on 4000 small positions, and says how often', () => {
    let guesses = 0;
    for (const { board, mines, wins, best, columns, label } of searched(0, 4000)) {
      const { row, column, chance, winChance } = bestMove(board, mines);
      const chances = probabilities(board, mines).flat();
      expect(winChance, label).to.equal(best);
      expect(wins.get(row * columns + column), label).to.equal(best);
      expect(chance, label).to.equal(chances[row * columns + column]);
      expect(chance > 0, label).to.equal([...wins.keys()].every((square) => chances[square] > 0));
      if (chance) guesses++;
    }
    expect(guesses).to.be.above(500);
  }).timeout(60_000);

  it('gives no chance of winning where it cannot search to the end', () => {
    const board = Array(16).fill('.'.repeat(30));
    expect(bestMove(board, 99).winChance).to.equal(null);
  });

  it('refuses what the other solver functions refuse', () => {
    const { board: web, mines: webMines } = webPosition(60);
    for (const [board, mines] of [
      ['1.', 1],
      [['1.', '.'], 1],
      [['1?'], 1],
      [['1.'], 3],
      [['3.'], 1],
      [Array(1001).fill('.'), 1],
      [web, webMines],
    ]) {
      const refusal = refusalOf(() => probabilities(board, mines));
      expect(refusal).to.not.equal(undefined);
      expect(refusalOf(() => bestMove(board, mines))).to.eql(refusal);
    }
  }).timeout(20_000);

  it('refuses a board with nothing left to open', () => {
    expect(refusalOf(() => bestMove(['1.'], 1))).to.eql({ key: 'nothingToOpen', code: 'input' });
  });
});

describe('isCoinToss', () => {
  it('holds only where guessing at once wins as often as best play', () => {
    let tosses = 0;
    for (const { board, mines, wins, best, columns, label } of searched(100_000, 3000)) {
      const choice = finish(chooseMove(board, mines));
      for (const [square, winChance] of wins) {
        const [row, column] = [Math.floor(square / columns), square % columns];
        const isToss = finish(isCoinToss(board, mines, { row, column }));
        if (row === choice.row && column === choice.column) expect(choice.isToss).to.equal(isToss);
        if (!isToss) continue;
        tosses++;
        expect(winChance, label).to.equal(best);
        expect(best, label).to.be.at.most(0.5);
      }
    }
    expect(tosses).to.be.above(100);
  }).timeout(60_000);

  it('holds for a walled-in pair while safe squares remain elsewhere', () => {
    const layout = ['X......', '.......', 'XX.....', '.......', '.......', '...X...'];
    const game = new Minesweeper({ layout });
    game.toggleFlag(5, 6);
    game.reveal(0, 6);
    game.toggleFlag(5, 6);
    const { board } = game.state;
    expect(bestMove(board, 4).chance).to.equal(0);
    expect(finish(isCoinToss(board, 4, { row: 0, column: 0 }))).to.equal(true);
  });
});
