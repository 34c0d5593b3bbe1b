import { expect } from '@open-wc/testing';
import { seededRandom } from '../../../src/model/random.js';
import { probabilities } from '../../../src/model/solver/probabilities.js';
import { bruteForce } from './brute-force.js';
import { inRows, refusalOf, smallPosition, webPosition } from './positions.js';

const NO_LAYOUT = { key: 'noLayoutFits', code: 'input' };

function expectBruteForce(board, mines) {
  const expected = bruteForce(board, mines);
  const label = `${board} with ${mines}`;
  if (!expected) {
    expect(
      refusalOf(() => probabilities(board, mines)),
      label,
    ).to.eql(NO_LAYOUT);
    return false;
  }
  const found = probabilities(board, mines).flat();
  const agrees = (chance, square) =>
    chance % 1 ? Math.abs(found[square] - chance) < 1e-9 : found[square] === chance;
  expect(expected.every(agrees), label).to.equal(true);
  return true;
}

describe('probabilities', () => {
  it('equals brute force on 5000 small positions, and exactly so where a square is certain', () => {
    for (let seed = 0; seed < 5000; seed++) {
      const { board, mines } = smallPosition(seed);
      expectBruteForce(board, mines);
    }
  });

  it('refuses a tampered position just when brute force finds no layout', () => {
    let fitting = 0;
    for (let seed = 0; seed < 3000; seed++) {
      const { board, mines } = smallPosition(seed);
      const random = seededRandom(seed, 1);
      const symbols = [...board.join('')];
      if (seed % 2) symbols[random(symbols.length)] = random(5);
      const total = Math.min(symbols.length, Math.max(0, mines + random(5) - 2));
      fitting += expectBruteForce(inRows(symbols, board[0].length), total);
    }
    expect(fitting).to.be.within(500, 2500);
  });

  it('weighs the frontier by the ways to lay the other mines', () => {
    // One mine between the numbers leaves one for 3 squares; two outside them leave none.
    const [row] = probabilities(['.1.1....'], 2);
    [1 / 4, 0, 3 / 4, 0, 1 / 4, 1 / 4, 1 / 4, 1 / 4].forEach((chance, column) =>
      expect(row[column]).to.be.closeTo(chance, 1e-12),
    );
  });

  it('does not overflow on 100 × 100 with hundreds of parts', () => {
    const strip = ['.'.repeat(100), '.2.2.'.repeat(20), '.'.repeat(100), '.'.repeat(100)];
    const board = Array(25).fill(strip).flat();
    const chances = probabilities(board, 2500);
    expect(chances.flat().reduce((sum, chance) => sum + chance)).to.be.closeTo(2500, 1e-6);
    expect(chances[0][0]).to.be.within(0.1, 0.4);
    expect(chances[96][95]).to.be.closeTo(chances[0][0], 1e-9);
    const aroundNumber = chances.slice(0, 3).flatMap((row) => row.slice(0, 3));
    expect(aroundNumber.reduce((sum, chance) => sum + chance)).to.be.closeTo(2, 1e-9);
  });

  it('counts a frontier that has too many layouts to list', () => {
    const board = ['.'.repeat(99), `.${'2'.repeat(97)}.`, '.'.repeat(99), '.'.repeat(99)];
    const chances = probabilities(board, 90);
    expect(chances.flat().reduce((sum, chance) => sum + chance)).to.be.closeTo(90, 1e-9);
    expect(chances[0][50]).to.be.closeTo(chances[2][48], 1e-9);
  });

  it('takes a shown mine as known, and a crossed-out flag as safe', () => {
    expect(probabilities(['*!1', 'F3X'], 3)).to.eql([
      [1, 0, 0],
      [1, 0, 1],
    ]);
  });

  it('says so when a position is past the work limit', () => {
    const { board, mines } = webPosition(41);
    expect(refusalOf(() => probabilities(board, mines))).to.eql({
      key: 'tooIntricate',
      code: 'limit',
    });
  });

  const badInput = [
    ['..', 1, 'a string for each row, not “..”'],
    [null, 1, 'not “null”'],
    [['..', 7], 1, 'a list with “7”'],
    [[], 0, 'not 0 × 0'],
    [['.'.repeat(1001)], 1, 'not 1 × 1001'],
    [['..', '.'], 1, 'Row 2 has 1 squares, but row 1 has 2'],
    [['..', '.9'], 1, 'Row 2 holds “9”'],
    [['..', '..'], 5, 'from 0 to 4, not “5”'],
    [['..', '..'], 1.5, 'not “1.5”'],
    [['..', '..'], '1', 'not the text “1”'],
    [['..', '..'], undefined, 'not “undefined”'],
  ];
  for (const [board, mines, message] of badInput) {
    it(`names the cause: ${message}`, () => {
      expect(() => probabilities(board, mines)).to.throw(message);
    });
  }
});
