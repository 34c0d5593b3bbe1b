import { expect, oneEvent } from '@open-wc/testing';
import { ProgressView } from '../../../../src/components/mines/scores/progress-view.js';
import { mount } from '../../support.js';

async function unfold(history) {
  const view = await mount(ProgressView, { history });
  expect(view.all('figure')).to.have.length(0);
  view.find('summary').click();
  await oneEvent(view.find('details'), 'toggle');
  await view.element.updateComplete;
  return view;
}

describe('the progress view', () => {
  it('gives each chart a twin in text', async () => {
    const win = { result: 'won', threeBV: 30, clicks: 40 };
    const { texts } = await unfold([
      { ...win, elapsedMs: 20_000, flags: 0 },
      { result: 'lost' },
      { ...win, elapsedMs: 12_000, flags: 5 },
    ]);
    expect(texts('figure .unseen')).to.deep.equal([
      'Oldest first: 0:20.00; 0:12.00',
      'Oldest first: 1.5; 2.5',
      'Oldest first: 100%; 50%; 67%',
      'Oldest first: 75%; 75%',
    ]);
    expect(texts('figcaption')[0]).to.equal('Time Latest 0:12.00, best 0:12.00');
    expect(texts('figcaption')[2]).to.equal('Win rate Latest 67%');
    expect(texts('details > p')).to.deep.equal(['Best time without flags 0:20.00']);
  });

  it('puts the one label of values that read the same beside their line', async () => {
    const wins = [4000, 4001].map((clicks) => ({
      result: 'won',
      elapsedMs: 1,
      threeBV: 2000,
      clicks,
    }));
    const chart = (await unfold(wins)).all('figure').at(-1);
    const middleOf = (selector) => {
      const { top, bottom } = chart.querySelector(selector).getBoundingClientRect();
      return (top + bottom) / 2;
    };
    expect([...chart.querySelectorAll('small')].map((mark) => mark.textContent)).to.deep.equal([
      '50%',
    ]);
    expect(middleOf('small')).to.be.closeTo(middleOf('path'), 1);
  });

  it('says what it waits for', async () => {
    expect((await unfold([])).texts('p')[0]).to.contain('Finish a game');
  });
});
