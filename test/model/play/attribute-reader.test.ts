import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { boardAttributes } from '../../../src/model/mines/configuration.js';

describe('reading attributes', () => {
  it('gives one text for values that differ only in how they are typed', () => {
    const textOf = (attributes) => boardAttributes().read(attributes).text;
    expect(textOf({ game: ' #07', level: 'EXPERT' })).to.equal(
      textOf({ level: 'expert', game: 7 }),
    );
  });

  it('refuses a bad value once, and a good one when another makes it bad', () => {
    const reader = boardAttributes();
    const refused = (attributes) =>
      reader.read(attributes).refusals.map(({ values }) => values.name);
    expect(refused({ lives: 9, mines: 30 })).to.deep.equal(['lives']);
    expect(refused({ lives: 9, mines: 30, rows: 2 })).to.deep.equal(['mines']);
    expect(refused({ lives: 9, mines: 30, rows: 2 })).to.deep.equal([]);
  });

  it('takes or refuses any value at all, and throws on none', () => {
    const names = fc.constantFrom('level', 'rows', 'mines', 'game', 'layout', 'challenge');
    const values = fc.anything({ withNullPrototype: true, withBigInt: true }).filter(Boolean);
    const isAnswered = (name, value) => {
      const { configuration, refusals } = boardAttributes().read({ [name]: value });
      expect(Object.keys(configuration).length + refusals.length).to.equal(1);
    };
    fc.assert(fc.property(names, values, isAnswered), { seed: 1, numRuns: 2000 });
  });
});
