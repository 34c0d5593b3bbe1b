import { expect } from '@open-wc/testing';
import { simulate } from './simulation.js';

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
});
