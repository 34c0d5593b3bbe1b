import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { efficientPlay, Minesweeper, threeBV } from '../../../src/model/index.js';
import { layouts, SEEDED } from '../formats/arbitraries.js';
import { fewestClicks } from './fewest-clicks.js';

const METHODS = { reveal: 'reveal', flag: 'toggleFlag', chord: 'chord' };
const numbered = (options, game) => new Minesweeper({ ...options, start: 'fixed', game }).layout;
const gamesUpTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

function expectToWin(layout) {
  const game = new Minesweeper({ layout });
  const clicks = efficientPlay(layout);
  const idle = clicks.filter(
    ({ action, row, column }) => !game[METHODS[action]](row, column).length,
  );
  expect([game.state.status, idle]).to.deep.equal(['won', []]);
  expect(clicks.length).to.be.at.most(threeBV(layout));
  return clicks.length;
}

describe('efficientPlay', () => {
  it('digs an opening', () => {
    expect(efficientPlay(['X..', '...', '...'])).to.deep.equal([
      { action: 'reveal', row: 0, column: 2 },
    ]);
  });

  it('flags and chords where that is shorter', () => {
    const actions = efficientPlay(['...', '.X.', '...']).map(({ action }) => action);
    expect([actions.length, ...actions.slice(0, 3)]).to.deep.equal([5, 'reveal', 'flag', 'chord']);
  });

  it('wins with no idle click, and never takes more than the 3BV', () => {
    fc.assert(
      fc.property(layouts(12), (layout) => void expectToWin(layout)),
      SEEDED,
    );
  });

  it('equals an exhaustive search on small boards', () => {
    const boards = gamesUpTo(100).map((game) =>
      numbered({ rows: 4, columns: 4, mines: 2 + (game % 3) }, game),
    );
    const longer = boards.filter((layout) => efficientPlay(layout).length !== fewestClicks(layout));
    expect(longer).to.deep.equal([]);
  });

  it('finds the same on Expert every time', () => {
    const boards = gamesUpTo(5).map((game) => numbered({ level: 'expert' }, game));
    expect(boards.map(expectToWin)).to.deep.equal([120, 119, 114, 110, 126]);
    expect(efficientPlay(boards[0])).to.deep.equal(efficientPlay(boards[0]));
  });

  it('wins a board whose groups are too large to walk', () => {
    const layout = numbered({ rows: 100, columns: 100, mines: 1400 }, 1);
    expect(expectToWin(layout)).to.be.below(0.8 * threeBV(layout));
  });

  it('takes what threeBV takes', () => {
    const clicks = (rows) => efficientPlay(rows).length;
    const odd = [['..X.X'], ['..', '..'], ['XX', 'XX'], 'x..\r\n...'];
    expect(odd.map(clicks)).to.deep.equal([2, 1, 0, 2]);
    expect(() => efficientPlay(['X..', '..'])).to.throw('Row 2 has 2 squares');
    expect(() => efficientPlay(['X'.repeat(1001)])).to.throw('not 1 × 1001');
    expect(() => efficientPlay(null)).to.throw('A layout is rows');
  });
});
