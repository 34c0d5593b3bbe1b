import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { Timeline } from '../../../../src/components/mines/replay/timeline.js';
import { mount } from '../../support.js';

const playback = { step: 2, steps: 9 };
const moments = [
  { kind: 'forced', step: 1 },
  { kind: 'pause', step: 7 },
];

describe('the timeline', () => {
  it('shows the step, and that it was a guess', async () => {
    const { value, ariaValueText } = (await mount(Timeline, { playback, moments })).find('input');
    expect([value, ariaValueText]).to.deep.equal(['2', 'Step 2 of 9 · forced guess']);
  });

  it('seeks by key, and opens the mark that a press is near', async () => {
    const { find, heard } = await mount(Timeline, { playback, moments });
    find('input').focus();
    await sendKeys({ press: 'ArrowRight' });
    const { x, y } = find('.pause').getBoundingClientRect();
    for (const beside of [-10, -90]) {
      await sendMouse({ type: 'click', position: [Math.round(x + beside), Math.round(y + 4)] });
    }
    expect(heard).to.deep.equal([
      ['replay-seek', 3],
      ['review-open', moments[1]],
    ]);
  });
});
