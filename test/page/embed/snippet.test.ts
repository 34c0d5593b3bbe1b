import { expect } from '@open-wc/testing';
import { FIRST_OPTIONS } from '../../../src/page/embed/options/options.js';
import { snippetOf } from '../../../src/page/embed/snippet/snippet.js';

describe("a diagram's frame", () => {
  const schemes = { auto: 'light', light: 'light', dark: 'dark' };
  for (const [theme, scheme] of Object.entries(schemes)) {
    it(`has one colour scheme inside and out with the ${theme} theme, so the page shows through`, () => {
      const options = { ...FIRST_OPTIONS, preset: 'diagram', theme };
      const words = { title: 'A', fallback: 'B' };
      const snippet = snippetOf(options, { format: 'iframe', folder: '' }, words);
      expect(snippet).to.include(`theme=${scheme}`).and.include(`color-scheme: ${scheme}`);
    });
  }
});
