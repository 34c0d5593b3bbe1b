import { expect } from '@open-wc/testing';
import { PauseCover } from '../../../src/components/frame/pause-cover.js';
import { mount } from '../support.js';

describe('the pause cover', () => {
  it('says that the game is paused, and offers to resume', async () => {
    const { texts, press, heard } = await mount(PauseCover);
    await press('Resume');
    expect([texts('p'), heard]).to.deep.equal([['Paused'], [['cover-resume']]]);
  });
});
