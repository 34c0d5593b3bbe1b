import { expect } from '@open-wc/testing';
import { Notice } from '../../../src/components/frame/notice.js';
import { control, mount } from '../support.js';

describe('the notice', () => {
  it('shows the tip until there is news, which stays text', async () => {
    const { texts, set } = await mount(Notice, { tip: 'Dig.' });
    expect(texts('.notice')).to.deep.equal(['Dig.']);
    await set({ news: '<b>Boom</b>' });
    expect(texts('.notice')).to.deep.equal(['<b>Boom</b>']);
  });

  it('shows a line in place of the tip, but not of news or an offer', async () => {
    const { texts, set } = await mount(Notice, { tip: 'Dig.', line: '3BV 7' });
    expect(texts('.notice')).to.deep.equal(['3BV 7']);
    await set({ news: 'Copied.' });
    expect(texts('.notice')).to.deep.equal(['Copied.']);
    await set({ news: '', offer: control('undo') });
    expect(texts('.notice span')).to.include('Dig.');
  });

  it('speaks through a live region', async () => {
    const { texts } = await mount(Notice, { spoken: 'flagged' });
    expect(texts('[aria-live]')).to.deep.equal(['flagged']);
  });

  it('names the offer that was taken', async () => {
    const { press, heard } = await mount(Notice, { offer: control('safe') });
    await press('SAFE');
    expect(heard).to.deep.equal([['game-command', 'safe']]);
  });
});
