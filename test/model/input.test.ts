import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { gameNumber, keyword, nextGameNumber } from '../../src/model/input.js';

describe('a typed game number', () => {
  const accepted = { ' 42 ': 42, '#42': 42, '0042': 42, '1,234': 1234, '４２': 42, '٤٢': 42 };
  for (const [text, number] of Object.entries(accepted)) {
    it(`reads "${text}"`, () => expect(gameNumber(text)).to.equal(number));
  }

  for (const text of ['0', '5001', '4.5', 'abc', '', '4,5', '1.000', '-3', '1e3', '0x10']) {
    it(`refuses "${text}" and gives the range`, () => {
      expect(() => gameNumber(text)).to.throw(`from 1 to 5000, not “${text}”`);
    });
  }

  it('is in range or refused, whatever it is given', () => {
    const inRangeOrRefused = (value) => {
      try {
        const game = gameNumber(value);
        return Number.isInteger(game) && game >= 1 && game <= 5000;
      } catch (error) {
        return error.key === 'badNumber';
      }
    };
    fc.assert(fc.property(fc.anything({ withNullPrototype: true }), inRangeOrRefused), { seed: 1 });
  });

  it('goes from 5000 to 1', () => {
    expect([1, 4999, 5000].map(nextGameNumber)).to.deep.equal([2, 5000, 1]);
  });
});

describe('a keyword', () => {
  it('ignores letter case and outer spaces', () => {
    expect(keyword('theme', ' DARK\n', ['light', 'dark'])).to.equal('dark');
  });

  it('names the value and what is allowed', () => {
    expect(() => keyword('theme', 'blue', ['light', 'dark'])).to.throw(
      'theme must be one of light, dark, not “blue”.',
    );
  });
});
