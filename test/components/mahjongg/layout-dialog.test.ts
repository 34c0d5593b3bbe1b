import { expect } from '@open-wc/testing';
import { LayoutDialog } from '../../../src/components/mahjongg/layout-dialog.js';
import { mount } from '../support.js';

describe('the layout picker', () => {
  it('draws each layout, marks the one in play and tells of a pick', async () => {
    const { all, texts, heard } = await mount(LayoutDialog, {
      layout: 'kite',
      bestTimes: { kite: 83_900 },
    });
    expect(new Set(all('.layouts svg').map((picture) => picture.innerHTML)).size).to.equal(9);
    expect(texts('[aria-current=true]')).to.deep.equal(['Kite 64 tiles Easy Best 01:23']);
    expect(texts('.layouts button').at(-1)).to.equal('Mountain 144 tiles Hard');
    all('.layouts button')[1].click();
    expect(heard).to.deep.equal([['dialog-close'], ['layout-pick', 'turtle']]);
  });
});
