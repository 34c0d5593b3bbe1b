import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Mahjongg } from '../../../src/model/mahjongg/mahjongg.js';
import { Refusal } from '../../../src/model/refusal.js';
import { finish } from '../../../src/model/work.js';
import { winsByBruteForce } from './boards.js';

function ends(board) {
  return board.flatMap((tiles, row) =>
    [...new Set([tiles.findIndex(Boolean), tiles.findLastIndex(Boolean)])]
      .filter((column) => column >= 0)
      .map((column) => ({ row, column, tile: tiles[column] })),
  );
}

function pairs(board) {
  return ends(board).flatMap((a, index, free) =>
    free.slice(index + 1).flatMap((b) => (a.tile === b.tile ? [[a, b]] : [])),
  );
}

const choose = (game, row, column) => game.choose(game.placeAt(row, column));
const isFree = (game, row, column) => !!game.tiles.get(game.placeAt(row, column))?.free;
const take = (game, pair) => pair.map(({ row, column }) => choose(game, row, column));
const takeFirstPair = (game) => take(game, pairs(game.state.board)[0]);
const throughJson = (value) => JSON.parse(JSON.stringify(value));

function playedOut(game) {
  while (pairs(game.state.board).length) takeFirstPair(game);
  return game;
}

/** The first deal that careless play brings to this ending. */
function ended(status, now) {
  for (let game = 1; game < 100; game++) {
    const played = playedOut(new Mahjongg({ game, now }));
    if (played.status === status) return played;
  }
}

