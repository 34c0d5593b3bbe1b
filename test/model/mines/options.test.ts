import { expect } from '@open-wc/testing';
import { writeLink } from '../../../src/model/mines/link.js';
import { Mahjongg, Minesweeper } from '../../../src/model/index.js';
import { boardOf } from '../race/runs.js';

const layout = 'X.. ... ..X';

describe('a position', () => {
  it('is where play begins, with no flood, and where Restart returns to', () => {
    const game = new Minesweeper({ layout, position: '\uFEFF f.0\r\n.2.\r\n\r\n...\n' });
    const start = game.state;
    expect(start).to.deep.include({
      board: ['F.0', '.2.', '...'],
      status: 'ready',
      moves: 0,
      minesLeft: 1,
    });
    game.chord(0, 2);
    game.reveal(2, 0);
    expect(game.state.status).to.equal('won');
    game.restart();
    expect(game.state.board).to.deep.equal(start.board);
  });

  const refused = {
    '... .3. ...': 'has 3 at row 2, column 2, but the layout gives 2',
    '... ... ..1': 'has 1 at row 3, column 3, but the layout gives X',
    '.X. ... ...': '“X” at row 1, column 2',
    '... ...': 'must have 3 rows of 3',
  };
  for (const [position, cause] of Object.entries(refused)) {
    it(`${position} is refused`, () =>
      expect(() => new Minesweeper({ layout, position })).to.throw(cause));
  }

  it('needs a layout', () =>
    expect(() => new Minesweeper({ position: '.. ..' })).to.throw('needs a layout'));
});

describe('a date', () => {
  const on = (date) => new Minesweeper({ level: 'beginner', date }).layout;

  it('gives one board however it is typed, and another on the next day', () => {
    for (const date of [' 2027-1-5 ', '2027/01/05', '２０２７-０１-０５'])
      expect(on(date)).to.deep.equal(on('2027-01-05'));
    expect(on('2027-01-06')).to.have.length(9).and.not.deep.equal(on('2027-01-05'));
  });

  it('is refused if it is ambiguous, or no day of the calendar', () => {
    for (const date of ['01/02/2027', '2027-02-29', '2027-13-01', 'today', 5])
      expect(() => on(date)).to.throw('a date such as');
  });
});

describe("the models' argument", () => {
  it('may hold a challenge, which wins over all else, and keys that are not known', () => {
    const challenge = writeLink(boardOf({ layout: ['.X', '..'], lives: 2 }));
    const game = new Minesweeper({ challenge, layout, colour: 'red' });
    expect([game.layout, game.state.lives]).to.deep.equal([['.X', '..'], 2]);
  });

  it('must be an object', () => {
    for (const Game of [Minesweeper, Mahjongg]) {
      for (const options of ['expert', 7, null, []])
        expect(() => new Game(options)).to.throw('must be an object');
    }
  });
});
