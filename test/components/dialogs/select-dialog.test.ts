import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { SelectDialog } from '../../../src/components/dialogs/select-dialog.js';
import { mount } from '../support.js';

describe('the Select Game dialog', () => {
  it('takes a number as people type it', async () => {
    const { heard } = await mount(SelectDialog);
    await sendKeys({ type: ' #1,234\n' });
    expect(heard).to.deep.equal([['dialog-close'], ['game-select', 1234]]);
  });

  it('stays open on a bad number, and gives the range', async () => {
    const { heard, texts } = await mount(SelectDialog);
    await sendKeys({ type: '5001\n' });
    expect(heard).to.deep.equal([]);
    expect(texts('[role=alert]')[0]).to.contain('from 1 to 5000');
  });

  it('asks to be closed on Escape', async () => {
    const { heard } = await mount(SelectDialog);
    await sendKeys({ press: 'Escape' });
    expect(heard).to.deep.equal([['dialog-close']]);
  });
});
