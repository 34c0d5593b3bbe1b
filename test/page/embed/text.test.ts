import { expect } from '@open-wc/testing';
import { FRAME_TEXTS } from '../../../src/frame/text.js';
import { EMBED_TEXTS } from '../../../src/page/embed/text/translator.js';
import { languages } from '../../../src/page/language.js';

const placeholdersOf = (text: string): string[] => (text.match(/\{\w+\}/g) ?? []).sort();

for (const [owner, texts] of Object.entries({ builder: EMBED_TEXTS, frame: FRAME_TEXTS })) {
  describe(`the ${owner}'s text`, () => {
    it('is in every language of the page', () => {
      expect(Object.keys(texts)).to.have.members(languages());
    });

    it('keeps the placeholders of English', () => {
      for (const [language, text] of Object.entries(texts)) {
        for (const [key, phrase] of Object.entries<string>(text)) {
          expect(placeholdersOf(phrase), `${language} ${key}`).to.eql(
            placeholdersOf(texts.en[key]),
          );
        }
      }
    });
  });
}
