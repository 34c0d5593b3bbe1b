import { expect } from '@open-wc/testing';
import { MahjonggScores } from '../../../src/components/mahjongg/scores-dialog.js';
import { mount } from '../support.js';

describe("Mahjongg's Scores", () => {
  it('charts the latest times, and picks out the fastest', async () => {
    const ranking = [3000, 1000, 2000].map((elapsedMs, date) => ({ name: '', elapsedMs, date }));
    const statistics = { played: 3, won: 3, streak: 3, bestStreak: 3 };
    const listing = { table: 'a', tables: ['a'], statistics, ranking };
    const { all, texts } = await mount(MahjonggScores, { listing, nameTable: String });
    expect(all('figure path').map((bar) => bar.matches('.best'))).to.deep.equal([
      false,
      true,
      false,
    ]);
    expect(texts('figcaption')).to.deep.equal(['Recent times, from 0:01.00 to 0:03.00']);
  });
});
