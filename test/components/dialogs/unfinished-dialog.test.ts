import { expect } from '@open-wc/testing';
import { UnfinishedDialog } from '../../../src/components/dialogs/unfinished-dialog.js';
import { mount } from '../support.js';

describe('the list of unfinished games', () => {
  it('shows each with its time, and names the one that is taken up', async () => {
    const games = [{ id: 'a', title: 'Game 7', detail: 'Expert', elapsedMs: 61_000 }];
    const { texts, find, heard } = await mount(UnfinishedDialog, { games });
    find('li button').click();
    expect(texts('li')).to.deep.equal(['Game 7 Expert 01:01']);
    expect(heard).to.deep.equal([['dialog-close'], ['game-take-up', 'a']]);
  });
});
