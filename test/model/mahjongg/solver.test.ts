import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { mixed } from '../../../src/model/mahjongg/deal.js';
import { winningPairing } from '../../../src/model/mahjongg/solver.js';
import {
  freePair,
  freePlaces,
  kindAt,
  SORTED_BOARD,
  without,
} from '../../../src/model/mahjongg/tiles.js';
import { seededRandom } from '../../../src/model/random.js';
import { boardOf, rowsOf, smallBoards, winsByBruteForce } from './boards.js';

function clears(board, pairing) {
  for (let pair; (pair = freePair(board, pairing)); board = without(board, pair)) {
    if (board[pair[0]] !== board[pair[1]]) return false;
  }
  return !rowsOf(board).length;
}

/** A plain search over the ways to pair each four: slow, but it reaches full boards. */
function winsByPlainSearch(board) {
  const groups = [...board].map((_, place) => kindAt(board, place));
  const ends = freePlaces(board);
  const clearsLeniently = () => {
    const freed = new Uint8Array(board.length);
    const firstFreed = [];
    let count = 0;
    const free = (place) => {
      if (place < 0 || freed[place] || groups[place] < 0) return;
      freed[place] = ++count;
      const first = (firstFreed[groups[place]] ??= place);
      if (first !== place)
        for (const next of [first - 1, first + 1, place - 1, place + 1]) free(next);
    };
    ends.forEach(free);
    return count === 84;
  };
  const waysToSplit = (kind) => {
    const [first, ...others] = groups.flatMap((group, place) => (group === kind ? [place] : []));
    return others.map((partner) => (then) => {
      groups[first] = groups[partner] = kind + 21;
      const won = clearsLeniently() && then();
      groups[first] = groups[partner] = kind;
      return won;
    });
  };
  const search = (fours) => {
    if (!fours.length) return true;
    const [fewest, ...rest] = fours
      .map((ways) => ways.filter((way) => way(() => true)))
      .sort((a, b) => a.length - b.length);
    return fewest.some((way) => way(() => search(rest)));
  };
  return search([...Array(21).keys()].map(waysToSplit));
}

describe('the Mahjongg solver', () => {
  it('wins nested pairs and an empty board, but not crossed pairs', () => {
    expect(winningPairing(boardOf('abba'))).not.to.equal(null);
    expect(winningPairing(boardOf(''))).not.to.equal(null);
    expect(winningPairing(boardOf('abab'))).to.equal(null);
  });

  it('passes over a free pair that would lose', () => {
    const board = boardOf('a', 'a', 'abab');
    const pairing = winningPairing(board);
    expect(pairing[0]).not.to.equal(pairing[13]);
    expect(clears(board, pairing)).to.equal(true);
  });

  it('agrees with brute force, and its pairs clear the board', () => {
    const seen = { true: 0, false: 0 };
    const agrees = (board) => {
      const pairing = winningPairing(board);
      seen[!!pairing]++;
      return pairing ? clears(board, pairing) : !winsByBruteForce(rowsOf(board));
    };
    fc.assert(fc.property(smallBoards, agrees), { seed: 1, numRuns: 3000 });
    expect(Math.min(seen.true, seen.false)).to.be.above(500);
  });

  it('gives up only those full boards that a plain search cannot win', () => {
    const random = seededRandom(7);
    const boards = Array.from({ length: 300 }, () => mixed(SORTED_BOARD, random));
    const givenUp = boards.filter((board) => !winningPairing(board));
    expect(givenUp.length).to.be.above(5);
    expect(givenUp.filter(winsByPlainSearch)).to.deep.equal([]);
    expect(winsByPlainSearch(boards.find(winningPairing))).to.equal(true);
  });

  it('leaves an answer alone when it solves another board', () => {
    const board = boardOf('abcabc', 'cba', 'abc');
    const pairing = winningPairing(board);
    winningPairing(SORTED_BOARD);
    expect(clears(board, pairing)).to.equal(true);
  });
});
