import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Mahjongg } from '../../../src/model/index.js';
import { deal, mixed } from '../../../src/model/mahjongg/deal.js';
import { readDealLink, writeDealLink } from '../../../src/model/mahjongg/link.js';
import { checkLayout, pictureOf } from '../../../src/model/mahjongg/picture.js';
import { pileOf } from '../../../src/model/mahjongg/pile.js';
import { HINT_STEPS, solve } from '../../../src/model/mahjongg/solver.js';
import { freePairs, kindAt, without } from '../../../src/model/mahjongg/tiles.js';
import { seededRandom } from '../../../src/model/random.js';
import { orRefusal } from '../../../src/model/refusal.js';
import { finish } from '../../../src/model/work.js';
import { manglings, unlessRefused } from '../formats/arbitraries.js';
import { pileWinsByBruteForce, winsByPairing } from './boards.js';
import { LARGE, spotLists, spotNames, spotsInPicture, terraces } from './pictures.js';

const SEEDED = { seed: 34, numRuns: 100 };
const pictures = (mostTries) => spotLists(mostTries).map(pictureOf);
const games = fc.integer({ min: 1, max: 5000 });
const faultOf = (layout) => orRefusal(() => new Mahjongg({ layout })).message;

describe('a layout that is given as a picture', () => {
  it('has its tiles where the picture has them', () => {
    const property = fc.property(spotLists(), (spots) => {
      const layout = pictureOf(spots);
      const { state } = new Mahjongg({ layout });
      expect(state.layout).to.equal('custom');
      expect(spotNames(spotsInPicture(layout))).to.deep.equal(spotNames(spots));
      expect(spotNames(state.tiles)).to.deep.equal(spotNames(spots));
    });
    fc.assert(property, SEEDED);
  });

  it('is the same layout however it is typed', () => {
    const clean = new Mahjongg({ layout: '[][][] ......() [][][]/..[]', game: 5 });
    for (const layout of [
      '\ufeff\r\n  [][][]\r\n\r\n  ......()...\r\n\t[][][]\r\n / \r\n ..[]..\r\n',
      '[][][]\u00a0……() [][][] / ..[] . . /',
    ]) {
      const typed = new Mahjongg({ layout, game: 5 });
      expect([typed.table, typed.state]).to.deep.equal([clean.table, clean.state]);
    }
  });

  it('has a table of its own', () => {
    const layouts = ['[][][][]', '[][] [][]', '[][]..[][]', 'flat'];
    expect(new Set(layouts.map((layout) => new Mahjongg({ layout }).table)).size).to.equal(4);
  });

  it('comes back from a save and from a link', () => {
    const property = fc.property(pictures(), games, (layout, number) => {
      const game = new Mahjongg({ layout, game: number });
      const challenge = `${writeDealLink(game.setup)}.`;
      expect(challenge).to.match(/^[\w.-]+$/);
      expect(new Mahjongg({ challenge }).state).to.deep.equal(game.state);
      for (const { row, column, layer } of game.hint()) game.select(row, column, layer);
      const restored = Mahjongg.restore(JSON.parse(JSON.stringify(game.save())));
      expect(restored.state.tiles).to.deep.equal(game.state.tiles);
    });
    fc.assert(property, { ...SEEDED, numRuns: 40 });
  });

  it('is refused in a link if it cannot be cleared', () => {
    const link = writeDealLink({ layout: '[]/[]/[]/[]', game: 1 });
    expect(() => readDealLink(link)).to.throw(/link/);
  });

  it('takes a date for one of its numbered deals', () => {
    const on = (date) => new Mahjongg({ layout: '[][][][]', date }).state.game;
    expect(on('2027-01-31')).to.equal(on('2027-02-01') - 1);
  });

  const faults = {
    '[][] [][][]': 'an even number of tiles, not 5',
    '[][]': '4 to 300 tiles, not 2',
    '[]() [][]': 'overlap in layer 1, at row 2, column 2',
    '[]/[]/[]/[]': 'cannot be cleared',
    '[][]x[][]': 'holds “x”',
    '[][] [][': 'holds “[”',
    ['[]'.repeat(32)]: 'at most 20 rows, 30 columns and 10 layers',
    [terraces([22, 1])]: 'at most 20 rows',
    ['[][]/'.repeat(11)]: 'at most 20 rows',
    [terraces([16, 19])]: '4 to 300 tiles, not 304',
    ['[]'.repeat(1_000_000)]: 'at most 20 rows',
  };
  for (const [layout, words] of Object.entries(faults))
    it(`is refused as ${layout.slice(0, 20)} with “${words}”`, () =>
      void expect(faultOf(layout)).to.contain(words));

  it('is refused when the limit of work is reached', () => {
    // A funnel, which can be taken apart in countless ways that all end at its stem.
    const hopeless = [1, 1, 1, 1, 2, 3, 4, 5].map((side) =>
      [0, 1, 2, 3, 4]
        .map((row) => (row < (5 - side) >> 1 || row >= ((5 - side) >> 1) + side ? 0 : side))
        .map((count) => '.'.repeat(5 - count) + (side % 2 ? '[]' : '()').repeat(count))
        .join(' '),
    );
    expect(faultOf(hopeless.join('/'))).to.equal('No way to clear this layout was found.');
  });

  it('is refused in words, or dealt, whatever is done to it', () => {
    const edits = manglings(fc.constantFrom('[]', '()', '[', '.', ' ', '/', '\n', 'x'));
    const property = fc.property(pictures(40), edits, (picture, mangle) => {
      const layout = unlessRefused(() => checkLayout(mangle(picture).join('')));
      if (!layout) return;
      const { board, pairing } = deal(layout, 1);
      expect(winsByPairing(pileOf(layout), board, pairing)).to.equal(true);
    });
    fc.assert(property, { ...SEEDED, numRuns: 500 });
  });
});

