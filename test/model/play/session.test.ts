import { expect } from '@open-wc/testing';
import { undoMove } from '../../../src/model/mahjongg/session.js';
import { layoutSetup } from '../../../src/model/mines/setup.js';
import { progressOf } from '../../../src/model/records/progress.js';
import { ROOM } from '../../../src/model/storage/versioned-store.js';
import { DAY_MS, newBrowser, TODAY } from '../browser.js';
import { dig, takePair, win } from './moves.js';

const SMALL = { layout: ['X..', '...', '..X'], game: 1 };
const OTHER = layoutSetup(['.X.', '...', 'X..'], 0);
const DAILY = { level: 'beginner', daily: true };
const MAHJONGG = { isMahjongg: true };
const middleRow = ({ session }) => session.game.state.board[1];
const resultsIn = async ({ scores }) => (await scores.all()).history.map(({ result }) => result);
const timesIn = async ({ scores }) =>
  (await scores.all()).scores.map(({ name, assisted }) => [name, assisted]);

function begun(attributes = SMALL, browser = newBrowser(), options = {}) {
  const tab = browser.openTab(attributes, options);
  tab.reveal(...(attributes.daily ? [4, 4] : [1, 1]));
  return tab;
}

async function twoTabs(attributes = SMALL) {
  const browser = newBrowser();
  const tabs = [begun(attributes, browser), browser.openTab(attributes)];
  await browser.settle();
  return [...tabs, browser];
}

describe('a slip', () => {
  const SLIPS = {
    'New Game': (session) => session.newGame(),
    'New Game twice': (session) => [1, 2].forEach(() => session.newGame()),
    Restart: (session) => session.restart(),
  };
  for (const [name, slip] of Object.entries(SLIPS)) {
    it(`on ${name} is undone, also after a reload, and costs nothing`, async () => {
      const first = begun();
      slip(first.session);
      const tab = first.reload();
      expect([tab.session.game.status, tab.session.undoOffer]).to.deep.equal(['ready', 'left']);
      tab.session.undo();
      expect([middleRow(tab), tab.session.game.assisted]).to.deep.equal(['.2.', false]);
      expect([tab.session.undoOffer, await resultsIn(tab)]).to.deep.equal([undefined, []]);
    });

    it(`on ${name} counts at the next game's first move`, async () => {
      const tab = begun();
      slip(tab.session);
      dig(tab);
      expect([tab.session.undoOffer, tab.session.hasUnfinished]).to.deep.equal([undefined, false]);
      expect(await resultsIn(tab)).to.deep.equal(['left']);
    });
  }

  it('can be undone in its own tab alone, whatever another plays', async () => {
    const browser = newBrowser();
    const a = begun(SMALL, browser);
    a.session.newGame();
    const b = browser.openTab(SMALL);
    expect(b.session.undoOffer).to.equal(undefined);
    b.session.daily();
    b.reveal(5, 5);
    await browser.settle();
    a.session.undo();
    expect([middleRow(a), await resultsIn(a)]).to.deep.equal(['.2.', []]);
  });

  it('is no longer offered once another tab has ended that game', async () => {
    const [a, b, browser] = await twoTabs();
    a.session.newGame();
    win(b);
    await browser.settle();
    expect(a.session.undoOffer).to.equal(undefined);
  });
});

