import { expect } from '@open-wc/testing';
import { renderUnfinished } from '../../../src/components/dialogs/unfinished-dialog.js';
import { PlainDialog } from '../../../src/components/dialogs/plain-dialog.js';
import { mount, t } from '../support.js';

describe('the list of unfinished games', () => {
  it('shows each with its time, and names the one that is taken up', async () => {
    const draw = (host) => renderUnfinished(host, t, [['a', 'Game 7', 'Expert', 61_000]]);
    const { texts, find, heard } = await mount(PlainDialog, { draw });
    find('li button').click();
    expect(texts('li')).to.deep.equal(['Game 7 Expert 01:01']);
    expect(heard).to.deep.equal([['dialog-close'], ['game-take-up', 'a']]);
  });
});
