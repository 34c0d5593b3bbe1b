import { expect } from '@open-wc/testing';
import { progressOf } from '../../../src/model/records/progress.js';

const win = (elapsedMs, rest) => ({
  result: 'won',
  elapsedMs,
  threeBV: 20,
  clicks: 40,
  flags: 3,
  ...rest,
});
const LOSS = { result: 'lost', elapsedMs: 1, flags: 0 };

describe('progress', () => {
  it('is of the unassisted games alone', () => {
    const history = [
      LOSS,
      win(10_000),
      win(5, { assisted: true, flags: 0 }),
      win(8000, { flags: 0 }),
    ];
    expect(progressOf(history)).to.deep.equal({
      times: [10_000, 8000],
      speeds: [2, 2.5],
      efficiencies: [0.5, 0.5],
      winRates: [0, 1 / 2, 2 / 3],
      bestWithoutFlagsMs: 8000,
    });
  });

  it('takes the win rate over the latest 20 games', () => {
    const history = [...Array(30).fill(LOSS), ...Array(5).fill(win(1))];
    expect(progressOf(history).winRates.at(-1)).to.equal(0.25);
  });

  it('makes up no figure for a win that took no time, or that has no measures', () => {
    const progress = progressOf([win(0, { clicks: 0 }), { result: 'won', elapsedMs: 900 }]);
    expect(progress).to.deep.include({
      speeds: [],
      efficiencies: [],
      bestWithoutFlagsMs: undefined,
    });
  });
});
