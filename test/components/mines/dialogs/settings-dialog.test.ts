import { expect } from '@open-wc/testing';
import { preferencesIn } from '../../../../src/model/mines/preferences.js';
import { SettingsDialog } from '../../../../src/components/mines/dialogs/settings-dialog.js';
import { mount } from '../../support.js';

describe('the Settings dialog', () => {
  it('tells of each change at once, and stays open', async () => {
    const { find, heard } = await mount(SettingsDialog, {
      choices: { ...preferencesIn({}), theme: 'auto', sound: false },
    });
    find('[name=theme][value=dark]').click();
    find('[name=clickChords]').click();
    expect(heard).to.deep.equal([
      ['settings-apply', { theme: 'dark' }],
      ['settings-apply', { clickChords: false }],
    ]);
  });
});
