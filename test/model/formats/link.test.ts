import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { looksLikeLink, readLink, writeLink } from '../../../src/model/mines/link.js';
import { layouts, manglings, randomLayout, SEEDED, unlessRefused } from './arbitraries.js';

const challenge = {
  layout: ['X..', '...', '..X'],
  first: 2,
  start: 'safe',
  lives: 1,
  timeMs: 4210,
};
const link = writeLink(challenge);

const challenges = layouts(30).chain((layout) =>
  fc.record({
    layout: fc.constant(layout),
    first: fc.constantFrom(null, layout.join('').indexOf('.'), layout.join('').lastIndexOf('.')),
    start: fc.constantFrom('fixed', 'safe', 'no-guess'),
    lives: fc.nat(3),
    timeMs: fc.option(fc.nat()),
  }),
);

describe('a challenge link', () => {
  it('keeps its spelling, so that links already shared go on working', () => {
    expect(link).to.equal('v1.3.3.1.1.2.4210.BE.262970');
  });

  it('survives a round trip, and needs no escaping', () => {
    const survives = (given) => {
      const text = writeLink(given);
      expect(readLink(text)).to.deep.equal({ ...given });
      expect(encodeURIComponent(text)).to.equal(text);
    };
    fc.assert(fc.property(challenges, survives), SEEDED);
  });

  it('stays under 200 characters for Expert', () => {
    const layout = randomLayout(16, 30, 99);
    const first = layout.join('').lastIndexOf('.');
    expect(writeLink({ ...challenge, layout, first, timeMs: 86_400_000 }).length).to.be.below(200);
  });

  it('carries the largest board that is shown, and refuses a larger one', () => {
    const sized = (columns) => ({
      ...challenge,
      first: null,
      layout: randomLayout(100, columns, 9),
    });
    expect(readLink(writeLink(sized(100)))).to.deep.equal(sized(100));
    expect(() => readLink(writeLink(sized(101)))).to.throw('2 to 100 rows and columns');
    expect(() => readLink('v1.999999999.999999999.0.0.n.n.A.123456'))
      .to.throw('2 to 100 rows and columns')
      .with.property('code', 'limit');
  });

  const spellings = {
    'outer spaces': ` \t${link}\r\n`,
    'a leading #': `#${link}`,
    'a whole address': `https://v2.example.com/v3.1/?v4.0#${link}`,
    'an escaped address': encodeURIComponent(`https://example.com/#${link}`),
    'escaped points': link.replaceAll('.', '%2E'),
    'a line break': `${link.slice(0, 12)}\r\n${link.slice(12)}`,
    'a full stop': `${link}.`,
    brackets: `(<https://example.com/#${link}>)!`,
    'words after it': `${link} 2 tries, 100% #mines`,
  };
  for (const [name, text] of Object.entries(spellings)) {
    it(`is read with ${name}`, () => {
      expect(looksLikeLink(text)).to.equal(true);
      expect(readLink(text)).to.deep.equal(challenge);
    });
  }

  for (const fragment of ['', '#', '#mines', 'mahjongg', '#embed', '#video', '%', null]) {
    it(`is not seen in "${fragment}"`, () => {
      expect(looksLikeLink(fragment)).to.equal(false);
      expect(() => readLink(fragment)).to.throw('not a link');
    });
  }

  it('says so when it is from a newer version', () => {
    expect(looksLikeLink('#v3.anything')).to.equal(true);
    expect(() => readLink('v3.anything')).to.throw('newer version');
  });

  it('says so wherever it is cut off', () => {
    for (let length = 2; length < link.length; length++) {
      for (const end of ['', '…', '...']) {
        expect(() => readLink(link.slice(0, length) + end)).to.throw('cut off');
      }
    }
  });

  it('says so when a mine or the time was changed', () => {
    expect(() => readLink(link.replace('.BE.', '.CE.'))).to.throw('damaged');
    expect(() => readLink(link.replace('4210', '4211'))).to.throw('damaged');
  });

  const impossible = [{ lives: 4 }, { first: 0 }, { first: 9 }, { start: 'easy' }, { timeMs: -1 }];
  for (const change of impossible) {
    it(`refuses ${JSON.stringify(change)} even under a right check`, () => {
      expect(() => readLink(writeLink({ ...challenge, ...change }))).to.throw('damaged');
    });
  }

  it('never turns into another challenge when mangled', () => {
    const sameOrRefused = (given, mangle) => {
      const read = unlessRefused(() => readLink(mangle(writeLink(given)).join('')));
      if (read) expect(read).to.deep.equal({ ...given });
    };
    const letters = fc.constantFrom(...'019.-_nAz%# é');
    fc.assert(fc.property(challenges, manglings(letters), sameOrRefused), {
      ...SEEDED,
      numRuns: 2000,
    });
  });

  it('refuses megabytes of repetition', () => {
    for (const unit of ['#', '1', '.', '%2', '#v1', ' ']) {
      const run = unit.repeat(1e6);
      for (const text of [run, `v${run}x`, `v1.3.3.0.0.n.n.${run}.123456`]) {
        expect(unlessRefused(() => readLink(text))).to.equal(null);
      }
    }
  });
});
