import { expect } from '@open-wc/testing';
import { Minesweeper } from '../../../src/model/index.js';
import { judgeLoss } from '../../../src/model/mines/review.js';
import { finish } from '../../../src/model/work.js';
import { around } from '../solver/brute-force.js';

function offered(options, { mayHint = true, isGuest = false } = {}) {
  const game = new Minesweeper(options);
  game.offerStart(mayHint, isGuest);
  return game;
}

describe('the start mark of a fixed board', () => {
  for (const level of ['classic', 'beginner', 'expert']) {
    it(`of ${level} is on the first of the empty squares nearest the centre`, () => {
      for (let game = 1; game <= 60; game++) {
        const { layout, markedStart, grid } = offered({ level, start: 'fixed', game });
        const [mines, centre] = [layout.join(''), grid.position(grid.centre)];
        const distance = (square) => {
          const { row, column } = grid.position(square);
          return (row - centre.row) ** 2 + (column - centre.column) ** 2;
        };
        const empty = [...Array(grid.squares).keys()].filter((square) =>
          [square, ...around(square, grid.rows, grid.columns)].every((at) => mines[at] === '.'),
        );
        expect(markedStart).to.equal(empty.toSorted((a, b) => distance(a) - distance(b))[0]);
      }
    });
  }

  it("is on a board from a file, but not on a host's layout or a position", () => {
    const layout = 'X.... ..... .....';
    expect(offered({ layout }, { isGuest: true }).markedStart).to.equal(7);
    expect(offered({ layout }).markedStart).to.equal(undefined);
    const position = '.1... ..... .....';
    expect(offered({ layout, position }, { isGuest: true }).markedStart).to.equal(undefined);
  });

  it('is missing with no empty square, with another start, and once hints are hidden', () => {
    const withdrawn = offered({ game: 1 });
    withdrawn.offerStart(false, false);
    const dense = offered({ rows: 3, columns: 3, mines: 7, start: 'fixed' });
    for (const game of [dense, offered({ start: 'safe' }), withdrawn])
      expect(game.markedStart).to.equal(undefined);
  });

  it('changes nothing that is stored, and goes when its square is open', () => {
    const [game, plain] = [offered({ game: 1 }), new Minesweeper({ game: 1 })];
    const start = game.coveredStart;
    for (const each of [game, plain]) each.play('reveal', start);
    expect(game.coveredStart).to.equal(undefined);
    expect([game.save(), game.table]).to.eql([plain.save(), plain.table]);
    expect(game.state).to.include({ assisted: false, status: 'playing' });
  });

  it('makes a first guess elsewhere needless', () => {
    const game = offered({ game: 1 });
    const mine = game.layout.join('').indexOf('X');
    game.play('reveal', mine);
    const { kind, steps } = finish(judgeLoss(game.recording, mine));
    expect(kind).to.equal('needless');
    expect(steps[0]).to.deep.include({ argument: 'start', squares: [game.markedStart] });
  });
});