describe('the next visit', () => {
  const GAMES = {
    level: [{}, { level: 'expert' }, { level: 'beginner' }, { level: 'intermediate' }, 'expert'],
    layout: [MAHJONGG, 'pebble', 'kite', 'turtle', 'pebble'],
  };
  const WAYS_BACK = {
    Undo: (tab) => (tab.session.undo(), tab),
    'a reload and Undo': (tab) => WAYS_BACK.Undo(tab.reload()),
  };
  for (const [field, [options, played, ...rest]] of Object.entries(GAMES)) {
    const wanted = rest.pop();
    const move = (tab) => (options.isMahjongg ? takePair(tab) : tab.reveal(4, 4));
    for (const [way, goBack] of Object.entries(WAYS_BACK)) {
      it(`opens on the ${field} that was last played, after ${way}`, () => {
        const first = newBrowser().openTab({ game: 1 }, options);
        first.session.pick(played);
        move(first);
        for (const slip of rest) first.session.pick(slip);
        const tab = goBack(first);
        win(tab);
        expect(tab.reload().session.game.setup[field]).to.equal(wanted);
      });
    }

    it(`opens on the ${field} of a game from Unfinished`, () => {
      const tab = newBrowser().openTab({ game: 1 }, options);
      tab.session.pick(played);
      move(tab);
      tab.session.daily();
      tab.session.pick(rest[0]);
      tab.session.takeUp(tab.session.unfinished()[0].id);
      win(tab);
      expect(tab.reload().session.game.setup[field]).to.equal(wanted);
    });
  }
});

describe('New Game', () => {
  it('goes from 5000 to 1', () => {
    const { session } = newBrowser().openTab({ game: 5000 });
    session.newGame();
    expect(session.game.setup.game).to.equal(1);
  });

  it('passes over the number that another tab plays', async () => {
    const [a, b] = await twoTabs({ game: 1, start: 'safe' });
    b.session.newGame();
    b.reveal(1, 1);
    a.session.newGame();
    a.reveal(1, 1);
    expect(a.session.game.state).to.include({ game: 3, assisted: false });
  });
});

describe('a link', () => {
  it('puts the game aside, from where it is taken up again', async () => {
    const tab = begun();
    const { id } = tab.session;
    tab.session.visit(OTHER);
    tab.reveal(0, 0);
    expect(tab.session.unfinished().map((game) => game.id)).to.deep.equal([id]);
    tab.session.takeUp(id);
    expect([middleRow(tab), tab.session.unfinished().length]).to.deep.equal(['.2.', 1]);
    expect(await resultsIn(tab)).to.deep.equal([]);
  });
});

describe('assistance', () => {
  it('marks a board that was begun before, also after a reload', () => {
    const first = begun();
    first.reveal(0, 0);
    const { session } = first.reload();
    expect([session.game.status, session.game.assisted]).to.deep.equal(['ready', true]);
    session.deal(OTHER);
    expect(session.game.assisted).to.equal(false);
  });

  it('marks a deal that was played with help', () => {
    const { session } = newBrowser().openTab({ game: 1 }, MAHJONGG);
    session.takeHelp('hint');
    session.selectGame(1);
    expect(session.game.assisted).to.equal(true);
  });

  for (const [from, assisted] of [
    ['player', true],
    ['attribute', false],
  ]) {
    it(`${assisted ? 'outlasts' : 'ends with'} the visit after a replay from the ${from}`, async () => {
      const first = newBrowser().openTab(DAILY);
      first.session.watch(first.session.game.boardKey, from);
      const tab = first.reload();
      win(tab);
      expect(await timesIn(tab)).to.deep.equal([['', assisted]]);
    });
  }

  it('remembers the last 200 boards', () => {
    const { known } = newBrowser().load();
    for (let board = 0; board <= 200; board++) known.noteShown(`b${board}`);
    expect(['b0', 'b1'].map((board) => known.isKnownTo('g', board))).to.deep.equal([false, true]);
  });
});

