import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { builtToWin, mixed } from '../../../src/model/mahjongg/deal.js';
import { Mahjongg } from '../../../src/model/mahjongg/mahjongg.js';
import { pileOf } from '../../../src/model/mahjongg/pile.js';
import { seededRandom } from '../../../src/model/random.js';
import { winsByBruteForce } from './boards.js';

describe('the 5000 deals', () => {
  let games;
  let boards;
  before(() => {
    games = Array.from({ length: 5000 }, (_, index) => new Mahjongg({ game: index + 1 }));
    boards = games.map((game) => game.state.board);
  });

  /** By how many standard deviations equal tiles lie this far apart more often than by chance. */
  function excessOfPairs(down, across) {
    let neighbours = 0;
    let equal = 0;
    for (const board of boards) {
      board.forEach((tiles, row) =>
        tiles.forEach((tile, column) => {
          const other = tile && board[row + down]?.[column + across];
          if (other) neighbours++;
          if (other && other === tile) equal++;
        }),
      );
    }
    const byChance = (neighbours * 3) / 83;
    return (equal - byChance) / Math.sqrt(byChance);
  }

  it('never change', async () => {
    const text = boards.map((board) => board.flat().join()).join('\n');
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
    const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0'));
    expect(hex.join('')).to.equal(
      '2d78b08b21b5d0036c30adf0952ba11a60d62ecfa36013d678d9abf09adf37ef',
    );
  });

  it('all differ', () => expect(new Set(boards.map(String)).size).to.equal(5000));

  it('hold four of each of the 21 tiles', () => {
    const set = [...'BCD'].flatMap((suit) => [...'1234567'].map((rank) => (suit + rank).repeat(4)));
    const sets = boards.map((board) => board.flat().filter(Boolean).sort().join(''));
    expect([...new Set(sets)]).to.deep.equal([set.join('')]);
  });

  // Two alike in a row get in each other's way, so the one board in 22 that cannot be won has more
  // than its share of them. The deals are left with 2% fewer than chance, about 3 deviations.
  it('put pairs side by side no more often than chance', () => {
    expect(excessOfPairs(0, 1)).to.be.within(-6, 0);
  });

  it('put pairs above each other, and at the two ends of a row, as often as chance', () => {
    expect(excessOfPairs(1, 0)).to.be.within(-3, 3);
    expect(excessOfPairs(0, 11)).to.be.within(-3, 3);
  });

  it('are all won by following the hint', () => {
    for (const game of games) {
      for (let pair; (pair = game.hint());) {
        for (const { row, column } of pair) game.select(row, column);
      }
    }
    const notWon = games.map((game) => game.state).filter(({ status }) => status !== 'won');
    expect(notWon.map(({ game }) => game)).to.deep.equal([]);
  });
});

describe('shuffling', () => {
  it('makes every order as likely as the next', () => {
    const random = seededRandom(1);
    const counts = {};
    for (let run = 0; run < 24_000; run++) {
      const board = mixed('ab.cd', random);
      counts[board] = (counts[board] ?? 0) + 1;
    }
    expect(Object.keys(counts)).to.have.length(24);
    for (const count of Object.values(counts)) expect(count).to.be.within(880, 1120);
  });

  it('keeps tiles and places, and leaves a board that can be won', () => {
    const lengths = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 4 });
    const property = fc.property(lengths, fc.nat(), (odd, seed) => {
      const rows = odd.reduce((sum, length) => sum + length) % 2 ? [...odd, 1] : odd;
      const pile = pileOf(rows.map((length) => '[]'.repeat(length)).join(' '));
      const tiles = pile.spots.map((_, place) => 'abcdefghi'[place >> 2]).join('');
      const { board } = builtToWin(pile, tiles, seededRandom(seed));
      expect([...board].sort().join('')).to.equal(tiles);
      const inRow = (_, row) => [...board].filter((_, place) => pile.spots[place].row === row);
      expect(winsByBruteForce(rows.map(inRow))).to.equal(true);
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });

  it('finds a win where only one order in 10,395 has one', () => {
    const { board } = builtToWin(pileOf('[]'.repeat(12)), 'aabbccddeeff', seededRandom(1));
    expect([...board].reverse().join('')).to.equal(board);
  });

  it('finds a win beside a tower just when enough tiles lie apart from it', () => {
    const beside = (count) => pileOf(`${'[]..'.repeat(1 + count)}/[]/[]/[]/[]`);
    for (let seed = 0; seed < 20; seed++) {
      expect(builtToWin(beside(5), 'aaaabbbbcc', seededRandom(seed))).not.to.equal(null);
      expect(builtToWin(beside(3), 'aaaabbbb', seededRandom(seed))).to.equal(null);
    }
  });
});
