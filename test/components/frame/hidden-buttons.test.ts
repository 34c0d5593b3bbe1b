import { expect } from '@open-wc/testing';
import { HiddenButtons } from '../../../src/components/frame/hidden-buttons.js';
import { control, mount } from '../support.js';

const controls = [control('cheat', { accessKey: 'c' })];

describe('the hidden buttons', () => {
  it('carry their access keys only while this game has them', async () => {
    const { find, set } = await mount(HiddenButtons, { controls });
    expect([find('button').hidden, find('button').accessKey]).to.deep.equal([true, '']);
    await set({ hasKeys: true });
    expect(find('button').accessKey).to.equal('c');
  });

  it('do nothing while blocked', async () => {
    const { press, set, heard } = await mount(HiddenButtons, { controls, blocked: true });
    await press('CHEAT');
    await set({ blocked: false });
    await press('CHEAT');
    expect(heard).to.deep.equal([['game-command', 'cheat']]);
  });
});
