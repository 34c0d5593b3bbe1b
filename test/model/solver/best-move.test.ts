import { expect } from '@open-wc/testing';
import { bestMove, Minesweeper, probabilities } from '../../../src/model/index.js';
import { chooseMove, isCoinToss } from '../../../src/model/solver/best-move/best-move.js';
import { Grid } from '../../../src/model/board/grid.js';
import { finish } from '../../../src/model/work.js';
import { winChances } from './best-move-game-tree.js';
import { asHint, begin, playOut } from './bot.js';
import { refusalOf, smallPosition, webPosition } from './positions.js';

/** Seeded positions that the exhaustive search gets through quickly, each with its results. */
function* searched(firstSeed, count, fewestCovered = 1, mostCovered = 9) {
  for (let seed = firstSeed; count; seed++) {
    const { board, mines } = smallPosition(seed);
    const covered = board.join('').match(/[.F]/g).length;
    if (covered < fewestCovered || covered > mostCovered) continue;
    count--;
    const wins = winChances(board, mines);
    const best = Math.max(...wins.values());
    yield { board, mines, wins, best, columns: board[0].length, label: `${board} with ${mines}` };
  }
}

describe('bestMove', () => {
  it('wins as often as an exhaustive search on 4000 small positions, and says how often', () => {
    const positions = [...searched(0, 3800), ...searched(50_000, 200, 10, 12)];
    let guesses = 0;
    for (const { board, mines, wins, best, columns, label } of positions) {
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

  it('passes over the safest square where a riskier one wins more often', () => {
    let found = 0;
    for (const { board, mines, wins, best, label } of searched(200_000, 1500)) {
      const chances = probabilities(board, mines).flat();
      const lowest = Math.min(...[...wins.keys()].map((square) => chances[square]));
      const safest = [...wins.keys()].filter((square) => chances[square] < lowest + 1e-9);
      if (safest.some((square) => wins.get(square) === best)) continue;
      found++;
      const choice = finish(chooseMove(board, mines));
      expect(choice.winChance, label).to.equal(best);
      expect(choice.safest, label).to.be.closeTo(lowest, 1e-9).and.below(choice.chance);
    }
    expect(found).to.be.above(0);
  }).timeout(60_000);

  it('opens a safe square whenever there is one in whole games, and tells true chances', () => {
    const expert = new Grid(16, 30);
    let riskier = 0;
    for (let game = 1; game <= 60; game++) {
      playOut(begin(expert, 99, game, expert.centre), 99, (board, mines) => {
        const choice = finish(chooseMove(board, mines));
        const chances = probabilities(board, mines);
        const covered = chances.flatMap((row, at) =>
          row.filter((_, x) => /[.F]/.test(board[at][x])),
        );
        expect(choice.chance).to.equal(chances[choice.row][choice.column]).and.below(1);
        expect(choice.safest).to.be.closeTo(Math.min(...covered), 1e-8);
        expect(choice.chance === 0).to.equal(covered.includes(0));
        if (choice.chance > choice.safest) riskier++;
        return asHint(choice);
      });
    }
    expect(riskier).to.be.above(0);
  }).timeout(60_000);

  it('takes a coin toss before any safer guess', () => {
    const board = ['.10', '.42', '***', ...Array(40).fill('...')];
    const choice = finish(chooseMove(board, 15));
    expect(choice).to.include({ column: 0, isToss: true, winChance: null });
    expect(choice.row).to.be.below(2);
    expect(choice.safest).to.be.below(0.2);
  });

  it('starts in a corner, on the largest board too', () => {
    for (const side of [20, 1000]) {
      const { row, column } = bestMove(Array(side).fill('.'.repeat(side)), (side * side) / 5);
      expect([row % (side - 1), column % (side - 1)]).to.eql([0, 0]);
    }
  }).timeout(20_000);

  it('finds a plainly safe square in a position too intricate to count', () => {
    const { board, mines } = webPosition(60);
    const wider = [...board, '.'.repeat(60), '.'.repeat(60), '0'.padEnd(60, '.')];
    expect(refusalOf(() => probabilities(wider, mines)).code).to.equal('limit');
    const { row, column, ...rest } = bestMove(wider, mines);
    expect(row).to.be.at.least(61);
    expect(column).to.be.at.most(1);
    expect(rest).to.eql({ chance: 0, winChance: null });
  }).timeout(20_000);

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