describe('a win', () => {
  it('keeps one time when the other tab saves it', async () => {
    const [a, b, browser] = await twoTabs();
    win(a);
    await browser.settle();
    await b.session.nameTime('Ann');
    await browser.settle();
    expect(await timesIn(a)).to.deep.equal([['Ann', false]]);
    expect(a.scores.time).to.deep.equal({ kind: 'saved', name: 'Ann' });
    await b.session.discardTime();
    expect(await timesIn(a)).to.deep.equal([]);
  });

  it('stays one when a crash brings its game back, and that is won again', async () => {
    const browser = newBrowser();
    const first = begun(SMALL, browser);
    const onDisk = new Map(browser.local.items);
    win(first);
    await first.session.nameTime('Ann');
    first.kill();
    browser.local.items = onDisk;
    const tab = first.reload();
    browser.ticks += 900;
    win(tab);
    await tab.session.nameTime('Bo');
    const { scores, history } = await tab.scores.all();
    expect([scores.length, history.length]).to.deep.equal([1, 1]);
    expect(scores[0]).to.include({ name: 'Bo', elapsedMs: 0 });
  });

  it('has no time to name if its game was lost before', async () => {
    const [a, b, browser] = await twoTabs();
    b.isFrozen = true;
    a.games.callRoll(a.session.id);
    a.reveal(0, 0);
    a.session.newGame();
    win(b);
    await browser.settle();
    expect(b.scores.time).to.deep.equal({ kind: 'none' });
    expect([await resultsIn(b), await timesIn(b)]).to.deep.equal([['lost'], []]);
  });

  it('counts once through Export, Clear all, Save and Import', async () => {
    const tab = begun();
    win(tab);
    const file = await tab.scores.all();
    await tab.scores.clear();
    await tab.session.nameTime('Ann');
    await tab.scores.merge(file);
    expect([(await tab.statistics()).played, await timesIn(tab)]).to.deep.equal([
      1,
      [['Ann', false]],
    ]);
  });

  it('loses its time everywhere when that is deleted, and Undo brings it back', async () => {
    const tab = begun();
    const look = async () => {
      const { history, statistics } = await tab.listing();
      return [tab.scores.time.kind, progressOf(history).times.length, statistics.won];
    };
    win(tab);
    await tab.session.nameTime('Ann');
    await tab.scores.remove((await tab.listing()).ranking[0]);
    expect([await look(), tab.session.undoOffer]).to.deep.equal([['discarded', 0, 1], 'time']);
    tab.session.undo();
    await tab.idle();
    expect(await look()).to.deep.equal(['saved', 1, 1]);
  });

  it('can be named later', async () => {
    const first = begun();
    win(first);
    const tab = first.reload();
    await tab.session.nameTime('Ann', (await tab.listing()).ranking[0]);
    expect([await timesIn(tab), await resultsIn(tab)]).to.deep.equal([[['Ann', false]], ['won']]);
  });
});

