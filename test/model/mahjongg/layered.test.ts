import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Mahjongg, mahjonggLayouts } from '../../../src/model/index.js';
import { DealChoice } from '../../../src/model/mahjongg/deal-choice.js';
import { deal } from '../../../src/model/mahjongg/deal.js';
import { pileOf } from '../../../src/model/mahjongg/pile.js';
import { kindAt } from '../../../src/model/mahjongg/tiles.js';
import { seededRandom } from '../../../src/model/random.js';
import { isFreeByRule } from './boards.js';

/** Of all 5000 deals. */
const FULL_CHECKSUMS = {
  turtle: '9da41a126c46d54b',
  pebble: '29cddff5fc0cd293',
  kite: '45292093299166a1',
  lantern: 'fc761ded4e68dddd',
  bridge: 'f2df2a157a564395',
  butterfly: 'c963ca8f0a5a7d51',
  pagoda: 'f70e0ce16199a1e1',
  mountain: 'c1032df90a61750b',
};
/** Of the first 500, which keeps the test quick. The benchmark goes through them all. */
const SHORT_CHECKSUMS = {
  heart: 'bb3be41d07e75ab3',
  fish: '905d894106927146',
  key: '09a52663130b4b8b',
  mushroom: 'e0069c4b85acf69b',
  moon: 'e94c67df2b690e93',
  cup: '5d47a490fa7c65de',
  boat: '62b3a6dddd460ea8',
  anchor: '45d8ef4daf634712',
  fir: 'f80be61070450a0e',
  rocket: '712475fc620426fe',
  hourglass: '38a7cf3245e3b28d',
  cat: 'eef415477a2946be',
  lighthouse: '87739bd12df0dded',
  star: '8e4b0b9cf2c290fb',
  crab: '9ecfb8be9c539e8e',
  castle: '1877afb73eb375a2',
  crown: 'b860b3e8dd75c628',
  whale: 'da6e451f640cb56b',
  glasses: '2aa4ecfcfa88d722',
  train: 'dd27530e863349da',
  bat: '45bb7dfd71bb6449',
};
const LAYERED = mahjonggLayouts.filter((layout) => layout !== 'flat');

const kindOf = ({ tile }) => ('FS'.includes(tile[0]) ? tile[0] : tile);
const take = (game, pair) =>
  pair.forEach(({ row, column, layer }) => game.select(row, column, layer));
const reloaded = (game) => Mahjongg.restore(JSON.parse(JSON.stringify(game.save())));

function pairsByRule({ tiles }) {
  const free = tiles.filter((tile) => isFreeByRule(tiles, tile));
  return free.flatMap((a, at) =>
    free.slice(at + 1).flatMap((b) => (kindOf(a) === kindOf(b) ? [[a, b]] : [])),
  );
}

/** Follows the hints, and lets a checker with its own rules take the same tiles. */
function checkWin(game) {
  let { tiles } = game.state;
  for (let pair; (pair = game.hint()); take(game, pair)) {
    const [a, b] = pair.map((at) =>
      tiles.find(
        ({ row, column, layer }) => row === at.row && column === at.column && layer === at.layer,
      ),
    );
    expect(
      a !== b && kindOf(a) === kindOf(b) && isFreeByRule(tiles, a) && isFreeByRule(tiles, b),
    ).to.equal(true);
    tiles = tiles.filter((tile) => tile !== a && tile !== b);
  }
  expect([tiles.length, game.state.status]).to.deep.equal([0, 'won']);
}

async function checksum(text) {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return [...new Uint8Array(digest, 0, 8)]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
}

for (const layout of LAYERED) {
  describe(`the ${layout}`, () => {
    const { spots } = pileOf(layout);
    const length = layout in FULL_CHECKSUMS ? 5000 : 500;
    let boards;
    before(() => (boards = Array.from({ length }, (_, at) => deal(layout, at + 1).board)));

    it('has deals that differ and never change, nor does a daily one', async () => {
      expect(new Set(boards).size).to.equal(length);
      const all = [JSON.stringify(spots), ...boards, deal(layout, '2027-01-31').board];
      expect(await checksum(all.join())).to.equal(
        FULL_CHECKSUMS[layout] ?? SHORT_CHECKSUMS[layout],
      );
    });

    it('puts matching tiles side by side, or on each other, no more often than chance', () => {
      const places = [...spots.keys()];
      const isNear = (a, b) =>
        ['row', 'column', 'layer'].every((key) => Math.abs(a[key] - b[key]) <= 1);
      const near = places.flatMap((a) =>
        places.filter((b) => a < b && isNear(spots[a], spots[b])).map((b) => [a, b]),
      );
      const sample = boards.slice(0, 500);
      const matching = sample.flatMap((board) =>
        near.filter(([a, b]) => kindAt(board, a) === kindAt(board, b)),
      );
      expect(
        matching.length / ((sample.length * near.length * 3) / (spots.length - 1)),
      ).to.be.within(0.6, 1);
    });

    it('has no tile in the air, and none inside another', () => {
      const overlap = (a, b) => Math.abs(a.row - b.row) < 1 && Math.abs(a.column - b.column) < 1;
      for (const spot of spots) {
        const around = (layer) =>
          spots.filter((other) => other.layer === layer && overlap(spot, other));
        expect(around(spot.layer)).to.have.length(1);
        if (spot.layer) expect(around(spot.layer - 1)).not.to.have.length(0);
      }
    });

    it('is won by following the hints, as a checker agrees', () => {
      const random = seededRandom(17);
      for (let run = 0; run < 12; run++) checkWin(new Mahjongg({ layout, game: 1 + random(5000) }));
    });
  });
}

