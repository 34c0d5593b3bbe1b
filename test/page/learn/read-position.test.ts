import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readPosition } from '../../../src/page/learn/logic/read-position.js';
import { SEEDED } from '../../model/formats/arbitraries.js';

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
      const read = readPosition(text);
      if (!Array.isArray(read)) return void expect(read.say).to.match(/^(text|tooLarge)/);
      for (const row of read)
        expect(row)
          .to.match(/^[0-8.FX!]+$/)
          .and.have.length(read[0].length);
    });
    fc.assert(property, SEEDED);
  });

  const SPELLINGS = ['... 12X', '?#?\n12*', '…\n１２ｍ', '...\n١٢x'];
  for (const text of SPELLINGS) {
    it(`reads ${JSON.stringify(text)}`, () => expect(readPosition(text)).to.eql(['...', '12X']));
  }

  const PROBLEMS = [
    [' \n', 'textEmpty', undefined],
    ['1o.\n...', 'textSymbol', { row: 1, column: 2, value: 'o' }],
    ['Title\n...\n.9.', 'textSymbol', { row: 2, column: 2, value: '9' }],
    ['...\n1 1', 'textRagged', { row: 2, found: 2, expected: 3 }],
    ['.'.repeat(31), 'tooLarge', { most: 30 }],
    ['..\n'.repeat(31), 'tooLarge', { most: 30 }],
    ['.'.repeat(10_001), 'textTooLong', { most: 10_000 }],
  ] as const;
  for (const [text, say, values] of PROBLEMS) {
    it(`refuses ${JSON.stringify(text.slice(0, 16))} with ${say}`, () => {
      expect(readPosition(text)).to.eql(values ? { say, values } : { say });
    });
  }
});
