import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { ReplayBar } from '../../../src/components/mines/replay-bar.js';
import { mount } from '../support.js';

const playback = { step: 2, steps: 9, guesses: new Set([1]), isPlaying: false, speed: 4 };

describe('the replay bar', () => {
  it('shows the step, and that it was a guess', async () => {
    const { value, ariaValueText } = (await mount(ReplayBar, { playback })).find('input');
    expect([value, ariaValueText]).to.deep.equal(['2', 'Step 2 of 9 · a guess']);
  });

  it('tells of each wish', async () => {
    const { press, find, heard } = await mount(ReplayBar, { playback });
    for (const name of ['Play', 'Step back', 'Speed 4×']) await press(name);
    find('input').focus();
    for (const key of ['ArrowRight', 'Escape']) await sendKeys({ press: key });
    expect(heard).to.deep.equal([
      ['replay-toggle'],
      ['replay-step', -1],
      ['replay-speed'],
      ['replay-seek', 3],
      ['replay-close'],
    ]);
  });
});
