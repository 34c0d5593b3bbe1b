import { expect } from '@open-wc/testing';
import { renderRestartWarning } from '../../../src/components/dialogs/restart-dialog.js';
import { PlainDialog } from '../../../src/components/dialogs/plain-dialog.js';
import { mount, t } from '../support.js';

describe('the warning before a daily restart', () => {
  it('restarts only on Restart', async () => {
    const { press, heard } = await mount(PlainDialog, {
      draw: (host) => renderRestartWarning(host, t),
    });
    await press('Cancel');
    expect(heard).to.deep.equal([['dialog-close']]);
    await press('Restart');
    expect(heard.at(-1)).to.deep.equal(['restart-confirm']);
  });
});
