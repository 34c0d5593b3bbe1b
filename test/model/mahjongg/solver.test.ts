import { expect } from '@open-wc/testing';
import { deal, mixed } from '../../../src/model/mahjongg/deal.js';
import { LAYOUT_NAMES } from '../../../src/model/mahjongg/layouts.js';
import { pileOf } from '../../../src/model/mahjongg/pile.js';
import { HINT_STEPS, solve } from '../../../src/model/mahjongg/solver.js';
import { freePairs, kindAt, laidOut, without } from '../../../src/model/mahjongg/tiles.js';
import { seededRandom } from '../../../src/model/random.js';
import { finish } from '../../../src/model/work.js';
import { pileWinsByBruteForce, winsByBruteForce, winsByPairing } from './boards.js';

const FLAT = pileOf('flat');
const TURTLE = pileOf('turtle');

const answerTo = (pile, board, options) => finish(solve(pile, board, options));
const flat = (...rows) => [
  pileOf(rows.map((row) => '[]'.repeat(row.length)).join(' ')),
  rows.join(''),
];
const stack = (letters) => [pileOf([...letters].map(() => '[]').join('/')), letters];

/** Tiles in a random order, mostly of fours, with flowers among them. */
function someTiles(fours, twos, random) {
  const kinds = ['IJKL', ...[...'ustrqponma'].map((letter) => letter.repeat(4))].slice(0, fours);
  return mixed([...kinds, ...['MP', 'bb', 'cc'].slice(0, twos)].join(''), random);
}

/** Rows of any length, few enough for brute force. */
function smallRows(random) {
  const faces = someTiles(random(11), 1 + random(3), random);
  // Brute force on rows matches like letters only.
  const tiles = [...faces.replace(/[I-L]/g, 'i').replace(/[MP]/g, 'd')];
  const rows = [];
  while (tiles.length) {
    rows.push(tiles.splice(0, rows.length ? 7 + random(6) : 1 + random(12)).join(''));
  }
  return rows;
}

/** Up to four layers, shifted by halves at random, with gaps anywhere. */
function smallPile(random) {
  const pile = pileOf(
    [6, 4, 3, 2]
      .slice(0, 2 + random(3))
      .map((width, layer) => {
        const sign = random(2) ? '[]' : '()';
        const line = () => '.'.repeat(random(2 + 2 * layer)) + sign.repeat(width);
        return Array.from({ length: layer < 2 ? 3 : 1 }, line).join(' ');
      })
      .join('/'),
  );
  const tiles = someTiles(3 + random(4), 1 + random(3), random);
  const places = [...pile.spots.keys()];
  while (places.length > tiles.length) places.splice(random(places.length), 1);
  const shape = pile.spots.map((_, place) => (places.includes(place) ? 'a' : '.')).join('');
  return [pile, laidOut(shape, [...tiles])];
}

/** Uniform shuffles of the turtle, each with the number of times that its search yields. */
function mixedTurtles(count) {
  const random = seededRandom(5);
  const { board: tiles } = deal('turtle', 1);
  return Array.from({ length: count }, () => mixed(tiles, random)).map((board) => ({
    board,
    yields: [...solve(TURTLE, board)].length,
  }));
}