describe('the daily game', () => {
  it('is not left by New Game, and is found from any page with any lives', async () => {
    const browser = newBrowser();
    const tab = begun(DAILY, browser);
    const { id } = tab.session;
    tab.session.newGame();
    tab.reveal(1, 1);
    expect(await resultsIn(tab)).to.deep.equal([]);
    expect(browser.openTab({ ...DAILY, lives: 2 }, { slot: '/other 0' }).session.id).to.equal(id);
  });

  it('is not dealt again while it is in play', () => {
    const { session } = newBrowser().openTab(DAILY);
    const { id } = session;
    session.daily();
    expect(session.id).to.equal(id);
  });

  it('is one game in two tabs that both opened it before either moved', async () => {
    const browser = newBrowser();
    const [a, b] = ['/a 0', '/b 0'].map((slot) => browser.openTab({}, { slot }));
    for (const { session } of [a, b]) session.daily();
    a.reveal(5, 5);
    win(b);
    expect([await resultsIn(a), await timesIn(a)]).to.deep.equal([['won'], [['', false]]]);
  });

  it('has spent its try once it is begun again, even if another tab still shows it', async () => {
    const [tab, other] = await twoTabs(DAILY);
    expect(tab.session.dayAtStake).to.deep.equal({ date: TODAY, isToday: true });
    tab.session.restart();
    tab.reveal(4, 4);
    expect([tab.session.dayAtStake, tab.session.game.assisted]).to.deep.equal([undefined, true]);
    for (const each of [other, tab]) win(each);
    expect(await tab.statistics()).to.include({ played: 1, won: 0 });
  });

  it('has spent its try after Cheat, with one ending', async () => {
    const tab = begun(DAILY);
    tab.session.cheat((game) => game.toggleCheat());
    win(tab);
    expect([await resultsIn(tab), (await tab.statistics()).won]).to.deep.equal([['won'], 0]);
  });

  function atDeadEnd(tab) {
    for (let tries = 0; tab.session.game.status !== 'lost'; tries++) {
      while (tab.session.game.canUndo) tab.play(undoMove);
      while (tab.session.game.tiles.size > 2 && tab.session.game.takesMoves) takePair(tab, tries);
    }
    return tab;
  }
  const winFromStart = (tab) => {
    while (tab.session.game.canUndo) tab.play(undoMove);
    win(tab);
  };

  it('still has its try after a dead end, Undo and a reload', async () => {
    const first = atDeadEnd(newBrowser().openTab({ daily: true }, MAHJONGG));
    first.play(undoMove);
    const tab = first.reload();
    await tab.idle();
    expect(tab.session.dayAtStake).to.include({ date: TODAY });
    winFromStart(tab);
    expect(await tab.statistics()).to.include({ played: 1, won: 1 });
  });

  it('is not won for the day by a second try that gets out of a dead end', async () => {
    const tab = newBrowser().openTab({ daily: true }, MAHJONGG);
    takePair(tab);
    tab.session.restart();
    winFromStart(atDeadEnd(tab));
    expect(await tab.statistics()).to.include({ played: 1, won: 0 });
  });

  it("gives way to today's if it is untouched, and stays if it is begun or restarted", async () => {
    const browser = newBrowser();
    const untouched = browser.openTab({ ...DAILY, level: 'expert' }, { slot: '/a 0' });
    const tab = begun(DAILY, browser);
    browser.time += DAY_MS;
    for (const each of [untouched, tab]) each.configure();
    expect(untouched.session.game.date).to.equal('2027-01-11');
    expect(tab.session.dayAtStake).to.deep.equal({ date: TODAY, isToday: false });
    tab.session.restart();
    tab.configure();
    const back = tab.reload();
    expect(back.session.game.date).to.equal(TODAY);
    back.session.undo();
    expect([back.session.game.state.moves, await resultsIn(back)]).to.deep.equal([1, []]);
  });

  it('wants no timer while untouched, but for midnight', () => {
    const waits = [SMALL, DAILY].map((given) => newBrowser().openTab(given).session.nextChangeMs);
    expect([waits[0], Math.round(waits[1] / 3_600_000)]).to.deep.equal([undefined, 12]);
  });
});

describe('the clock', () => {
  it('runs only while the player is present and has not paused, and not through sleep', () => {
    const browser = newBrowser();
    const tab = begun(SMALL, browser);
    const wait = (ms) => {
      tab.session.attend();
      browser.ticks += ms;
      return tab.session.game.elapsedMs;
    };
    expect([wait(1000), wait(60_000)]).to.deep.equal([1000, 1000]);
    for (tab.presence of ['covered', 'hidden', 'gone']) expect(wait(1000)).to.equal(1000);
    tab.presence = 'present';
    tab.session.setPaused(true);
    expect(wait(1000)).to.equal(1000);
    tab.session.setPaused(false);
    expect(wait(1000)).to.equal(2000);
  });
});

