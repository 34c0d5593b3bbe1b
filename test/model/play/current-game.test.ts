import { expect } from '@open-wc/testing';
import { Mahjongg, Minesweeper } from '../../../src/model/index.js';
import { dailySetup } from '../../../src/model/mines/special-boards.js';
import { ROOM } from '../../../src/model/storage/versioned-store.js';
import { newBrowser, TODAY } from '../browser.js';

const small = () => new Minesweeper({ layout: ['X..', '...', '..X'] });
const other = () => new Minesweeper({ layout: ['.X.', '...', 'X..'] });
const numbered = (game) => () => new Minesweeper({ level: 'expert', game });
const daily = (lives) => () => new Minesweeper({}, dailySetup('beginner', lives, TODAY));
const middleRow = ({ current }) => current.game.state.board[1];

function begun(first = small, browser = newBrowser(), options = {}) {
  const tab = browser.openTab(first, options);
  tab.reveal(...(tab.current.game.date ? [4, 4] : [1, 1]));
  return tab;
}

describe('a slip', () => {
  const SLIPS = {
    'New Game': (current) => current.replace(other()),
    'New Game twice': (current) => [other(), other()].forEach((game) => current.replace(game)),
    Restart: (current) => current.restart(),
  };
  for (const [name, slip] of Object.entries(SLIPS)) {
    it(`on ${name} is undone, also after a reload, and costs nothing`, async () => {
      const first = begun();
      first.run(slip);
      const tab = first.reload();
      expect(middleRow(tab)).to.equal('...');
      tab.run((current) => current.undo());
      expect([middleRow(tab), tab.current.game.assisted]).to.deep.equal(['.2.', false]);
      expect([tab.current.predecessor, (await tab.statistics()).played]).to.deep.equal([
        undefined,
        0,
      ]);
    });

    it(`on ${name} counts at the next game's first move`, async () => {
      const tab = begun();
      tab.run(slip);
      tab.reveal(1, 1);
      expect([tab.current.predecessor, tab.current.hasOthers]).to.deep.equal([undefined, false]);
      expect(await tab.statistics()).to.include({ played: 1, won: 0 });
    });
  }
});

describe('a link', () => {
  it('puts the game aside, from where it is taken up again', async () => {
    const tab = begun();
    const { id } = tab.current;
    tab.run((current) => current.visit(other()));
    tab.reveal(0, 0);
    expect(tab.current.others().map(({ label }) => label.id)).to.deep.equal([id]);
    tab.run((current) => current.takeUp(id));
    expect([middleRow(tab), tab.current.others().length]).to.deep.equal(['.2.', 1]);
    expect((await tab.statistics()).played).to.equal(0);
  });
});

describe('assistance', () => {
  it('marks a board that was begun before, also after a reload', () => {
    const first = begun();
    first.reveal(0, 0);
    const tab = first.reload();
    expect([tab.current.game.status, tab.current.game.assisted]).to.deep.equal(['ready', true]);
    tab.run((current) => current.replace(other()));
    expect(tab.current.game.assisted).to.equal(false);
  });

  it('marks a deal that was played with help', () => {
    const deal = () => new Mahjongg({ game: 1 });
    const tab = newBrowser().openTab(deal, { Game: Mahjongg });
    tab.run((current) => current.assist());
    tab.run((current) => current.replace(deal()));
    expect(tab.current.game.assisted).to.equal(true);
  });

  it('remembers the last 200 boards', () => {
    const { known } = newBrowser().load();
    for (let board = 0; board <= 200; board++) known.noteShown(`b${board}`);
    expect(['b0', 'b1'].map((board) => known.isKnownTo('g', board))).to.deep.equal([false, true]);
  });
});

