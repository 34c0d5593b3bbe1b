import { expect } from '@open-wc/testing';
import { Face } from '../../../../src/components/mines/play/face.js';
import { control, mount } from '../../support.js';

describe('the face', () => {
  it('has a drawing for each mood, and names its control', async () => {
    const { find, set, press, heard } = await mount(Face, {
      mood: 'calm',
      control: control('new'),
    });
    const drawings = new Set();
    for (const mood of ['calm', 'tense', 'won', 'lost']) {
      await set({ mood });
      drawings.add(find('svg').innerHTML);
    }
    await press('NEW');
    expect([drawings.size, heard]).to.deep.equal([4, [['game-command', 'new']]]);
  });
});
