import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { looksForeign } from '../../../src/model/formats/foreign-board.js';
import {
  positionWithoutLayout,
  readAnyPosition,
} from '../../../src/model/formats/position-text.js';
import { readBoard, readGameFile } from '../../../src/model/formats/read-board.js';
import { finish } from '../../../src/model/work.js';
import { checkLayout, countMines, gridOf, minesOf } from '../../../src/model/board/layout.js';
import { layouts, manglings, randomLayout, SEEDED, unlessRefused } from './arbitraries.js';

function digitsOf(layout) {
  const fives = layout.join('').match(/.{1,5}/g);
  const valueOf = (five) => [...five].reduce((sum, s, at) => sum + (s === 'X' ? 16 >> at : 0), 0);
  return fives.map((five) => valueOf(five).toString(32)).join('');
}

function linkTo(layout) {
  const [width, height] = [`${layout[0].length}`, `${layout.length}`];
  return `https://example.com/?b=${width}${height.padStart(width.length, '0')}&m=${digitsOf(layout)}`;
}

/** A layout, the same with its numbers filled in, and what a player might see of it. */
const games = fc.tuple(layouts(), fc.infiniteStream(fc.nat(3))).map(([layout, dice]) => {
  const around = gridOf(layout).countAround(minesOf(layout));
  let square = -1;
  const real = layout.map((row) =>
    row.replace(/./g, (s) => (square++, s === 'X' ? '*' : around[square])),
  );
  const seen = (symbol) => ['.', 'F'][dice.next().value] ?? symbol.replace('*', '.');
  const position = real.map((row) => row.replace(/./g, seen));
  return { layout, real, position, mines: countMines(layout) };
});

function boardFile({ layout, real, position, mines }, blocks = ['real', 'view']) {
  const rows = { real, view: position.map((row) => row.replaceAll('.', 'U')) };
  return [
    '# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: Ann\ncomment: rows: 0',
    `rows: ${layout.length}\ncolumns: ${layout[0].length}\nmines: ${mines}\ngame_mode: classic`,
    ...blocks.map((name) => `\n[${name}]\n${rows[name].join('\n')}`),
  ].join('\n');
}

const mineFile = ({ layout, position, mines }, covered = 'H') =>
  `${layout[0].length}x${layout.length}x${mines}\n${position.join('\n').replaceAll('.', covered)}`;

/** Functions that write a text again as people, editors and chat programs do. */
const habits = fc
  .record({
    mark: fc.constantFrom('', '\ufeff'),
    above: fc.constantFrom('', '\n \n', 'What would you do here?\n', '```text\n'),
    end: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n', '\n\n', ' \n\t\n  '),
    below: fc.constantFrom('', '\n', '\n```', '\nCopied from my last game'),
    letters: fc.constantFrom('toString', 'toLowerCase', 'toUpperCase'),
  })
  .map(
    ({ mark, above, end, below, letters }) =>
      (text) =>
        mark + (above + text + below).replaceAll('\n', end)[letters](),
  );

function expectRefusals(cases, read = readBoard) {
  for (const [text, message] of cases) {
    it(`refuses ${JSON.stringify(text.slice(-32))}: ${message}`, () => {
      expect(() => read(text)).to.throw(message);
      expect(looksForeign(text)).to.equal(true);
    });
  }
}