/** A plain search over the ways to pair each four: slow, but it reaches full boards. */
function winsByPlainSearch(board) {
  const groups = [...board].map((_, place) => kindAt(board, place));
  const ends = FLAT.freePlaces(board);
  const neighbours = groups.map((_, place) => [...FLAT.left[place], ...FLAT.right[place]]);
  const clearsLeniently = () => {
    const freed = new Uint8Array(board.length);
    const firstFreed = [];
    let count = 0;
    const free = (place) => {
      if (freed[place]) return;
      freed[place] = ++count;
      const first = (firstFreed[groups[place]] ??= place);
      if (first !== place) [...neighbours[first], ...neighbours[place]].forEach(free);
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
    expect(winsByPairing(...flat('abba'), answerTo(...flat('abba')))).to.equal(true);
    expect(answerTo(...flat('....'))).to.be.an('array');
    expect(answerTo(...flat('abab'))).to.equal('lost');
  });

  it('cannot pair a tile with one that it lies on', () => {
    expect(answerTo(...stack('aa'))).to.equal('lost');
    expect(answerTo(...stack('a.a'))).to.equal('lost');
  });

  it('passes over a free pair that would lose', () => {
    const game = flat('a', 'a', 'abab');
    const pairing = answerTo(...game);
    expect(pairing[0]).not.to.equal(pairing[1]);
    expect(winsByPairing(...game, pairing)).to.equal(true);
  });

  it('agrees with brute force on flat rows, and its pairs clear the board', () => {
    const random = seededRandom(1);
    let lost = 0;
    for (let run = 0; run < 3000; run++) {
      const rows = smallRows(random);
      const game = flat(...rows);
      const answer = answerTo(...game);
      if (answer === 'lost') lost++;
      const isRight = answer === 'lost' ? !winsByBruteForce(rows) : winsByPairing(...game, answer);
      expect(isRight, rows.join('/')).to.equal(true);
    }
    expect(lost).to.be.within(501, 2499);
  });

  const guides = {
    'no guide': () => undefined,
    'a guide that pairs anything': (board, random) => [...board].map(() => random(6)),
    'a guide that is too short': (board, random) => [random(2), random(2)],
  };
  for (const [seed, [name, guideFor]] of Object.entries(guides).entries()) {
    it(`agrees with brute force on small piles, with ${name}`, () => {
      const random = seededRandom(2, seed);
      let lost = 0;
      for (let run = 0; run < 1500; run++) {
        const [pile, board] = smallPile(random);
        const answer = answerTo(pile, board, { guide: guideFor(board, random) });
        if (answer === 'lost') lost++;
        const isRight =
          answer === 'lost'
            ? !pileWinsByBruteForce(pile, board)
            : winsByPairing(pile, board, answer);
        expect(isRight, `run ${run}`).to.equal(true);
      }
      expect(lost).to.be.within(250, 1250);
    });
  }

  it('gives up only those full boards that a plain search cannot win', () => {
    const random = seededRandom(7);
    const sorted = 'abcdefghijklmnopqrstu'.repeat(4);
    const boards = Array.from({ length: 300 }, () => mixed(sorted, random));
    const givenUp = boards.filter((board) => answerTo(FLAT, board) === 'lost');
    expect(givenUp.length).to.be.above(5);
    expect(givenUp.filter(winsByPlainSearch)).to.deep.equal([]);
    expect(winsByPlainSearch(boards.find((board) => !givenUp.includes(board)))).to.equal(true);
  });

  for (const layout of LAYOUT_NAMES) {
    it(`wins ${layout} deals with no guide, and with the guide of another deal`, () => {
      for (let game = 1; game <= 10; game++) {
        const { board } = deal(layout, game);
        for (const guide of [undefined, deal(layout, game + 1).pairing]) {
          const answer = answerTo(pileOf(layout), board, { guide });
          expect(winsByPairing(pileOf(layout), board, answer), `deal ${game}`).to.equal(true);
        }
      }
    });
  }

  it('keeps to a guide that still wins, in one step', () => {
    const { board: start, pairing: guide } = deal('turtle', 3);
    for (let board = start; /\w/.test(board);) {
      const answer = answerTo(TURTLE, board, { guide, mostSteps: 1 });
      const pairsOf = (pairing) =>
        freePairs(TURTLE, board).filter(([a, b]) => pairing[a] === pairing[b]);
      expect(pairsOf(answer)).to.deep.equal(pairsOf(guide));
      board = without(board, pairsOf(answer)[0]);
    }
  });

  it('is sure throughout random play, and never wins a game that it called lost', () => {
    const random = seededRandom(4);
    for (let game = 1; game <= 20; game++) {
      let { board, pairing: guide } = deal('turtle', game);
      let wasLost = false;
      for (let pairs; (pairs = freePairs(TURTLE, board)).length;) {
        board = without(board, pairs[random(pairs.length)]);
        const answer = answerTo(TURTLE, board, { guide, mostSteps: HINT_STEPS });
        if ((wasLost ||= answer === 'lost')) expect(answer).to.equal('lost');
        else expect(winsByPairing(TURTLE, board, (guide = answer))).to.equal(true);
      }
    }
  });

  it('is unsure when its steps run out, and otherwise answers as with no bound', () => {
    for (const { board, yields } of mixedTurtles(40)) {
      const bounded = answerTo(TURTLE, board, { mostSteps: 10 });
      if (yields) expect(bounded).to.equal('unsure');
      if (bounded !== 'unsure') expect(bounded).to.deep.equal(answerTo(TURTLE, board));
    }
  });

  it('answers the same when searches take turns', () => {
    const boards = mixedTurtles(40).flatMap(({ board, yields }) => (yields ? [board] : []));
    expect(boards.length).to.be.above(1);
    const searches = boards.map((board) => solve(TURTLE, board));
    let steps = searches.map((search) => search.next());
    while (steps.some(({ done }) => !done)) {
      steps = steps.map((step, at) => (step.done ? step : searches[at].next()));
    }
    expect(steps.map(({ value }) => value)).to.deep.equal(
      boards.map((board) => answerTo(TURTLE, board)),
    );
  });

  it('leaves an answer alone when it solves another board', () => {
    const game = flat('abcabc', 'cba', 'abc');
    const pairing = answerTo(...game);
    answerTo(FLAT, deal('flat', 1).board);
    expect(winsByPairing(...game, pairing)).to.equal(true);
  });
});
