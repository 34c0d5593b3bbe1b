import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { writeMbf } from '../../../src/model/formats/mbf.js';
import { readBoard } from '../../../src/model/formats/read-board.js';
import { layouts, randomLayout, SEEDED } from './arbitraries.js';

const read = (...bytes) => readBoard(Uint8Array.from(bytes));

describe('MBF', () => {
  it('holds width, height, count, then column and row of each mine', () => {
    expect([...writeMbf(['..X', 'X..'])]).to.deep.equal([3, 2, 0, 2, 2, 0, 0, 1]);
    expect(read(3, 2, 0, 2, 0, 1, 2, 0)).to.deep.equal(['..X', 'X..']);
  });

  it('puts the high byte of the count first', () => {
    expect([...writeMbf(randomLayout(20, 30, 258)).slice(0, 4)]).to.deep.equal([30, 20, 1, 2]);
  });

  it('survives a round trip', () => {
    const survives = (given) => void expect(readBoard(writeMbf(given))).to.deep.equal(given);
    fc.assert(fc.property(layouts(40), survives), SEEDED);
  });

  it('is not taken for text when its size spells a byte-order mark', () => {
    const layout = Array(254).fill('.'.repeat(255)).with(88, 'X'.padStart(255, '.'));
    expect(readBoard(writeMbf(layout))).to.deep.equal(layout);
  });

  it('is written up to 255 squares a side, and no further', () => {
    const largest = randomLayout(255, 255, 255 * 255 - 1);
    expect(readBoard(writeMbf(largest))).to.deep.equal(largest);
    expect(() => writeMbf(randomLayout(2, 256, 1))).to.throw('at most 255 rows and columns');
    expect(() => writeMbf(['X..', '.'])).to.throw('Row 2 has 1 squares');
  });

  it('says so wherever it is cut off', () => {
    const bytes = writeMbf(randomLayout(16, 30, 99));
    for (let length = 1; length < bytes.length; length++) {
      expect(() => readBoard(bytes.slice(0, length))).to.throw(`cut off at byte ${length};`);
    }
  });

  const refused = [
    [[3, 2, 0, 1, 3, 0], 'row 1, column 4 is off the 2 × 3 board'],
    [[3, 2, 0, 1, 0, 2], 'row 3, column 1 is off the 2 × 3 board'],
    [[3, 2, 0, 2, 1, 0, 1, 0], 'row 1, column 2 is listed twice'],
    [[3, 2, 0, 1, 0, 0, 1, 1], 'has 8 bytes, but its mine count of 1 calls for 6'],
    [[3, 2, 0, 0], 'at least one mine'],
    [[0, 2, 0, 1, 0, 0], 'not 2 × 0'],
  ];
  for (const [bytes, message] of refused) {
    it(`refuses ${bytes}`, () => expect(() => read(...bytes)).to.throw(message));
  }
});
