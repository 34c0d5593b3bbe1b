import { expect } from '@open-wc/testing';
import { ReplayBar } from '../../../../src/components/mines/replay/replay-bar.js';
import { control, mount } from '../../support.js';

const playback = { step: 2, steps: 9, isPlaying: false, speed: 4 };

describe('the replay bar', () => {
  it('opens one moment after the other, and then the first again', async () => {
    const moments = [{ step: 1 }, { step: 5 }];
    const { find, texts, set, heard } = await mount(ReplayBar, { playback, moments });
    for (const open of [undefined, ...moments]) {
      await set({ open });
      find('.review').click();
    }
    expect(heard.map(([, { step }]) => step)).to.deep.equal([1, 5, 1]);
    expect(texts('.review')).to.deep.equal(['Review 2/2']);
  });

  it('tells of each wish', async () => {
    const { press, heard } = await mount(ReplayBar, { playback, controls: [control('retry')] });
    for (const name of ['Play', 'Step back', 'Speed 4×', 'RETRY']) await press(name);
    expect(heard).to.deep.equal([
      ['replay-toggle'],
      ['replay-step', -1],
      ['replay-speed'],
      ['game-command', 'retry'],
    ]);
  });
});
