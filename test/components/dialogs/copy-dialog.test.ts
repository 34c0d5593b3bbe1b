import { expect } from '@open-wc/testing';
import { CopyDialog } from '../../../src/components/dialogs/copy-dialog.js';
import { mount } from '../support.js';

describe('the copy dialog', () => {
  it('has its whole text selected', async () => {
    const field = (await mount(CopyDialog, { text: 'X.\n..' })).find('textarea');
    expect(field.value.slice(field.selectionStart, field.selectionEnd)).to.equal('X.\n..');
  });
});
