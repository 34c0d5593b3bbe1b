import { expect } from '@open-wc/testing';
import { languages } from '../../../src/page/language.js';
import { en } from '../../../src/page/learn/text/en.js';
import {
  chanceText,
  LEARN_TEXTS,
  learnTranslator,
} from '../../../src/page/learn/text/translator.js';

/** For each key, the different things in its text that match. */
const marksIn = (text: object, marks: RegExp): object =>
  Object.fromEntries(
    Object.entries(text).map(([key, phrase]) => [key, [...new Set(phrase.match(marks))].sort()]),
  );

describe("Learn's text", () => {
  it('is in every language of the page', () => {
    expect(Object.keys(LEARN_TEXTS)).to.have.members(languages());
  });

  for (const [language, text] of Object.entries(LEARN_TEXTS)) {
    if (language === 'en') continue;
    it(`has the keys and placeholders of English in ${language}`, () => {
      expect(marksIn(text, /\{\w+\}/g)).to.eql(marksIn(en, /\{\w+\}/g));
    });

    it(`names the same squares as English in ${language}`, () => {
      // An A may be a word, too.
      const letters = /\b[B-F](?![’\p{Script=Latin}])/gu;
      expect(marksIn(text, letters)).to.eql(marksIn(en, letters));
    });
  }

  it('shows one figure for chances that differ only in their last digits', () => {
    const t = learnTranslator('en');
    for (const [chance, text] of [
      [0.375, '38%'],
      [0.01, '1%'],
      [0.99, '99%'],
    ] as const) {
      expect([chanceText(t, chance - 1e-15), chanceText(t, chance + 1e-15)]).to.eql([text, text]);
    }
  });

  it('shows 0% and 100% only for what is certain', () => {
    const t = learnTranslator('en');
    const shown = [0, 1e-300, 0.004, 0.5, 0.996, 1 - 1e-15, 1].map((chance) =>
      chanceText(t, chance),
    );
    expect(shown).to.eql(['0%', '<1%', '<1%', '50%', '>99%', '>99%', '100%']);
  });
});
