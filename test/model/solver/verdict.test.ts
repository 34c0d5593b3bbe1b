import { expect } from '@open-wc/testing';
import { findGuess, judge } from '../../../src/model/solver/verdict.js';
import { finish } from '../../../src/model/work.js';
import { bruteForce } from './brute-force.js';
import { smallPosition, webPosition } from './positions.js';
import { checkSteps } from './step-checker.js';

function* coveredSquares(positions) {
  for (let seed = 0; seed < positions; seed++) {
    const { board, mines, mined } = smallPosition(seed);
    const chances = bruteForce(board, mines);
    const covered = [...chances.keys()].filter((square) => '.F'.includes(board.join('')[square]));
    const safest = Math.min(...covered.map((square) => chances[square]));
    for (const square of covered) {
      const label = `${board} with ${mines} on ${square}`;
      yield { board, mines, chances, safest, square, label, mine: mined[square] };
    }
  }
}

describe('the verdict on a loss', () => {
  it('agrees with brute force for every mine of 2000 small positions', () => {
    const kindsMet = new Set();
    for (const position of coveredSquares(2000)) {
      const { board, mines, chances, safest, square, label, mine } = position;
      if (!mine) continue;
      const { kind, steps = [], chance, best } = finish(judge({ board, mines }, square));
      kindsMet.add(kind);
      if (chances[square] === 1) {
        expect(kind, label).to.equal('provable');
        expect(steps.at(-1).squares, label).to.include(square);
      } else if (kind === 'toss') {
        expect([chances[square], safest], label).to.deep.equal([0.5, 0]);
      } else {
        expect(kind, label).to.equal(safest ? 'forced' : 'needless');
        expect(chance, label).to.be.closeTo(chances[square], 1e-9);
        if (safest) expect(best.safest, label).to.be.closeTo(safest, 1e-9);
        else expect(chances[steps.at(-1).squares[0]], label).to.equal(0);
      }
      const isSureFlag = (at) => board.join('')[at] === 'F' && chances[at] === 1 && at !== square;
      const flags = [...chances.keys()].filter(isSureFlag);
      checkSteps(steps, board, mines, new Map(flags.map((at) => [at, 1])));
    }
    expect(kindsMet.size).to.equal(4);
  });
});

describe('a guess in a replay', () => {
  it('is any square that brute force does not find safe', () => {
    for (const { board, mines, chances, square, label } of coveredSquares(1000)) {
      const guess = finish(findGuess({ board, mines }, [square]));
      expect(!!guess, label).to.equal(chances[square] > 0);
      if (!guess) continue;
      const { kind } = finish(judge({ board, mines }, square));
      expect(guess.kind !== 'forced', label).to.equal(kind === 'needless' || kind === 'provable');
      expect(guess.kind === 'mistake', label).to.equal(kind === 'provable');
    }
  });

  it('is a chord with one doubtful square among safe ones', () => {
    expect(finish(findGuess({ board: ['0...'], mines: 1 }, [1, 2])).square).to.equal(2);
  });

  it('takes no counting when one number settles it', () => {
    const { board, mines } = webPosition(41);
    const opened = board.with(0, `0${board[0].slice(1)}`);
    expect(finish(findGuess({ board: opened, mines }, [1]))).to.equal(undefined);
  });
});
