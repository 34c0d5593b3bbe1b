import { expect } from '@open-wc/testing';
import { judge, wasGuess } from '../../../src/model/solver/verdict.js';
import { finish } from '../../../src/model/work.js';
import { bruteForce } from './brute-force.js';
import { smallPosition, webPosition } from './positions.js';

function* coveredSquares(positions) {
  for (let seed = 0; seed < positions; seed++) {
    const { board, mines, mined } = smallPosition(seed);
    const chances = bruteForce(board, mines);
    const { length } = board[0];
    const covered = [...chances.keys()].filter((square) => '.F'.includes(board.join('')[square]));
    const safest = Math.min(...covered.map((square) => chances[square]));
    for (const square of covered) {
      const place = { row: Math.floor(square / length), column: square % length };
      const label = `${board} with ${mines} on ${square}`;
      yield { board, mines, chances, safest, square, place, label, mine: mined[square] };
    }
  }
}

describe('the verdict on a loss', () => {
  it('agrees with brute force for every mine of 2000 small positions', () => {
    const kindsMet = new Set();
    for (const position of coveredSquares(2000)) {
      const { board, mines, chances, safest, square, place, label, mine } = position;
      if (!mine) continue;
      const flat = ({ row, column }) => row * board[0].length + column;
      const { kind, step, ...odds } = finish(judge(board, mines, place));
      kindsMet.add(kind);
      if (chances[square] === 1) {
        expect(kind, label).to.equal('provable');
        expect(step, label).to.include({ ...place, kind: 'mine' });
      } else {
        expect(kind, label).to.equal(safest ? 'forced' : 'needless');
        expect(odds.chance, label).to.be.closeTo(chances[square], 1e-9);
        if (safest) expect(odds.safest, label).to.be.closeTo(safest, 1e-9);
        else expect(chances[flat(step)], label).to.equal(0);
        if (safest === chances[square]) expect(odds.safest, label).to.equal(odds.chance);
      }
      if (step && step.rule !== 'mine-total') {
        const proved = bruteForce(board, null, step.because.map(flat));
        expect(proved[flat(step)], label).to.equal(step.chance);
      }
    }
    expect(kindsMet.size).to.equal(3);
  });
});

describe('a guess in a replay', () => {
  it('is any square that brute force does not find safe', () => {
    for (const { board, mines, chances, square, place, label } of coveredSquares(1000)) {
      expect(finish(wasGuess(board, mines, [place])), label).to.equal(chances[square] > 0);
    }
  });

  it('is a chord with one doubtful square among safe ones', () => {
    const opened = [1, 2].map((column) => ({ row: 0, column }));
    expect(finish(wasGuess(['0...'], 1, opened))).to.equal(true);
  });

  it('takes no counting when one number settles it', () => {
    const { board, mines } = webPosition(41);
    const opened = board.with(0, `0${board[0].slice(1)}`);
    expect(finish(wasGuess(opened, mines, [{ row: 0, column: 1 }]))).to.equal(false);
  });
});
