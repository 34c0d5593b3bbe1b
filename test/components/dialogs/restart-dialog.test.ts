import { expect } from '@open-wc/testing';
import { RestartDialog } from '../../../src/components/dialogs/restart-dialog.js';
import { mount } from '../support.js';

describe('the warning before a daily restart', () => {
  it('restarts only on Restart', async () => {
    const { press, heard } = await mount(RestartDialog);
    await press('Cancel');
    expect(heard).to.deep.equal([['dialog-close']]);
    await press('Restart');
    expect(heard.at(-1)).to.deep.equal(['restart-confirm']);
  });
});
