import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { checkLayout } from '../../src/model/board/layout.js';
import { checkStartPosition } from '../../src/model/board/start-position.js';
import { puzzleSetup } from '../../src/model/puzzle/setup.js';
import { layouts, SEEDED } from './formats/arbitraries.js';

const positionOf = (position) => puzzleSetup({ position }).position;

describe('rows in an attribute', () => {
  const parted = (between, lineEnd) => (rows) =>
    rows.map((row) => [...row].join(between)).join(lineEnd);
  const writers = fc.constantFrom(
    parted('', ' '),
    parted('', '\t\t'),
    parted(' ', '\n'),
    parted(' ', '\r\n\t\t'),
    parted('\t', '\n'),
    parted(', ', '\n'),
    parted(',', ' '),
    parted('', '<br>'),
    parted(' ', '<BR />\n'),
    parted('&nbsp;', '<br/>'),
    (rows) => rows.map((row) => `<p class="a">${row.replaceAll('...', '&hellip;')}</p>`).join(''),
    (rows) => rows.map((row) => `“${row.replaceAll('X', '×')}”`).join(', '),
    (rows) => rows.map((row, at) => row + ' \n'[at % 2] + ' '.repeat(at)).join(''),
    (rows) => JSON.stringify(rows),
    (rows) => JSON.stringify(rows, null, 2),
    (rows) => JSON.stringify(rows.map((row) => [...row])),
    (rows) => `\ufeff${rows.join(' ').toLowerCase().replaceAll('...', '…')}`,
  );

  it('are the same board in a layout, a position and a puzzle, however they are written', () => {
    const isRead = (layout, write) => {
      const flagged = layout.map((row) => row.replaceAll('X', 'F'));
      expect(checkLayout(write(layout))).to.eql(layout);
      expect(checkStartPosition(write(flagged), layout)).to.eql(flagged);
      expect(positionOf(write(layout))).to.eql(layout);
    };
    fc.assert(fc.property(layouts(), writers, isRead), { ...SEEDED, numRuns: 1000 });
  });

  it('are lines when spaces part their squares', () => {
    expect(positionOf('. . . . .\n1 1 2 1 1')).to.eql(['.....', '11211']);
  });

  it('may be one square long', () => {
    for (const text of ['. 1 .', '.\n\t1\n\t.']) expect(positionOf(text)).to.eql([...'.1.']);
  });

  it('are refused with an empty cell, or a number for a square', () => {
    expect(() => positionOf('1,,1\n1,,1')).to.throw('Row 1 has a blank');
    expect(() => checkLayout('X\t.\t\n\t.\t.')).to.throw('Line 2 has an empty square');
    expect(() => positionOf('1.0,.\n1.0,.')).to.throw('“1.0”');
  });

  it('are refused in the dress of a post', () => {
    for (const text of ['- X..\n- ..X', '1 X . .\n2 . . X', '**X..** **..X**', '> X..\n> ..X']) {
      expect(() => checkLayout(text)).to.throw('Row 1 holds');
    }
    expect(() => positionOf('**...**\n**121**')).to.throw('“**”');
    expect(() => positionOf('* . . .\n* 1 2 1')).to.throw('“* ”');
    expect(positionOf('*2. *2.')).to.eql(['*2.', '*2.']);
  });

  it('are refused unread if there are far too many', () => {
    for (const row of ['?? ', '??,', '…', '?<br>']) {
      expect(() => checkLayout(row.repeat(1e6), 100)).to.throw('at most 100 rows');
    }
  });
});
