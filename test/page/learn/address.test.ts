import { expect } from '@open-wc/testing';
import { readPosition } from '../../../src/model/formats/position-text.js';
import { puzzleFragment } from '../../../src/model/formats/puzzle-link.js';
import { partAt, positionAddress } from '../../../src/page/learn/address.js';

describe('a position in an address', () => {
  for (const board of [['1.F', 'X!.'], ['1..'], ['1', '.', '.']]) {
    it(`comes back as ${board.join(' ')}`, () => {
      const { given } = partAt(positionAddress(board, '2'));
      expect([readPosition(given.text), given.mines]).to.eql([board, '2']);
    });
  }

  it('is not made of fields that are not ours', () => {
    expect(partAt('#Learn/Analyser?from=a/b')).to.eql({ kind: 'analyser', given: undefined });
  });

  it('leads to the Embed builder as a puzzle', () => {
    expect(puzzleFragment(['1.F', 'X..'], 2)).to.equal('embed?position=1.F%20X..&mines=2');
  });
});