describe('a layered game', () => {
  let game;
  beforeEach(() => (game = new Mahjongg({ layout: ' Turtle ', game: 1 })));

  it('lays the customary turtle, with the whole set', () => {
    const { tiles, board, layout } = game.state;
    const counts = [0, 1, 2, 3, 4].map(
      (layer) => tiles.filter((tile) => tile.layer === layer).length,
    );
    expect([layout, board, counts]).to.deep.equal(['turtle', [], [87, 36, 16, 4, 1]]);
    const halves = tiles
      .filter(({ row }) => row === 3.5)
      .map(({ column, layer }) => [column, layer]);
    expect(halves).to.deep.equal([
      [0, 0],
      [13, 0],
      [14, 0],
      [6.5, 4],
    ]);
    expect(new Set(tiles.map(({ tile }) => tile)).size).to.equal(42);
    expect(tiles.filter(({ free }) => free)).to.have.length(35);
  });

  it('has at least three tall layouts', () => {
    expect(LAYERED.map(pileOf).filter(({ rows, columns }) => rows > columns).length).to.be.at.least(
      3,
    );
  });

  it('selects the top tile at a place, unless a layer is given', () => {
    game.select(1, 4, 0);
    expect(game.state.selected).to.equal(null);
    game.select(1, 4);
    expect(game.state.selected).to.deep.equal({ row: 1, column: 4, layer: 1 });
  });

  it('names what is wrong with an option or a place', () => {
    expect(() => new Mahjongg({ layout: 'dragon' })).to.throw(
      `one of ${mahjonggLayouts.join(', ')}`,
    );
    expect(() => new Mahjongg({ date: '31.1.2027' })).to.throw('date must be');
    expect(() => game.select(0.25, 1)).to.throw('row must be a whole or half number from 0 to 7');
    expect(() => game.select(0, 1, 5)).to.throw('layer must be a whole number from 0 to 4');
  });

  it('agrees with the rules, undoes and redoes, and comes back from a save at any point', () => {
    const steps = fc.array(
      fc.tuple(fc.constantFrom('pair', 'pair', 'pair', 'undo', 'redo', 'shuffle'), fc.nat()),
      { size: 'large', maxLength: 60 },
    );
    const property = fc.property(fc.constantFrom(...mahjonggLayouts), steps, (layout, actions) => {
      game = new Mahjongg({ layout, game: 1 + (actions.length % 50) });
      let [past, undone] = [[game.state.tiles], []];
      for (const [kind, choice] of actions) {
        const pairs = pairsByRule(game.state);
        expect(game.state.pairs).to.equal(pairs.length);
        if (game.isFinal) break;
        if (kind === 'undo' || kind === 'redo') {
          game[kind]();
          if (kind === 'undo' && past.length > 1) undone.push(past.pop());
          if (kind === 'redo' && undone.length) past.push(undone.pop());
        } else if (kind === 'shuffle' ? game.shuffle() : pairs.length) {
          if (kind === 'pair') take(game, pairs[choice % pairs.length]);
          expect(game.state.tilesLeft).to.equal(past.at(-1).length - (kind === 'pair' ? 2 : 0));
          [past, undone] = [[...past, game.state.tiles], []];
        }
        if (!(choice % 7)) game = reloaded(game);
        expect(JSON.stringify(game.state.tiles)).to.equal(JSON.stringify(past.at(-1)));
      }
    });
    fc.assert(property, { seed: 5, numRuns: 25 });
  });

  it('is won on hints after a shuffle at a dead end and a reload, unless no shuffle exists', () => {
    const outcomes = new Set();
    for (let number = 1; number <= 120; number++) {
      game = new Mahjongg({ layout: 'kite', game: number });
      for (let pairs; (pairs = pairsByRule(game.state)).length;) take(game, pairs[0]);
      if (game.isFinal) continue;
      const before = game.state;
      const isShuffled = game.shuffle();
      outcomes.add(isShuffled);
      if (isShuffled) checkWin(reloaded(game));
      else expect(game.state).to.deep.equal(before);
    }
    expect(outcomes).to.have.keys(true, false);
  });

  it('has a table of its own for each layout, and another for its daily deal', () => {
    const tables = mahjonggLayouts
      .flatMap((layout) => [{ layout }, { layout, date: '2027-01-31' }])
      .map((options) => new Mahjongg(options).table);
    expect([new Set(tables).size, tables[0]]).to.deep.equal([2 * mahjonggLayouts.length, 'deals']);
  });

  it('deals a day by its layout and date alone', () => {
    const on = (date, number) => new Mahjongg({ layout: 'kite', date, game: number });
    expect(on('2027-1-31', 4).state)
      .to.deep.equal(reloaded(on('2027-01-31')).state)
      .and.include({ game: null });
    expect(on('2027-02-01').state).not.to.deep.equal(on('2027-01-31').state);
  });
});

describe('the choice of a deal', () => {
  const choiceOf = (given, layout) => {
    const choice = new DealChoice();
    choice.configure(given, { layout });
    return choice;
  };

  it('takes the layout of the host, else of the player, else the flat one', () => {
    const layouts = [
      [{ layout: 'kite' }, 'turtle'],
      [{}, 'turtle'],
      [{}, 'gone'],
    ].map((given) => choiceOf(...given).first('2027-01-31').layout);
    expect(layouts).to.deep.equal(['kite', 'turtle', 'flat']);
  });
});
