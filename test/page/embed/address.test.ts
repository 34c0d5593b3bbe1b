import { expect } from '@open-wc/testing';
import { finish } from '../../../src/model/work.js';
import { addressOf, optionsAt } from '../../../src/page/embed/options/address.js';
import { FIRST_OPTIONS as first } from '../../../src/page/embed/options/options.js';

const opened = (query) => finish(optionsAt(query, first, first));

describe("the Embed builder's address", () => {
  it('brings back every edit as it was typed', () => {
    const edited = { ...first, preset: 'diagram', position: '. .\n1 & #', accent: '#0b6e4f' };
    expect(opened(addressOf(edited, first).slice('#embed?'.length))).to.eql(edited);
    expect(addressOf(first, first)).to.equal('#embed');
  });

  it('passes over a value that no control offers', () => {
    expect(opened('preset=x&tag=script&goal=y&lang=../z&accent=red;top:0')).to.eql(first);
  });

  it('opens a linked position as a puzzle, or as a diagram if nothing can be proven', () => {
    expect(opened('position=...+121')).to.include({ preset: 'puzzle', position: '...\n121' });
    expect(opened('position=.+.+.%0A1+2+1')).to.include({ position: '...\n121' });
    expect(opened('position=..%2011&mines=1')).to.include({ preset: 'diagram', total: '1' });
  });
});
