import { expect } from '@open-wc/testing';
import { Grid } from '../../../src/model/board/grid.js';
import { LEVELS } from '../../../src/model/board/levels.js';
import { numberedMines } from '../../../src/model/board/scatter.js';
import { noGuessMines } from '../../../src/model/solver/no-guess.js';
import { finish } from '../../../src/model/work.js';
import { around } from './brute-force.js';
import { winsByDeduction } from './checker.js';
import { firstSquare, looks } from './looks.js';
import { refusalOf } from './positions.js';

const EXPERT = new Grid(16, 30);

describe('the independent checker', () => {
  it('wins by the mine total, and does not win a coin toss', () => {
    expect(winsByDeduction([0, 0, 1, 0, 0, 0, 1, 0], 2, 4, 0)).to.equal(true);
    expect(winsByDeduction([0, 0, 1, 0, 0, 0], 2, 3, 0)).to.equal(false);
  });

  it('fails on most ordinary Expert boards', () => {
    const games = Array.from({ length: 20 }, (_, game) => numberedMines(EXPERT, 99, game + 1, 0));
    expect(games.filter((mines) => winsByDeduction(mines, 16, 30, 0)).length).to.be.below(8);
  });
});

describe('a no-guess board', () => {
  const shapes = [
    ...Object.values(LEVELS).map(({ rows, columns, mines }) => [rows, columns, mines, 60]),
    [2, 30, 8, 30],
    [30, 2, 12, 30],
    [3, 40, 25, 30],
    [4, 4, 3, 60],
    [9, 9, 35, 30],
    [5, 5, 16, 30],
    [16, 30, 170, 20],
    [100, 100, 2000, 2],
  ];
  for (const [rows, columns, mineCount, games] of shapes) {
    it(`of ${rows} × ${columns} with ${mineCount} mines opens an area and is won by deduction`, () => {
      const grid = new Grid(rows, columns);
      const corners = [0, columns - 1, grid.squares - columns, grid.squares - 1];
      for (let game = 1; game <= games; game++) {
        const first = game % 2 ? firstSquare(grid, game) : corners[(game / 2) % 4];
        const mines = finish(noGuessMines(grid, mineCount, game, first));
        expect(mines.filter((mine) => mine === 1).length).to.equal(mineCount);
        expect([first, ...around(first, rows, columns)].some((at) => mines[at])).to.equal(false);
        expect(winsByDeduction(mines, rows, columns, first), `game ${game}`).to.equal(true);
      }
    });
  }

  it('is found on a tiny board where repairs alone go round in a circle', () => {
    for (let game = 1; game <= 30; game++) {
      const mines = finish(noGuessMines(new Grid(3, 3), 4, game, 0));
      expect(winsByDeduction(mines, 3, 3, 0)).to.equal(true);
    }
  });

  it('depends on its number and first square, and on nothing else', () => {
    const lay = (game, first) => finish(noGuessMines(EXPERT, 99, game, first)).join('');
    expect(lay(7, 40)).to.equal(lay(7, 40));
    expect(new Set([lay(7, 40), lay(8, 40), lay(7, 41)]).size).to.equal(3);
  });

  it('looks like an ordinary board on Expert', () => {
    const { threeBV, walls, corners, touching } = looks(EXPERT, 99, 1500);
    expect(threeBV).to.be.closeTo(1, 0.03);
    expect(walls).to.be.closeTo(1, 0.03);
    expect(corners).to.be.closeTo(1, 0.15);
    expect(touching).to.be.closeTo(1, 0.03);
  });

  it('has no mines swept aside when it is dense', () => {
    const { threeBV, walls, corners, touching } = looks(EXPERT, 170, 250);
    expect(threeBV).to.be.closeTo(1, 0.2);
    expect(walls).to.be.closeTo(1, 0.08);
    expect(corners).to.be.closeTo(1, 0.25);
    expect(touching).to.be.closeTo(1, 0.12);
  });

  const hopeless = {
    'has no room for an area': [5, 5, 20],
    'is half mines': [30, 30, 450],
    // A column with one mine is always a coin toss.
    'has two rows and an odd number of mines': [2, 30, 7],
  };
  for (const [name, [rows, columns, mines]] of Object.entries(hopeless)) {
    it(`is refused if it ${name}`, () => {
      const grid = new Grid(rows, columns);
      const refusal = refusalOf(() => finish(noGuessMines(grid, mines, 1, grid.centre)));
      expect(refusal).to.eql({ key: 'tooDense', code: 'limit' });
    });
  }

  it('is laid in many slices, with progress that never falls', () => {
    const progress = [...noGuessMines(new Grid(100, 100), 2000, 1, 0)];
    expect(progress.length).to.be.above(20);
    expect(progress).to.eql(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).to.be.within(0.01, 1);
  });
});
