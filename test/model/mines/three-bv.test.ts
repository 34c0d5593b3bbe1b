import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Field } from '../../../src/model/board/field.js';
import { gridOf, minesOf } from '../../../src/model/board/layout.js';
import { threeBV } from '../../../src/model/board/three-bv.js';
import { layouts, SEEDED } from '../formats/arbitraries.js';

/** Searches every order of clicks, shortest first. */
function fewestClicks(layout) {
  const mines = minesOf(layout);
  const safe = [...mines.keys()].filter((square) => !mines[square]);
  const opens = safe.map((square) =>
    new Field(gridOf(layout))
      .lay(mines)
      .play('reveal', square)
      .reduce((bits, opened) => bits | (1 << safe.indexOf(opened)), 0),
  );
  let reached = new Set([0]);
  let clicks = 0;
  for (; !reached.has(2 ** safe.length - 1); clicks++) {
    reached = new Set([...reached].flatMap((bits) => opens.map((more) => bits | more)));
  }
  return clicks;
}

describe('3BV', () => {
  const boards = {
    'one opening': ['X.. ... ...', 1],
    'only numbers': ['... .X. ...', 8],
    'two openings that share a number': ['X.. ... ..X', 2],
    'openings that touch at a corner': ['...X .... .... X...', 1],
    'an opening and numbers beyond it': ['.X... .X...', 3],
    'one row': ['..X.X', 2],
    'no mine': ['.. ..', 1],
    'only mines': ['XX XX', 0],
  };
  for (const [name, [rows, clicks]] of Object.entries(boards)) {
    it(`is ${clicks} for ${name}`, () => expect(threeBV(rows.split(' '))).to.equal(clicks));
  }

  it('is the fewest clicks that any order achieves', () => {
    const small = layouts(4).filter((layout) => layout.length * layout[0].length <= 12);
    const agrees = (layout) => threeBV(layout) === fewestClicks(layout);
    fc.assert(fc.property(small, agrees), SEEDED);
  });

  it('floods the largest board without overflowing the stack', () => {
    const layout = Array(1000).fill('.'.repeat(1000)).with(0, 'X'.padEnd(1000, '.'));
    expect(threeBV(layout)).to.equal(1);
  });

  it('names what is wrong with a layout', () => {
    expect(() => threeBV(['X..', '..'])).to.throw('Row 2 has 2 squares');
    expect(() => threeBV(['X?', '..'])).to.throw('Row 1 holds “?”');
    expect(() => threeBV([])).to.throw('not 0 × 0');
    expect(() => threeBV(['X'.repeat(1001)])).to.throw('not 1 × 1001');
    for (const value of [null, 7, [null], [['X'], ['.']]]) {
      expect(() => threeBV(value)).to.throw('A layout is rows');
    }
  });
});