describe('a board link', () => {
  it('is read whatever its case, line ends, blank lines and title', () => {
    const isRead = (layout, rewrite) => {
      const text = rewrite(linkTo(layout));
      expect(readBoard(text)).to.eql(layout);
      expect(readBoard(new TextEncoder().encode(text))).to.eql(layout);
      expect(readAnyPosition(text)).to.eql({ rows: layout, mines: countMines(layout) });
    };
    fc.assert(fc.property(layouts(), habits, isRead), SEEDED);
  });

  it('names the three levels by one digit', () => {
    [randomLayout(9, 9, 10), randomLayout(16, 16, 40), randomLayout(16, 30, 99)].forEach(
      (layout, at) => expect(readBoard(`b=${at + 1}&m=${digitsOf(layout)}`)).to.eql(layout),
    );
  });

  for (const text of [
    'b=32&m=g0',
    '?m=g0&b=32',
    'https://example.com/#/game/board-editor?b=32&m=g0&c=AQ_z',
    'https://example.com/?b=9#b=32&m=g0',
    'Try (https://example.com/?lang=zh&b=32&m=g0), it is hard.',
    '[this](https://example.com/?b=32&m=g0)',
    '<a href="https://example.com/?b=32&amp;m=g0">',
    `https://example.com/out?to=${encodeURIComponent('https://example.org/?b=32&m=g0')}&x=1`,
    '[InternetShortcut]\r\nURL=https://example.com/?b=32&m=g0\r\n',
    '看这个b=32&m=g0很难',
    'b=32&m=g\n0',
    'b=32&m=g0\n2025',
  ]) {
    it(`is read in ${JSON.stringify(text)}`, () => expect(readBoard(text)).to.eql(['X..', '...']));
  }

  it('is only a title above a grid or a position', () => {
    expect(readBoard('https://example.com/?b=32&m=g0\n.X\n..')).to.eql(['.X', '..']);
    expect(readAnyPosition('https://example.com/?b=32&m=g0\n.1\n..').rows).to.eql(['.1', '..']);
  });

  it('is refused wherever its digits are cut', () => {
    const isRefused = (layout, cut) => {
      const link = linkTo(layout).slice(0, -1 - (cut % digitsOf(layout).length));
      expect(() => readBoard(`${link}\nhard`)).to.throw('digits do not fit');
    };
    fc.assert(fc.property(layouts(), fc.nat(), isRefused), SEEDED);
  });

  it('is refused for its size before its digits are looked at', () => {
    expect(() => finish(readGameFile('b=101101&m=0', 100)))
      .to.throw('not 101 × 101')
      .with.property('code', 'limit');
  });

  expectRefusals([
    ['b=32&m=g', 'its 2 × 3 board: it has 1, but needs 2'],
    ['b=32&m=g00', 'it has 3, but needs 2'],
    ['b=32&m=g1', 'past the last square'],
    ['b=32&m=gw', 'hold “w”'],
    ['b=32&m=00', 'at least one mine'],
    ['b=4&m=g0', 'gives “4”'],
    ['b=&m=g0', 'gives “”'],
    ['b=3x2&m=g0', 'gives “3x2”'],
    ['b=31&m=g', 'not 1 × 3'],
    ['b=99999999&m=g', 'not 9999 × 9999'],
    ['https://llamasweeper.com/#/game/board-editor?b=3', 'no “m=”'],
  ]);
});

describe('a .board', () => {
  const header = '# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 1\n';

  it('is read whatever its case, line ends, blank lines and title', () => {
    const orders = fc.constantFrom(['real', 'view'], ['view', 'real']);
    const isRead = (game, rewrite, both) => {
      const { layout, position: rows, mines } = game;
      const text = (blocks) => rewrite(boardFile(game, blocks));
      expect([readBoard(text(both)), readBoard(text(['real']))]).to.eql([layout, layout]);
      expect(readAnyPosition(text(both))).to.eql({ rows, mines });
      expect(positionWithoutLayout(text(both))).to.equal(undefined);
      expect(positionWithoutLayout(text(['view']))).to.eql({ rows, mines });
      expect(() => readBoard(text(['view']))).to.throw('no [real] block');
    };
    fc.assert(fc.property(games, habits, orders, isRead), SEEDED);
  });

  it('shows the mines and wrong flags of a lost game, even at the start of a row', () => {
    const lost = `${header.replace('mines: 1', 'mines: 2')}[view]\n#X@\n?2F`;
    expect(readAnyPosition(lost)).to.eql({ rows: ['!XX', '.2F'], mines: 2 });
  });

  it('is read without its first line, and a grid may still have the title [real]', () => {
    expect(readBoard('rows: 2\ncolumns: 3\nmines: 1\n[real]\n*10\n110')).to.eql(['X..', '...']);
    expect(readBoard('[real]\nX..\n...')).to.eql(['X..', '...']);
  });

  expectRefusals([
    [`${header}[real]\n*10`, 'row count is 2 in the header, but 1 under [real]'],
    [`${header}[real]\n*10\n110\n000`, 'but 3 under [real]'],
    [`${header}[real]\n*10\n110\n[view]\nU10`, 'but 1 under [view]'],
    [`${header}[real]\n*10\n110\n[real]\n01*\n011`, 'but 4 under [real]'],
    [`${header}[real]\n*10\n11`, 'Line 7 is ragged or cut off: its length is 2'],
    [`${header}[real]\n*2*\n121`, 'mine count is 1 in the header, but 2'],
    [`${header}[view]\nX2@\nUUU`, 'mine count is 1 in the header, but 2'],
    [`${header}[real]\n*10\n1U0`, 'Line 7 holds “U”. The squares under [real]'],
    [`${header}[view]\nH10\nUU0`, 'Line 6 holds “H”. The squares under [view]'],
    [`${header}# Render: Emoji\n[real]\n💣1️⃣0️⃣`, 'Render: emoji'],
    [header, 'no “[real] / [view]” line'],
    ['# MINESWEEPER-BOARD v0.1\nrows: 2\ncol', 'no “columns:” line'],
    ['[view]\nU10\nFU0', 'no “rows:” line'],
    [`${header.replace('2', 'two')}[real]\n*10\n110`, '“two”'],
    [`${header.replace('2', '5000')}[real]`, 'not 5000 × 3'],
  ]);
});

