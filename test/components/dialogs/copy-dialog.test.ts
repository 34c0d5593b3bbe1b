import { expect } from '@open-wc/testing';
import { renderTextToCopy } from '../../../src/components/dialogs/copy-dialog.js';
import { PlainDialog } from '../../../src/components/dialogs/plain-dialog.js';
import { mount, t } from '../support.js';

describe('the copy dialog', () => {
  it('has its whole text selected', async () => {
    const draw = () => renderTextToCopy(t, 'X.\n..');
    const field = (await mount(PlainDialog, { draw })).find('textarea');
    expect(field.value.slice(field.selectionStart, field.selectionEnd)).to.equal('X.\n..');
  });
});
