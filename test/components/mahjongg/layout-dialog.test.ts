import { expect } from '@open-wc/testing';
import { LayoutDialog } from '../../../src/components/mahjongg/layout-dialog.js';
import { mount } from '../support.js';

const open = (given) =>
  mount(LayoutDialog, { layout: 'kite', own: [], suits: () => true, ...given });

describe('the layout picker', () => {
  it('draws each layout, marks the one in play and tells of a pick', async () => {
    const { all, texts, heard } = await open();
    expect(new Set(all('section button > svg').map((picture) => picture.innerHTML)).size).to.equal(
      30,
    );
    expect(texts('[aria-current=true]')).to.deep.equal(['Kite 64 tiles']);
    all('section button').at(-1).click();
    expect(heard).to.deep.equal([['dialog-close'], ['layout-pick', 'mountain']]);
  });

  it('ticks those that are won, with a time if it was unassisted, and counts them', async () => {
    const wins = new Map(Object.entries({ kite: 83_900, heart: Infinity, train: 600_000 }));
    const { texts } = await open({ wins });
    expect(texts('section:not([hidden]) h3')).to.deep.equal([
      'Easy 2/15',
      'Medium 0/12',
      'Hard 1/3',
    ]);
    expect(texts('.best:has(svg)')).to.deep.equal(['Won', 'Best 01:23', 'Best 10:00']);
  });

  it('puts first in each group those that suit the screen', async () => {
    const { texts } = await open({ suits: (layout) => layout === 'mountain' });
    expect(texts('section:last-of-type b')).to.deep.equal(['Mountain', 'Castle', 'Train']);
  });

  it("leads with the player's own, whose names stay text", async () => {
    const own = [{ name: '<img src=x>', layout: '[][][][]' }];
    const { all, texts, heard } = await open({ own });
    expect(texts('section button')[0]).to.equal('<img src=x> 4 tiles');
    all('section button')[0].click();
    expect(heard.at(-1)).to.deep.equal(['layout-pick', '[][][][]']);
  });
});