describe('a .mine', () => {
  it('is read whatever its case, line ends, blank lines and title', () => {
    const isRead = (game, rewrite, covered) => {
      const text = rewrite(mineFile(game, covered));
      const read = { rows: game.position, mines: game.mines };
      expect([readAnyPosition(text), positionWithoutLayout(text)]).to.eql([read, read]);
      expect(() => readBoard(text)).to.throw('A .mine file holds a position');
    };
    fc.assert(fc.property(games, habits, fc.constantFrom('H', '?'), isRead), SEEDED);
  });

  it('is told from a grid that has such a title or row', () => {
    expect(readBoard('3x2x1\n*10\n110')).to.eql(['X..', '...']);
    expect(readBoard('1x2x1\n11211')).to.eql(['.X.X.', '.....']);
    expect(readAnyPosition('?????\n1x2x1').rows).to.eql(['.....', '1X2X1']);
  });

  expectRefusals(
    [
      ['3x2x1', 'row count is 2 in the header, but 0 under “3x2x1”'],
      ['3x2x1\nH10\nHH0\nHHH', 'but 3 under “3x2x1”'],
      ['2x3x1\nH10\nHH0', 'Line 2 is ragged or cut off: its length is 3'],
      ['3x2x1\nH10\nH*0', 'Line 3 holds “*”'],
      [`31x1x1\n${'H'.repeat(31)}`, '1 to 30 rows and columns'],
    ],
    positionWithoutLayout,
  );
});

describe('a pasted text', () => {
  it('is a position with no layout only if it can be nothing else', () => {
    expect(positionWithoutLayout('01..\n01F.')).to.eql({ rows: ['01..', '01F.'] });
    for (const text of ['1.5\n2.5', '12\n34', '...\n...', 'X1..\n.F..', '1..', 'Hello']) {
      expect(positionWithoutLayout(text), text).to.equal(undefined);
    }
  });

  it('is not taken for one of the forms by a chance likeness', () => {
    for (const text of [
      'https://example.com/?b=1',
      'https://example.com/?tab=1&item=2',
      'let b=2, m=3; b && m',
      'The box measures\n30x20x10\nincluding its lid',
      '#minesweeper-board { color: red }',
    ]) {
      expect(looksForeign(text), text).to.equal(false);
    }
  });

  it('gives a sound board, a sound position or our own error when it is mangled', () => {
    const writers = fc.constantFrom(boardFile, mineFile, ({ layout }) => linkTo(layout));
    const holds = (game, write, mangle) => {
      const text = mangle(write(game)).join('');
      const layout = unlessRefused(() => readBoard(text));
      if (layout) expect(checkLayout(layout)).to.eql(layout);
      const { rows = [] } = unlessRefused(() => readAnyPosition(text)) ?? {};
      for (const row of rows) expect(row).to.match(RegExp(`^[0-8.FX!]{${rows[0].length}}$`));
    };
    const mangles = manglings(fc.constantFrom(...'09xhu*#[]:&=% \n'));
    fc.assert(fc.property(games, writers, mangles, holds), { ...SEEDED, numRuns: 2000 });
  });
});
