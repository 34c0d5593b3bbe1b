import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { gridOf, minesOf } from '../../../src/model/board/layout.js';
import { readPosition } from '../../../src/model/formats/position-text.js';
import { readBoard, readGameFile } from '../../../src/model/formats/read-board.js';
import { orRefusal, Refusal } from '../../../src/model/refusal.js';
import { finish } from '../../../src/model/work.js';
import { layouts, SEEDED } from './arbitraries.js';

const letter = (at) => String.fromCharCode(65 + at);
const NAMES = { one: (at) => `${at + 1}`, zero: (at) => `${at}`, letter };

const dresses = fc.record({
  between: fc.constantFrom('', ' ', ' | ', '\t'),
  emphasis: fc.constantFrom('', '', '', '**', '__', '`'),
  lead: fc.constantFrom(
    '',
    '',
    '-',
    '*',
    '+',
    '•',
    'one',
    'zero',
    'letter',
    'list',
    'down',
    'both',
  ),
  head: fc.constantFrom('', '', 'one', 'zero', 'letter'),
  hasFoot: fc.boolean(),
  corner: fc.constantFrom(' ', '.', '#'),
  title: fc.constantFrom('', 'Board', '## My best game', '**Help, please**'),
  underline: fc.constantFrom('', '-', '=', '_'),
  isAsWide: fc.boolean(),
  fence: fc.constantFrom('', '```', '~~~'),
  quote: fc.constantFrom('', '> ', '>> '),
});

function posted(board, dress) {
  const { between, emphasis, lead, head, hasFoot, corner, title, underline, fence, quote } = dress;
  const columns = board[0].length;
  const label = (at) =>
    NAMES[lead]?.(at) ??
    { list: `${at + 1}.`, down: `${board.length - at}`, both: `${at + 1}` }[lead] ??
    lead;
  const isLabelled = lead.length > 1;
  const rows = board.map((row, at) =>
    [label(at), emphasis + [...row].join(between) + emphasis, lead === 'both' && label(at)]
      .filter(Boolean)
      .join(' '),
  );
  const names = head && Array.from(board[0], (_, at) => NAMES[head](at)).join(between);
  const ruler =
    names && [isLabelled && corner, names, lead === 'both' && corner].filter(Boolean).join(' ');
  const grid = [ruler, ...rows, hasFoot && ruler];
  return [
    title,
    title && underline.repeat(dress.isAsWide ? columns : title.length),
    ...(fence ? [fence, ...grid, fence, 'What now?'] : grid),
  ]
    .filter(Boolean)
    .map((line) => quote + line)
    .join('\n');
}

/** The board with its numbers, where the squares of its even rows are open. */
function positionOf(layout) {
  const around = gridOf(layout).countAround(minesOf(layout));
  return layout.map((row, at) =>
    row.replace(/\./g, (dot, column) => (at % 2 ? dot : around[at * row.length + column])),
  );
}

describe('a board as people post it', () => {
  const readers = { grid: [readBoard, (layout) => layout], position: [readPosition, positionOf] };
  for (const [name, [read, shown]] of Object.entries(readers)) {
    it(`is read as that ${name} or refused with a cause, and never as another`, () => {
      const holds = (layout, dress) => {
        const board = shown(layout);
        const text = posted(board, dress);
        const result = orRefusal(() => read(text));
        if (result instanceof Refusal) expect(result.key, text).not.to.equal('fileUnknown');
        else expect(result, text).to.eql(board);
      };
      fc.assert(fc.property(layouts(), dresses, holds), { ...SEEDED, numRuns: 2000 });
    });
  }

  const READ = [
    '  A B C\n1 X . .\n2 . . X',
    '1 X . .\n2 . . X',
    '1 2 3\nX . .\n. . X',
    '. 1 2 3\n1 X . .\n2 . . X',
    '  0 1 2\n0 X . .\n1 . . X',
    '- X..\n- ..X',
    '- X . .\n- . . X',
    '1. X..\n2. ..X',
    '* X..\n* ..X',
    '**X..**\n**..X**',
    '*X..*\n*..X*',
    '**X..\n..X**',
    '**X**..\n..**X**',
    '\\*..\n..\\*',
    'Board\n---\nX..\n..X',
    '|X|.|.|\n|-|-|-|\n|.|.|X|',
    '|X..|\n|..X|',
    '| X | . | . |\n|---|:-:|---|\n| . | . | X |',
    '| A | B | C |\n|-|-|-|\n| X | . | . |\n| . | . | X |',
    '+---+\n|X..|\n|..X|\n+---+',
    '┌───┐\n│X..│\n│..X│\n└───┘',
    '> X..\n> ..X',
    'Look:\n```\nX..\n..X\n```\nIs it fair?',
    '```X00\n00X\n```',
    'X..<br>..X',
  ];
  for (const text of READ) {
    it(`is read in ${JSON.stringify(text)}`, () => expect(readBoard(text)).to.eql(['X..', '..X']));
  }

  it('keeps the stars and dashes that are its squares', () => {
    expect(readBoard('- * -\n- - *')).to.eql(['.X.', '..X']);
    expect(readBoard('**.**\n**.**')).to.eql(['XX.XX', 'XX.XX']);
    expect(readBoard('---\n11-\n*1-')).to.eql(['...', '...', 'X..']);
    expect(readPosition('__1__\n_____')).to.eql(['..1..', '.....']);
  });

  const REFUSED = [
    [readBoard, '1X..\n2..X', 'row or column numbers'],
    [readBoard, 'A X . .\nB . . X', 'Line 1 holds “A”'],
    [readBoard, 'Board\n---\nX--\n--X', 'Line 2 may be a row or a ruled line'],
    [readBoard, 'X..\n..X\n---', 'Line 3 may be a row or a ruled line'],
    [readBoard, 'X—\n-X-X\nX-X-', 'Line 1 holds “—”'],
    [readBoard, '```\nX..\n..X\n```\n```\n.X.\n...\n```', 'Line 6 seems to begin a second board'],
    [readPosition, '. 1 2 3\n1 . . .\n2 . 1 .', 'row or column numbers'],
    [readPosition, '# 1 2\n1 . .\n2 . 1', 'row or column numbers'],
    [readPosition, '**...**\n**121**', '“**”'],
    [readPosition, '* . . .\n* 1 2 1', '“*”'],
    [readPosition, '___\n...\n121', 'Line 1 may be a row or a ruled line'],
  ] as const;
  for (const [read, text, cause] of REFUSED) {
    it(`is refused in ${JSON.stringify(text)}`, () => expect(() => read(text)).to.throw(cause));
  }

  it('is refused unread if it is far too long for the board on show', () => {
    for (const text of ['?\n'.repeat(30_000), '? '.repeat(30_000), '?'.repeat(300_000)]) {
      expect(() => finish(readGameFile(text, 100))).to.throw('at most 100 rows');
    }
  });
});
