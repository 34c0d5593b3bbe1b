import { expect } from '@open-wc/testing';
import { preferencesIn } from '../../../../src/model/mines/preferences.js';
import { SettingsDialog } from '../../../../src/components/mines/dialogs/settings-dialog.js';
import { mount } from '../../support.js';

describe('the Settings dialog', () => {
  it('tells only of what was changed', async () => {
    const { find, press, heard } = await mount(SettingsDialog, {
      choices: { ...preferencesIn({}), theme: 'auto', sound: false },
    });
    find('[name=theme][value=dark]').click();
    await press('Apply');
    expect(heard).to.deep.equal([['dialog-close'], ['settings-apply', { theme: 'dark' }]]);
  });
});
