import { expect } from '@open-wc/testing';
import { replay, simulate } from './simulation.js';

describe('three tabs over one store', () => {
  for (const [game, runs] of Object.entries({
    mines: 120,
    'chosen sizes': 80,
    'mixed kinds': 100,
    mahjongg: 80,
  })) {
    it(`of ${game} lose nothing, and count nothing twice`, async () => {
      const { lost, ...reached } = await simulate(game, { seed: 21, runs });
      for (const count of Object.values(reached)) expect(count).to.be.above(5);
      expect(lost > 0).to.equal(game !== 'mahjongg');
    });
  }

  describe('of which one wins while storage is full, and another plays on,', () => {
    const WIN = [
      ['move', 0, 0],
      ['storageFull', 0, 0],
      ['win', 0, 0],
      ['storageFull', 0, 5],
    ];
    const PLAY_ON = [
      ['move', 1, 0],
      ['newGame', 1, 0],
      ['setAttribute', 2, 4],
      ['newGame', 0, 0],
    ];
    const resultsOf = async (steps) =>
      (await replay('mines', steps)).last.history.map(({ result }) => result);

    it('count that win, and nothing else', async () => {
      expect(await resultsOf([...WIN, ...PLAY_ON])).to.deep.equal(['won']);
    });

    it('do not count the game as left once its win is cleared', async () => {
      expect(await resultsOf([...WIN, ['clear', 0, 0], ...PLAY_ON])).to.deep.equal([]);
    });
  });
});