describe('the games in play', () => {
  const visit = (browser, page) =>
    browser.openTab({ level: 'expert', game: page + 1 }, { slot: `/${page} 0` });

  it('are the 50 latest, and an older one counts as left', async () => {
    const browser = newBrowser();
    for (let page = 0; page < 52; page++) {
      const tab = visit(browser, page);
      tab.reveal(8, 8);
      await tab.idle();
      tab.close();
    }
    expect([1, 2].map((page) => visit(browser, page).session.game.status)).to.deep.equal([
      'ready',
      'playing',
    ]);
    expect((await visit(browser, 0).statistics()).played).to.equal(2);
  });

  it('wait in the database when they are large, and come back from there', async () => {
    const browser = newBrowser();
    for (const [page, flags] of [10_000, 10_000, 10_000, 10_000, 50_000].entries()) {
      const tab = visit(browser, page);
      for (let flag = 0; flag < flags; flag++) tab.session.game.play('flag', 479);
      tab.reveal(8, 8);
      await tab.idle();
      tab.close();
      expect(Object.entries(browser.local.entries).flat().join('').length).to.be.below(ROOM);
    }
    for (let page = 0; page < 5; page++) {
      const tab = visit(browser, page);
      await tab.idle();
      expect(tab.session.game.state).to.include({ game: page + 1, moves: 1 });
    }
  });

  it('set one aside that cannot be restored', async () => {
    const browser = newBrowser();
    const first = begun(SMALL, browser);
    const key = `k:play:${first.session.id}`;
    first.close();
    browser.local.setItem(key, browser.local.getItem(key).replace('"rows":3', '"rows":0'));
    const tab = browser.openTab(SMALL);
    await tab.idle();
    expect([middleRow(tab), tab.troubles]).to.deep.equal(['...', ['storageDamaged']]);
    expect(await browser.rows.transact((rows) => rows.list('k:aside'))).to.have.length(1);
    expect(browser.openTab(SMALL).troubles).to.deep.equal([]);
  });
});

describe('another tab', () => {
  it('keeps its game through New Game here, even if it has gone when the next is played', async () => {
    const [there, here] = await twoTabs();
    here.session.newGame();
    there.close();
    dig(here);
    expect([middleRow(there.reload()), await resultsIn(here)]).to.deep.equal(['.2.', []]);
  });

  it('that has crashed keeps no game from being left, and leaves no key', async () => {
    const browser = newBrowser();
    const crashed = begun(SMALL, browser);
    crashed.kill();
    const tab = browser.openTab(SMALL);
    tab.session.newGame();
    dig(tab);
    expect(await resultsIn(tab)).to.deep.equal(['left']);
    const games = Object.entries(browser.local.entries).filter(
      ([key]) => key !== 'k:known' && key !== 'known',
    );
    expect(games.join()).not.to.contain(crashed.session.id);
  });

  it('follows a preference', async () => {
    const [a, b, browser] = await twoTabs();
    a.settings.remember({ sound: true });
    await browser.settle();
    expect(b.settings.values.sound).to.equal(true);
  });
});

describe('another save-key', () => {
  it('brings its own game back, also after a finished one', async () => {
    const browser = newBrowser();
    begun(SMALL, browser, { slot: 'key b' }).close();
    const tab = browser.openTab(SMALL, { slot: 'key a' });
    tab.reveal(0, 0);
    tab.configure({ slot: 'key b' });
    expect([tab.session.game.state.board, await resultsIn(tab)]).to.deep.equal([
      ['...', '.2.', '...'],
      ['lost'],
    ]);
  });

  it('or storage-key leaves the game where it was, unless the host freezes it', () => {
    const rows = [false, true].map((isFrozen) => {
      const tab = begun();
      tab.configure({ stores: newBrowser().load().stores, isFrozen });
      return middleRow(tab);
    });
    expect(rows).to.deep.equal(['...', '.2.']);
  });
});

describe('a command', () => {
  it('tells of bad input and of a bug, and throws neither', () => {
    const { session, troubles, bugs } = begun();
    session.selectGame(0);
    session.play(() => undefined.length);
    expect([troubles, bugs.map(({ name }) => name)]).to.deep.equal([['badNumber'], ['TypeError']]);
  });

  it('tells what has happened, in order', () => {
    const tab = begun();
    tab.reveal(0, 0);
    tab.session.restart();
    expect(tab.events).to.deep.equal(['begin', 'move', 'move', 'end', 'begin']);
  });
});