describe('Mahjongg', () => {
  let time;
  let game;
  const now = () => time;
  beforeEach(() => {
    time = 0;
    game = new Mahjongg({ game: 1, now });
  });

  it('starts with 84 tiles in centred rows', () => {
    const { board, tiles, ...rest } = throughJson(game.state);
    expect(tiles.map(({ tile }) => tile)).to.deep.equal(board.flat().filter(Boolean));
    expect(rest).to.deep.equal({
      status: 'ready',
      layout: 'flat',
      game: 1,
      tilesLeft: 84,
      pairs: pairs(board).length,
      elapsedMs: 0,
      assisted: false,
      selected: null,
      rivals: [],
    });
    expect(board.map((row) => row.map((tile) => (tile ? '#' : '.')).join(''))).to.deep.equal([
      '############',
      '..########..',
      '.##########.',
      '############',
      '############',
      '.##########.',
      '..########..',
      '############',
    ]);
  });

  it('needs no options', () => expect(new Mahjongg().state.game).to.be.within(1, 5000));

  it('names what is wrong with a number', () => {
    expect(() => new Mahjongg({ game: 5001 })).to.throw('game must be a whole number from 1 to');
    expect(() => game.select(8, 0)).to.throw('row must be a whole number from 0 to 7');
    expect(() => game.select(0, 12)).to.throw('column must be a whole number from 0 to 11');
    expect(() => game.select(0.5, 0)).to.throw('row');
  });

  it('selects a free tile, and clears it on a second click', () => {
    expect(choose(game, 0, 0)).to.equal('selected');
    expect(game.state.selected).to.deep.equal({ row: 0, column: 0 });
    expect(choose(game, 0, 0)).to.equal('cleared');
    expect(game.state.selected).to.equal(null);
  });

  it('changes nothing for a blocked tile or an empty place', () => {
    game.select(0, 0);
    const before = game.state;
    expect([choose(game, 0, 1), choose(game, 1, 0)]).to.deep.equal(['blocked', 'nothing']);
    expect([isFree(game, 0, 1), isFree(game, 1, 0), isFree(game, 1, 2)]).to.eql([
      false,
      false,
      true,
    ]);
    expect(game.state).to.deep.equal(before);
  });

  it('runs the clock from the first pair, and not in a pause', () => {
    game.pause();
    game.select(0, 0);
    game.select(0, 0);
    time += 500;
    expect(game.state).to.include({ status: 'ready', elapsedMs: 0 });
    expect(takeFirstPair(game)).to.deep.equal(['selected', 'pair']);
    time += 100;
    game.pause();
    time += 500;
    game.resume();
    time += 20;
    expect(game.state).to.include({ status: 'playing', elapsedMs: 120, assisted: false });
  });

  it('stops the clock at a win, which is final', () => {
    game = ended('won', now);
    const before = game.state;
    time += 100;
    for (const method of ['hint', 'undo', 'shuffle', 'pause', 'resume']) game[method]();
    expect(game.state).to.deep.equal(before).and.include({ tilesLeft: 0, assisted: false });
  });

  for (const wayOut of ['undo', 'shuffle']) {
    it(`goes on from a dead end after ${wayOut}`, () => {
      game = ended('lost', now);
      time += 500;
      expect(game.hint()).to.equal(null);
      expect([game.state.pairs, game.state.assisted]).to.deep.equal([0, false]);
      game[wayOut]();
      time += 30;
      expect(game.state).to.include({ status: 'playing', elapsedMs: 30, assisted: true });
    });
  }

  it('restarts the same deal, and remembers the help', () => {
    const before = game.state;
    game.shuffle();
    time += 100;
    game.select(0, 0);
    game.restart();
    time += 100;
    expect(game.state).to.deep.equal({ ...before, assisted: true });
    expect([game.canUndo, game.started]).to.deep.equal([false, false]);
  });

  it('hints a pair that keeps a win, wherever there is one, whatever was played before', () => {
    const wins = ({ state }) => winsByBruteForce(state.board.map((row) => row.filter(Boolean)));
    const seen = { true: 0, false: 0 };
    for (let number = 1; number <= 100; number++) {
      game = new Mahjongg({ game: number });
      for (let pair; (pair = game.hint()); takeFirstPair(game)) {
        if (game.state.tilesLeft > 36) continue;
        const winnable = wins(game);
        seen[winnable]++;
        expect(finish(game.advise()).outlook).to.equal(winnable ? 'winnable' : 'lost');
        const trial = Mahjongg.restore(game.save());
        expect(take(trial, pair)).to.deep.equal(['selected', 'pair']);
        expect(wins(trial)).to.equal(winnable);
      }
    }
    expect(Math.min(seen.true, seen.false)).to.be.above(20);
  });

  it('plays like a naive version, and comes back from a save at any point', () => {
    const kinds = ['pair', 'pair', 'pair', 'end', 'place', 'undo', 'shuffle', 'pause', 'resume'];
    const steps = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(95)), { size: 'large' });
    const property = fc.property(fc.integer({ min: 1, max: 5000 }), steps, (number, actions) => {
      game = new Mahjongg({ game: number, now });
      const boards = [game.state.board];
      let selected = null;
      let paused = false;
      let started = false;
      const status = () => {
        if (!started || paused) return paused ? 'paused' : 'ready';
        if (pairs(boards.at(-1)).length) return 'playing';
        return ends(boards.at(-1)).length ? 'lost' : 'won';
      };
      const push = (board) => {
        boards.push(board);
        [selected, started] = [null, true];
      };
      const click = ({ row, column }) => {
        game.select(row, column);
        const board = throughJson(boards.at(-1));
        if (!['ready', 'playing'].includes(status())) return;
        if (!ends(board).some((end) => end.row === row && end.column === column)) return;
        if (selected?.row === row && selected.column === column) selected = null;
        else if (selected && board[selected.row][selected.column] === board[row][column]) {
          board[selected.row][selected.column] = board[row][column] = null;
          push(board);
        } else selected = { row, column };
      };

      for (const [kind, choice] of actions) {
        const board = boards.at(-1);
        const pick = (items) => items.slice(choice % items.length).slice(0, 1);
        const open = !paused && status() !== 'won';
        if (kind === 'pair') pick(pairs(board)).flat().forEach(click);
        else if (kind === 'end') pick(ends(board)).forEach(click);
        else if (kind === 'place') click({ row: choice % 8, column: choice >> 3 });
        else game[kind]();
        if (kind === 'undo' && open && boards.length > 1) [selected] = [null, boards.pop()];
        if (kind === 'shuffle' && open) push(game.state.board);
        if (kind === 'pause' && status() === 'playing') paused = true;
        if (kind === 'resume') paused = false;
        const state = game.state;
        expect([state.status, state.selected, String(state.board)]).to.deep.equal([
          status(),
          selected,
          String(boards.at(-1)),
        ]);
        time += 7;
        if (choice % 5) continue;
        const original = game;
        game = Mahjongg.restore(throughJson(original.save()), now);
        time += 7;
        expect(game.state).to.deep.equal(original.state);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 30 });
  });

  describe('a save', () => {
    for (const status of ['won', 'lost']) {
      it(`brings back a game that was ${status}`, () => {
        game = ended(status, now);
        const restored = Mahjongg.restore(throughJson(game.save()), now);
        time += 100;
        expect(restored.state).to.deep.equal(game.state);
      });
    }

    it('holds the tiles themselves', () => {
      const restored = Mahjongg.restore({ ...game.save(), game: 2 });
      expect(restored.state).to.deep.equal({ ...game.state, game: 2 });
    });

    const damages = {
      'no number': () => ({ game: undefined }),
      'a fifth tile of a kind': ({ deal }) => ({ deal: deal.replace('a', 'b') }),
      'a tile out of place': ({ deal }) => ({ deal: deal.slice(1) + deal[0] }),
      'a pair taken twice': ({ moves }) => ({ moves: [moves[0], moves[0]] }),
      'a tile paired with itself': () => ({ moves: [[0, 0]] }),
      'a pair of three': ({ moves }) => ({ moves: [[...moves[0], moves[0][0]]] }),
      'a shuffle that brings tiles back': ({ moves, deal }) => ({
        moves: [...moves, deal],
        assisted: true,
      }),
      'a shuffle without the assisted mark': ({ deal }) => ({ moves: [deal] }),
      'a blocked selection': () => ({ selected: 5 }),
      'a negative time': () => ({ elapsedMs: -1 }),
      'moves before the start': () => ({ started: false }),
      'a pause before the start': () => ({ started: false, moves: [], paused: true }),
    };
    for (const [name, damage] of Object.entries(damages)) {
      it(`is refused with ${name}`, () => {
        takeFirstPair(game);
        const saved = game.save();
        expect(() => Mahjongg.restore({ ...saved, ...damage(saved) })).to.throw('damaged');
      });
    }

    it('is refused, or read exactly, with anything in any field', () => {
      takeFirstPair(game);
      const saved = game.save();
      const fields = fc.constantFrom(...Object.keys(saved));
      const property = fc.property(fields, fc.anything(), (field, value) => {
        expect(() => Mahjongg.restore(value)).to.throw(Refusal);
        const data = { ...saved, [field]: value };
        try {
          expect(Mahjongg.restore(data).save()).to.deep.equal(data);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      });
      fc.assert(property, { seed: 4, numRuns: 500 });
    });
  });
});
