import { expect } from '@open-wc/testing';
import { winText } from '../../src/text/ending-text.js';
import { translator } from '../../src/text/translator.js';

const t = translator({}, 'en');

describe('the line of a win', () => {
  const win = { elapsedMs: 41_300, assisted: false };

  it('compares the time with the best before it', () => {
    expect(winText(t, win, 45_500)).to.equal('4.2 sec faster than before');
    expect(winText(t, win, 37_100)).to.equal('4.2 sec behind your best, 0:37.10');
  });

  it('claims nothing for a first time, or for one with help', () => {
    expect(winText(t, win)).to.equal('Now you have a time to beat.');
    expect(winText(t, { ...win, assisted: true }, 45_500)).to.match(/no best time/);
  });
});
