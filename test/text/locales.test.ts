import { expect } from '@open-wc/testing';
import { registry } from '../../src/text/registry.js';
import '../../src/locales/ar.js';
import '../../src/locales/de.js';
import '../../src/locales/es.js';
import '../../src/locales/fr.js';
import '../../src/locales/ja.js';
import '../../src/locales/pt.js';
import '../../src/locales/zh.js';
import { SECTIONS } from '../../src/text/catalogue.js';

const LANGUAGES = ['ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh'];
const ENGLISH = Object.assign({}, ...SECTIONS);

/** These reach every plural form. Spanish, French and Portuguese have one for millions. */
const COUNTS = [...Array(200).keys(), 1_000_000];

const isPlural = (phrase) => typeof phrase === 'object';
const formsOf = (phrase) => (isPlural(phrase) ? phrase : { other: phrase });
const placeholdersOf = (text) => [...new Set(text.match(/\{\w*\}?/g))].sort();

describe('the catalogue', () => {
  it('has no key in two sections', () => {
    const keys = SECTIONS.flatMap((section) => Object.keys(section));
    expect(keys.filter((key, at) => keys.indexOf(key) !== at)).to.deep.equal([]);
  });

  it('is translated into seven languages', () => {
    expect(Object.keys(registry.locales)).to.have.members(LANGUAGES);
  });
});

for (const language of LANGUAGES) {
  describe(`the ${language} translation`, () => {
    const phrases = registry.locales[language];
    const rules = new Intl.PluralRules(language);
    const sharedKeys = Object.keys(ENGLISH).filter((key) => key in phrases);
    const countsOf = (form) => COUNTS.filter((count) => rules.select(count) === form);

    it('lacks no key', () => {
      expect(Object.keys(ENGLISH).filter((key) => !(key in phrases))).to.deep.equal([]);
    });

    it('has no key that English lacks', () => {
      expect(Object.keys(phrases).filter((key) => !(key in ENGLISH))).to.deep.equal([]);
    });

    it('leaves no text blank', () => {
      for (const key of sharedKeys) {
        for (const text of Object.values(formsOf(phrases[key]))) expect(text, key).to.match(/\S/);
      }
    });

    it('keeps the placeholders of the English', () => {
      for (const key of sharedKeys) {
        const wanted = placeholdersOf(formsOf(ENGLISH[key]).other);
        for (const [form, text] of Object.entries(formsOf(phrases[key]))) {
          // A singular or dual may say its number in words, unless it also serves for zero.
          const impliesCount = ['one', 'two'].includes(form) && countsOf(form).length === 1;
          const found = placeholdersOf(impliesCount ? `${text} {count}` : text);
          expect(found, `${key} (${form})`).to.deep.equal(wanted);
        }
      }
    });

    it('has every plural form, in the phrases that count and in no others', () => {
      const needed = [...new Set(['other', ...COUNTS.map((count) => rules.select(count))])];
      for (const key of sharedKeys) {
        expect(isPlural(phrases[key]), key).to.equal(isPlural(ENGLISH[key]));
        if (isPlural(phrases[key])) expect(phrases[key], key).to.have.all.keys(needed);
      }
    });
  });
}
