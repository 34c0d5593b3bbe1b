import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readBoard } from '../../../src/model/formats/read-board.js';
import { writeTextGrid } from '../../../src/model/formats/text-grid.js';
import { layouts, SEEDED } from './arbitraries.js';

const layout = ['X...', '..X.', '....'];
const grid = 'X...\n..X.\n....\n';

describe('a text grid', () => {
  it('is written a row to a line', () => expect(writeTextGrid(layout)).to.equal(grid));

  it('survives a round trip', () => {
    const survives = (given) => void expect(readBoard(writeTextGrid(given))).to.deep.equal(given);
    fc.assert(fc.property(layouts(40), survives), SEEDED);
  });

  it('is read in every spelling', () => {
    const spellings = fc.record({
      mine: fc.constantFrom(...'Xx*Mm'),
      safe: fc.constantFrom(...'.0oO-19'),
      between: fc.constantFrom('', ' ', '  ', ',', ', ', ';', '\t', '\u00a0'),
      lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n', '\n\n', ' \n'),
      title: fc.constantFrom('', 'My best board', '# Level 12, hard'),
    });
    const isRead = (given, { mine, safe, between, lineEnd, title }) => {
      const rows = given.map((row) => [...row].map((s) => (s === 'X' ? mine : safe)).join(between));
      // Such a row may be the title's underline, and is refused.
      fc.pre(!title || !/^-+$/.test(rows[0]));
      expect(readBoard([title, ...rows].join(lineEnd))).to.deep.equal(given);
    };
    fc.assert(fc.property(layouts(), spellings, isRead), { ...SEEDED, numRuns: 2000 });
  });

  const typed = {
    'the numbers filled in': '*211\n12*1\n0111',
    'mixed symbols': 'Mo-0\n1.x2\n-o.0',
    'all rows on one line': 'X... ..X. ....',
    'a list in code': "[\n  'X...',\n  '..X.',\n  '....',\n]",
    'a list on one line': '["X...","..X.","...."]',
    'quoted cells': '"X",".",".","."\n".",".","X","."\n".",".",".","."',
    'empty margins': ',,,,,\n,X,.,.,.,\n,.,.,X,.,\n,.,.,.,.,\n,,,,,',
    'empty margins of tabs': '\tX\t.\t.\t.\t\n\t.\t.\tX\t.\n\t.\t.\t.\t.',
    'an uneven indent': 'X...\n\t..X.\n\t\t....',
    'lists in a list': JSON.stringify(layout.map((row) => [...row])),
    'a code fence': `\`\`\`text\n${grid}\`\`\``,
    'autocorrected points': 'X…\n..X.\n….',
    'full-width symbols': 'Ｘ．．．\n．．Ｘ．\n．．．．',
    'invisible marks': '\ufeffX...\n\u200e..X.\n....\u200b',
  };
  for (const [name, text] of Object.entries(typed)) {
    it(`is read with ${name}`, () => expect(readBoard(text)).to.deep.equal(layout));
  }

  const titles = [
    'Easy',
    'No 7',
    'Mom',
    '4 x 3',
    '3x4x2',
    '2025-01-31',
    'Mines\n-----',
    'sep=;',
    '扫雷',
  ];
  for (const title of [...titles, 'Width: 4\nHeight: 3']) {
    it(`is read under the title ${JSON.stringify(title)}`, () => {
      expect(readBoard(`${title}\n${grid}`)).to.deep.equal(layout);
    });
  }

  it('tells a title that gives the size from a row spelt the same', () => {
    expect(readBoard('3x3\nX..\n...\n...')).to.deep.equal(['X..', '...', '...']);
    expect(readBoard('3x3\nx3x\n121\n000')).to.deep.equal(['.X.', 'X.X', '...', '...']);
  });

  const refused = [
    [`X..\n${grid}`, 'Row 2 has 4 squares, but row 1 has 3'],
    [`${grid}..`, 'Row 4 has 2 squares, but row 1 has 4'],
    [`Title\n\n${grid}.F..`, 'Line 6 holds “F”'],
    [`X.?.\n${grid}`, 'Line 1 holds “?”'],
    [`###.\n${grid}`, 'Line 1 holds “#”'],
    [`X... top row\n${grid}`, 'Line 1 holds “t”'],
    [`${grid}.💣..`, 'Line 4 holds “💣”'],
    ['X,,1,1\n1,,1,1', 'Line 1 has an empty square'],
    ['X\t\t1\t1\n1\t\t1\t1', 'Line 1 has an empty square'],
    ['X,1,\n,1,1', 'Line 2 has an empty square'],
    ['X\t1\t\n\t1\tX', 'Line 2 has an empty square'],
    ['"X","1",""\n"","1","X"', 'Line 2 has an empty square'],
    ['*;1,0\n1,0;*', 'Line 1 holds “1,0”'],
    ['*;#VALUE!;1\n1;2;*\n0;1;1', 'Line 1 holds “#”'],
    ['*,1.0\n1.0,*', 'Line 1 holds “1.0”'],
    ['* 2 -1\n-1 3 1', 'Line 1 holds “-1”'],
    ['X . .', 'not 1 × 3'],
    ['...\n...', 'at least one mine'],
    ['Dear Sam,\nhello!', 'No board found'],
  ];
  for (const [text, message] of refused) {
    it(`refuses ${JSON.stringify(text)}`, () => expect(() => readBoard(text)).to.throw(message));
  }

  it('is never shifted by empty cells, whatever parts them', () => {
    const isRefused = (given, between) => {
      const rows = given.map((row, at) => (at ? ['', ...row] : [...row, '']).join(between));
      expect(() => readBoard(rows.join('\n'))).to.throw('Line 2 has an empty square');
    };
    fc.assert(fc.property(layouts(), fc.constantFrom(...',;\t'), isRefused), SEEDED);
  });

  it('never takes a row with one slip for a title', () => {
    const isRefused = (given, at, cut, slip) => {
      const top = [...given[0]].toSpliced(at % given[0].length, cut, slip).join('');
      fc.pre(top !== given[0]);
      expect(() => readBoard(writeTextGrid(given.with(0, top)))).to.throw(/Line 1|row 1/);
    };
    const slips = fc.constantFrom('', '?', 'F', '#', 'c');
    fc.assert(fc.property(layouts(), fc.nat(), fc.nat(1), slips, isRefused), SEEDED);
  });
});
