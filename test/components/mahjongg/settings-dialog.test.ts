import { expect } from '@open-wc/testing';
import { MahjonggSettings } from '../../../src/components/mahjongg/settings-dialog.js';
import { mount } from '../support.js';

describe("Mahjongg's Settings", () => {
  it('tells only of what was changed', async () => {
    const { find, press, heard } = await mount(MahjonggSettings, {
      look: { theme: 'dark', sound: false },
    });
    for (const field of ['[value=text]', '[value=dark]', '[name=sound]']) find(field).click();
    await press('Apply');
    expect(heard).to.deep.equal([['dialog-close'], ['settings-apply', { sound: true }]]);
  });
});
