import { expect } from '@open-wc/testing';
import { HelpDialog } from '../../../src/components/dialogs/help-dialog.js';
import { control, mount } from '../support.js';

describe('the Help dialog', () => {
  it('lists the rules, and the keys of the board and of the controls that have any', async () => {
    const { texts } = await mount(HelpDialog, {
      help: { rules: ['Dig.'], keys: [['F', 'Flag']] },
      controls: [
        control('new', { keys: ['n', 'f2'] }),
        control('scores'),
        control('about', { accessKey: 'a' }),
      ],
    });
    expect(texts('p')).to.deep.equal(['Dig.']);
    expect(texts('li').slice(1).join()).to.match(/^F Flag,N, F2 NEW,\S+\+A ABOUT$/);
  });
});
