import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readPosition, symbolFor } from '../../../src/model/formats/position-text.js';
import { gridOf, minesOf } from '../../../src/model/board/layout.js';
import { orRefusal } from '../../../src/model/refusal.js';
import { layouts, SEEDED } from './arbitraries.js';

/** What a player might see of a layout: its safe squares, each open or not. */
const positions = fc.tuple(layouts(8), fc.infiniteStream(fc.nat(4))).map(([layout, dice]) => {
  const around = gridOf(layout).countAround(minesOf(layout));
  let square = 0;
  const seen = (symbol, count) => (symbol === 'X' || !dice.next().value ? '.' : count);
  return layout.map((row) => row.replace(/./g, (symbol) => seen(symbol, around[square++])));
});

function refusalOf(text) {
  const { key, values } = orRefusal(() => readPosition(text));
  return { key, values };
}

const boards = fc.integer({ min: 2, max: 30 }).chain((columns) => {
  const unit = fc.constantFrom(...'.FX!012345678');
  const row = fc.string({ unit, minLength: columns, maxLength: columns });
  return fc.array(row, { minLength: 1, maxLength: 30 });
});

describe('a typed position', () => {
  it('reads the same whatever its case, spacing, line ends and title', () => {
    const habits = fc.record({
      start: fc.constantFrom('', '\uFEFF', '\n\n', 'My game, move 12\n', '\uFEFF第三局\r\n'),
      between: fc.constantFrom('', ' ', '\t', ', ', '|'),
      end: fc.constantFrom('\n', '\r\n', '\r', ' \n\n  '),
      isLower: fc.boolean(),
    });
    const property = fc.property(boards, habits, (board, { start, between, end, isLower }) => {
      // Random symbols may count along an edge, as no mines make them.
      fc.pre(refusalOf(board.join('\n')).key !== 'textNumbered');
      const text = start + board.map((row) => [...row].join(between) + end).join('');
      expect(readPosition(isLower ? text.toLowerCase() : text)).to.eql(board);
    });
    fc.assert(property, SEEDED);
  });

  it('gives clean rows or a problem for any text', () => {
    const unit = fc.oneof(
      fc.constantFrom(...'.1x \n'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const property = fc.property(fc.string({ unit }), (text) => {
      const read = orRefusal(() => readPosition(text));
      if (!Array.isArray(read)) return void expect(read.key).to.match(/^(text|tooLarge)/);
      for (const row of read)
        expect(row)
          .to.match(/^[0-8.FX!]+$/)
          .and.have.length(read[0].length);
    });
    fc.assert(property, SEEDED);
  });

  it('is read from code, a spreadsheet or a chat', () => {
    const cells = (board, write) => board.map((row) => write([...row])).join('\n');
    const writers = fc.constantFrom(
      (board) => board.join(' '),
      (board) => JSON.stringify(board),
      (board) => JSON.stringify(board, null, 2),
      (board) => JSON.stringify(board.map((row) => [...row])),
      (board) => cells(board, (row) => `${JSON.stringify(row)},`),
      (board) => cells(board, (row) => `"${row.join('","')}"`),
      (board) => cells(board, (row) => `| ${row.join(' | ')} |`),
      (board) => `\`\`\`text\n${board.join('\n').replaceAll('.', '_')}\n\`\`\``,
    );
    const isRead = (board, write) => void expect(readPosition(write(board))).to.eql(board);
    fc.assert(fc.property(positions, writers, isRead), { ...SEEDED, numRuns: 2000 });
  });

  it('never takes a first row in a foreign spelling for a title', () => {
    const letters = fc.constantFrom('OB', 'ob', 'HU', 'o-');
    const isRefused = (board, [zero, covered], between) => {
      const top = board[0].replaceAll('0', zero).replaceAll('.', covered);
      fc.pre(top !== board[0]);
      const text = board.with(0, top).map((row) => [...row].join(between));
      expect(refusalOf(text.join('\n'))).to.nested.include({ key: 'textSymbol', 'values.row': 1 });
    };
    fc.assert(fc.property(positions, letters, fc.constantFrom('', ' ', ','), isRefused), SEEDED);
  });

  it('is refused with blank cells for zeros', () => {
    // In a game, every square beside a 0 is open.
    const opened = layouts(6).map((layout) => {
      const around = gridOf(layout).countAround(minesOf(layout));
      let square = -1;
      return layout.map((row) => [...row].map((s) => (square++, s === 'X' ? s : around[square])));
    });
    const isRefused = (rows, between) => {
      fc.pre(rows.flat().includes(0));
      const text = rows.map((row) => row.join(between).replaceAll('0', '')).join('\n');
      expect(refusalOf(text).key).to.be.oneOf(['textGap', 'textRagged']);
    };
    fc.assert(fc.property(opened, fc.constantFrom(...',;\t'), isRefused), SEEDED);
  });

  it('takes the digits of every script', () => {
    for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
      const digits = new Intl.NumberFormat('en', { numberingSystem, useGrouping: false });
      const typed = [...digits.format(1234567890)];
      if (!/\p{Nd}/u.test(typed[0])) continue;
      expect(typed.map(symbolFor), numberingSystem).to.eql([...'12345678', undefined, '0']);
    }
    expect(symbolFor('۲')).to.equal('2');
    expect(['F2', '', '…'].map(symbolFor)).to.eql([undefined, undefined, undefined]);
  });

  it('tells rows on one line from numbers', () => {
    expect(readPosition('["1.1","1.1"]')).to.eql(['1.1', '1.1']);
  });

  const SPELLINGS = [
    '... 12X',
    '?#?\n12*',
    '…\n１２ｍ',
    '...\n١٢x',
    '___\n۱۲x',
    '  ...\n  12X',
    ',,,\n,.,.,.\n,1,2,X',
    'Expert\n...\n12X',
    '3x2x9\n...\n12X',
    'A B C\n. . .\n1 2 X',
  ];
  for (const text of SPELLINGS) {
    it(`reads ${JSON.stringify(text)}`, () => expect(readPosition(text)).to.eql(['...', '12X']));
  }

  const PROBLEMS = [
    [' \n', 'textEmpty', {}],
    ['1o.\n...', 'textSymbol', { row: 1, column: 2, value: 'o' }],
    ['Title\n...\n.9.', 'textSymbol', { row: 2, column: 2, value: '9' }],
    ['...\n1 1', 'textRagged', { row: 2, found: 2, expected: 3 }],
    ['OO1B.\n001..', 'textSymbol', { row: 1, column: 1, value: 'O' }],
    ['HHHHH\n001..', 'textSymbol', { row: 1, column: 1, value: 'H' }],
    ['My game\n1HH\n1HH', 'textSymbol', { row: 1, column: 2, value: 'H' }],
    ['... .o.', 'textSymbol', { row: 2, column: 2, value: 'o' }],
    ['0.0,1.0,.\n0.0,1.0,.', 'textSymbol', { row: 1, column: 1, value: '0.0' }],
    ['0.0,1.0,.', 'textSymbol', { row: 1, column: 1, value: '0.0' }],
    ['.;1,0\n.;1,0', 'textSymbol', { row: 1, column: 2, value: '1,0' }],
    ['1,,1\n1,,1', 'textGap', { row: 1 }],
    [',1,.\n,1,.', 'textGap', { row: 1 }],
    ['.\t1\t\n\t1\t.', 'textGap', { row: 2 }],
    ['.,.\n1,1\n,', 'textGap', { row: 3 }],
    ['.1 \n 1.', 'textGap', { row: 2 }],
    ['1 1.\n.1 1', 'textGap', { row: 2 }],
    ['1 2 3 4\n. . 1 0\n. . 1 0', 'textNumbered', { row: 1 }],
    ['  0 1 2\n0 . . 1\n1 . . 1', 'textNumbered', { row: 1 }],
    ['A B C\n1 . . .\n2 . 1 .\n3 . . .', 'textNumbered', { row: 1 }],
    ['....\n.1..\n1234', 'textNumbered', { row: 3 }],
    ['123456789\n.........', 'textSymbol', { row: 1, column: 9, value: '9' }],
    ['335\n.....\n.....', 'textRagged', { row: 2, found: 5, expected: 3 }],
    ['.'.repeat(31), 'tooLarge', { most: 30 }],
    ['..\n'.repeat(31), 'tooLarge', { most: 30 }],
    ['.'.repeat(10_001), 'textTooLong', { most: 10_000 }],
  ] as const;
  for (const [text, key, values] of PROBLEMS) {
    it(`refuses ${JSON.stringify(text.slice(0, 16))} with ${key}`, () => {
      expect(refusalOf(text)).to.eql({ key, values });
    });
  }
});