describe('the daily game', () => {
  it('is not left by New Game, and is found from any page with any lives', async () => {
    const browser = newBrowser();
    const tab = begun(daily(0), browser, { isGuest: true });
    const { id, game } = tab.current;
    tab.run((current) => current.replace(small()));
    tab.reveal(1, 1);
    expect((await tab.statistics(game.table)).played).to.equal(0);
    expect(browser.openTab(daily(2), { place: '/other 0', isGuest: true }).current.id).to.equal(id);
  });

  it('has spent its try once it is begun again, even if another tab still shows it', async () => {
    const browser = newBrowser();
    const tab = begun(daily(0), browser, { isGuest: true });
    browser.openTab(daily(0), { isGuest: true });
    expect(tab.current.isDailyTry).to.equal(true);
    tab.run((current) => current.restart());
    tab.reveal(4, 4);
    expect(await tab.statistics()).to.include({ played: 1, won: 0 });
    expect([tab.current.isDailyTry, tab.current.game.assisted]).to.deep.equal([false, true]);
  });
});

describe('the games in play', () => {
  it('are the 50 latest, and an older one counts as left', async () => {
    const browser = newBrowser();
    const visit = (page) => browser.openTab(numbered(page + 1), { place: `/${page} 0` });
    for (let page = 0; page < 52; page++) {
      const tab = visit(page);
      tab.reveal(8, 8);
      tab.current.release();
      await tab.idle();
    }
    expect([1, 2].map((page) => visit(page).current.game.status)).to.deep.equal([
      'ready',
      'paused',
    ]);
    expect((await visit(0).statistics()).played).to.equal(2);
  });

  it('wait in the database when they are large, and come back from there', async () => {
    const browser = newBrowser();
    const visit = (page) => browser.openTab(numbered(page + 1), { place: `/${page} 0` });
    for (const [page, flags] of [10_000, 10_000, 10_000, 10_000, 50_000].entries()) {
      const tab = visit(page);
      for (let flag = 0; flag < flags; flag++) tab.current.game.toggleFlag(15, 29);
      tab.reveal(8, 8);
      await tab.idle();
      expect(Object.entries(browser.local.entries).flat().join('').length).to.be.below(ROOM);
    }
    for (let page = 0; page < 5; page++) {
      const tab = visit(page);
      await tab.idle();
      tab.run(() => {});
      expect(tab.current.game.state).to.include({ game: page + 1, moves: 1 });
    }
  });

  it('set one aside that cannot be restored', async () => {
    const browser = newBrowser();
    const key = `k:play:${begun(small, browser).current.id}`;
    browser.local.setItem(key, browser.local.getItem(key).replace('"rows":3', '"rows":0'));
    const tab = browser.openTab(small);
    await tab.idle();
    expect([middleRow(tab), tab.troubles]).to.deep.equal(['...', ['storageDamaged']]);
    expect(await browser.rows.transact((rows) => rows.list('k:aside'))).to.have.length(1);
    expect(browser.openTab(small).troubles).to.deep.equal([]);
  });
});

describe('a game that another tab shows', () => {
  it('survives New Game here, even if that tab has gone when the next game is played', async () => {
    const browser = newBrowser();
    const there = begun(small, browser);
    const here = browser.openTab(small);
    here.run((current) => current.replace(other()));
    there.current.release();
    here.reveal(1, 1);
    expect([middleRow(there.reload()), (await here.statistics()).played]).to.deep.equal(['.2.', 0]);
  });
});

describe('another save-key', () => {
  it('brings its own game back, also after a finished one', async () => {
    const browser = newBrowser();
    begun(small, browser, { place: 'key b' }).current.release();
    const tab = begun(other, browser, { place: 'key a' });
    tab.reveal(0, 1);
    tab.current.attach(tab.stores, 'key b');
    tab.run(() => {});
    expect([tab.current.game.state.board, (await tab.statistics()).played]).to.deep.equal([
      ['...', '.2.', '...'],
      1,
    ]);
  });

  it('or storage-key leaves the game where it was, and makes no copy of it', () => {
    const tab = begun();
    tab.current.attach(newBrowser().load().stores, '/ 0');
    tab.run(() => {});
    expect(middleRow(tab)).to.equal('...');
  });
});
