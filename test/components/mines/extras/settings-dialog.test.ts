import { expect } from '@open-wc/testing';
import { preferencesIn } from '../../../../src/model/mines/preferences.js';
import { checkSetup } from '../../../../src/model/mines/setup.js';
import { SettingsDialog } from '../../../../src/components/mines/extras/settings-dialog.js';
import { mount } from '../../support.js';

async function mountSettings() {
  const dialog = await mount(SettingsDialog, {
    board: checkSetup({}),
    custom: { rows: 5, columns: 6, mines: 7 },
    choices: { ...preferencesIn({}), theme: 'auto', sound: false },
  });
  const choose = (name, value) => dialog.find(`[name=${name}][value="${value}"]`).click();
  const type = (name, value) => {
    const field = Object.assign(dialog.find(`[name=${name}]`), { value });
    field.dispatchEvent(new Event('input', { bubbles: true }));
  };
  return { ...dialog, choose, type };
}

describe('the Settings dialog', () => {
  it('tells only of what was changed', async () => {
    const { choose, press, heard } = await mountSettings();
    choose('theme', 'dark');
    await press('Apply');
    expect(heard).to.deep.equal([['dialog-close'], ['settings-apply', { theme: 'dark' }]]);
  });

  it('lets a level bring its size and its own start', async () => {
    const { choose, press, find, heard } = await mountSettings();
    choose('level', 'expert');
    await press('Apply');
    expect([find('[name=mines]').value, find('[value=safe]').checked]).to.deep.equal(['99', true]);
    expect(heard[1]).to.deep.equal(['settings-apply', { board: { level: 'expert', lives: 0 } }]);
  });

  it('offers the custom size last used', async () => {
    const { choose, press, heard } = await mountSettings();
    choose('level', 'custom');
    await press('Apply');
    expect(heard[1][1].board).to.include({ rows: 5, columns: 6, mines: 7 });
  });

  it('does not apply a size that is out of range', async () => {
    const { type, press, texts, heard } = await mountSettings();
    type('mines', '100');
    await press('Apply');
    expect(heard).to.deep.equal([]);
    expect(texts('#mines-range')[0]).to.contain('from 1 to 99');
  });
});
