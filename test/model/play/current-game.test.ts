import { expect } from '@open-wc/testing';
import { Mahjongg, Minesweeper } from '../../../src/model/index.js';
import { dailySetup } from '../../../src/model/mines/special-boards.js';
import { CurrentGame } from '../../../src/model/play/current-game.js';
import { KnownBoards } from '../../../src/model/play/known-boards.js';
import { openStores } from '../../../src/model/records/stores.js';
import { VersionedStore } from '../../../src/model/records/versioned-store.js';
import { newStore } from '../records/store.js';

const DATE = '2027-01-10';
const small = () => new Minesweeper({ layout: ['X..', '...', '..X'] });
const daily = (lives) => new Minesweeper({}, dailySetup('beginner', lives, DATE));
let ids = 0;

function visit(first, store = newStore()) {
  const stores = openStores(new VersionedStore(() => store, '', expect.fail), new KnownBoards());
  const current = new CurrentGame(Minesweeper.restore, () => `id${ids++}`);
  current.attach(stores, 'here');
  current.open({ text: '{}' }, first);
  const reveal = (row, column) => {
    current.game.reveal(row, column);
    current.moved();
  };
  const statistics = () => stores.scores.standing(current.game.table, DATE).statistics;
  return { current, store, reveal, statistics };
}

describe('the game in play', () => {
  it('comes back on the next visit', () => {
    const { current, store, reveal } = visit(small);
    reveal(1, 1);
    current.flush();
    expect(visit(small, store).current.game.state.board[1]).to.equal('.2.');
  });

  it('counts when it is left after a move, and not before', () => {
    const { current, reveal, statistics } = visit(small);
    current.begin(small());
    reveal(1, 1);
    current.begin(small());
    expect(statistics()).to.include({ played: 1, won: 0 });
  });

  it('is assisted on a board that an ending has shown', () => {
    const { current, reveal } = visit(small);
    reveal(0, 0);
    current.begin(new Minesweeper({ game: 1 }));
    expect(current.game.assisted).to.equal(false);
    current.begin(small());
    expect(current.game.assisted).to.equal(true);
  });

  it('is assisted on a deal that was played with help', () => {
    const { current } = visit(() => new Mahjongg({ game: 1 }));
    current.assist();
    current.begin(new Mahjongg({ game: 1 }));
    expect(current.game.assisted).to.equal(true);
  });

  it('has one try at the daily board, with however many lives', () => {
    const { current, store } = visit(() => daily(0));
    expect(current.counts).to.equal(true);
    current.spendDailyTry();
    const again = visit(() => daily(2), store).current;
    expect([again.counts, again.game.assisted]).to.deep.equal([false, true]);
  });
});
