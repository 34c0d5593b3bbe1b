import { expect } from '@open-wc/testing';
import { MahjonggSettings } from '../../../src/components/mahjongg/settings-dialog.js';
import { mount } from '../support.js';

describe("Mahjongg's Settings", () => {
  it('tells of each change at once', async () => {
    const { find, heard } = await mount(MahjonggSettings, {
      look: { theme: 'dark', sound: false, showsIndices: true },
    });
    for (const field of ['[value=text]', '[name=dimsBlocked]', '[name=showsIndices]'])
      find(field).click();
    expect(heard).to.deep.equal([
      ['settings-apply', { theme: 'text' }],
      ['settings-apply', { dimsBlocked: true }],
      ['settings-apply', { showsIndices: false }],
    ]);
  });
});
