import { expect } from '@open-wc/testing';
import { Grid } from '../../../src/model/board/grid.js';
import { LEVELS } from '../../../src/model/board/levels.js';
import { firstArea, scatter } from '../../../src/model/board/scatter.js';
import { seededRandom } from '../../../src/model/random.js';
import { dailyMines } from '../../../src/model/solver/daily.js';
import { finish } from '../../../src/model/work.js';
import { winsByDeduction } from './checker.js';

const YEAR = Array.from({ length: 365 }, (_, day) =>
  new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
);

// Players compare their times on these boards. If a checksum changes, mend the code.
const CHECKSUMS = {
  classic: '6a6a8aa6093942e5',
  beginner: '9c75b3b341225155',
  intermediate: '508eecf8e0cf361',
  expert: 'bd7f339d89d54c2',
};

async function checksum(text) {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return new DataView(digest).getBigUint64(0).toString(16);
}

for (const [level, { rows, columns, mines: mineCount }] of Object.entries(LEVELS)) {
  describe(`the daily ${level} board`, () => {
    it('is new each day, and the same in every release', async () => {
      const boards = YEAR.map((date) => finish(dailyMines(level, date)).join(''));
      expect(new Set(boards).size).to.equal(YEAR.length);
      expect(await checksum(boards.join())).to.equal(CHECKSUMS[level]);
    });

    it('is the first of its series that the independent checker wins', () => {
      const grid = new Grid(rows, columns);
      for (const date of YEAR.slice(0, level === 'expert' ? 12 : 100)) {
        const random = seededRandom(rows, columns, mineCount, ...date.split('-').map(Number));
        let mines;
        do mines = scatter(grid, mineCount, random, firstArea(grid, mineCount, grid.centre));
        while (!winsByDeduction(mines, rows, columns, grid.centre));
        expect(finish(dailyMines(level, date)), date).to.eql(mines);
      }
    });
  });
}