describe('the dealer, on any layout', () => {
  it('deals what a checker wins, in fours but for one pair', () => {
    const sizes = [];
    const property = fc.property(pictures(3000), games, (layout, game) => {
      const { board, pairing } = deal(checkLayout(layout), game);
      expect(winsByPairing(pileOf(layout), board, pairing)).to.equal(true);
      const kinds = Object.values(Object.groupBy(board, (_, place) => kindAt(board, place)));
      const spare = kinds.map(({ length }) => length % 4).filter(Boolean);
      expect(spare).to.deep.equal(board.length % 4 ? [2] : []);
      sizes.push(board.length);
    });
    fc.assert(property, SEEDED);
    expect([Math.min(...sizes) < 20, Math.max(...sizes) > 250]).to.deep.equal([true, true]);
  });

  it('refuses just those small heaps that brute force cannot clear', () => {
    const heights = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 4 });
    const verdicts = new Set();
    const property = fc.property(heights, fc.constantFrom(1, 2), (towers, apart) => {
      const spots = towers.flatMap((height, at) =>
        Array.from({ length: height }, (_, layer) => ({ row: 0, column: at * apart, layer })),
      );
      fc.pre(spots.length >= 4 && spots.length % 2 === 0);
      const clears = pileWinsByBruteForce({ spots }, 'a'.repeat(spots.length));
      expect(faultOf(pictureOf(spots))?.includes('cannot be cleared') ?? false).to.equal(!clears);
      verdicts.add(clears);
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
    expect(verdicts).to.have.keys(true, false);
  });
});

describe('Hint, past 144 tiles', () => {
  const pile = pileOf(LARGE);

  it('wins a deal from its start, and after a reload', () => {
    for (let number = 1; number <= 3; number++) {
      let game = new Mahjongg({ layout: LARGE, game: number });
      expect(game.state.tilesLeft).to.equal(228);
      for (let pair; (pair = game.hint());) {
        for (const { row, column, layer } of pair) game.select(row, column, layer);
        if (game.state.tilesLeft === 200) game = Mahjongg.restore(game.save());
      }
      expect(game.state.status).to.equal('won');
    }
  });

  it('names only wins that a checker accepts, in random play', () => {
    const random = seededRandom(3);
    let { board, pairing: guide } = deal(LARGE, 1);
    let wins = 0;
    for (let pairs; (pairs = freePairs(pile, board)).length;) {
      board = without(board, pairs[random(pairs.length)]);
      const answer = finish(solve(pile, board, { guide, mostSteps: HINT_STEPS }));
      if (typeof answer === 'string') continue;
      expect(winsByPairing(pile, board, (guide = answer))).to.equal(true);
      wins++;
    }
    expect(wins).to.be.above(30);
  });

  it('never calls a game lost while a face lies there more than four times', () => {
    const rows = pileOf('[][][][][][][][] [][][][]');
    const random = seededRandom(8);
    const answers = new Set();
    for (let run = 0; run < 500; run++) {
      const board = mixed('aaaaaabbbbcc', random);
      const answer = finish(solve(rows, board));
      answers.add(typeof answer === 'string' ? answer : winsByPairing(rows, board, answer));
    }
    expect(answers).to.have.keys(true, 'unsure');
  });
});
