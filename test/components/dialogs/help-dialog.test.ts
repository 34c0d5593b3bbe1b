import { expect } from '@open-wc/testing';
import { renderHelp } from '../../../src/components/dialogs/help-dialog.js';
import { PlainDialog } from '../../../src/components/dialogs/plain-dialog.js';
import { control, mount, t } from '../support.js';

describe('the Help dialog', () => {
  it('lists the rules, and the keys of the board and of the controls that have any', async () => {
    const help = { rules: ['Dig.'], keys: [['F', 'Flag']] };
    const controls = [
      control('new', { keys: ['n', 'f2'] }),
      control('scores'),
      control('about', { accessKey: 'a' }),
    ];
    const { texts } = await mount(PlainDialog, { draw: () => renderHelp(t, help, controls) });
    expect(texts('p')).to.deep.equal(['Dig.']);
    expect(texts('li').slice(1).join()).to.match(/^F Flag,N, F2 NEW,\S+\+A ABOUT$/);
  });
});
