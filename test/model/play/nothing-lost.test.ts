import { expect } from '@open-wc/testing';
import { undoMove } from '../../../src/model/mahjongg/session.js';
import { newBrowser } from '../browser.js';
import { dig, takePair, win } from './moves.js';

const MAHJONGG = { isMahjongg: true };
const resultsIn = async ({ scores }) => (await scores.all()).history.map(({ result }) => result);
const waitingIn = ({ session }) => session.unfinished().map(({ id }) => id);

describe('a game that other attributes displace', () => {
  const EXPERT = { level: 'expert' };
  const INTERMEDIATE = { level: 'intermediate' };
  const WAYS = {
    'on a page whose address differs only by its query'(browser, tab, attributes) {
      tab.close();
      return browser.openTab(attributes, { ofTab: tab.ofTab });
    },
    'in a new tab'(browser, tab, attributes) {
      tab.close();
      return browser.openTab(attributes);
    },
    'in one element'(_, tab, attributes) {
      tab.configure({ attributes });
      return tab;
    },
  };
  for (const [way, goTo] of Object.entries(WAYS)) {
    it(`waits, and comes back with its own, ${way}`, async () => {
      const browser = newBrowser();
      const first = browser.openTab(EXPERT);
      first.reveal(8, 8);
      const { id } = first.session;
      const second = goTo(browser, first, INTERMEDIATE);
      second.reveal(8, 8);
      expect(waitingIn(second)).to.deep.equal([id]);
      const back = goTo(browser, second, EXPERT);
      expect([back.session.id, back.session.game.state.moves]).to.deep.equal([id, 1]);
      expect([waitingIn(back).length, await resultsIn(back)]).to.deep.equal([1, []]);
    });
  }
});

describe('a game that was put aside', () => {
  const VISITS = {
    'a reload': (_, tab) => tab.reload(),
    'a visit in a new tab'(browser, tab) {
      tab.close();
      return browser.openTab();
    },
  };
  for (const [name, visit] of Object.entries(VISITS)) {
    it(`does not override the chosen level at ${name}`, () => {
      const browser = newBrowser();
      const first = browser.openTab();
      dig(first);
      const { id } = first.session;
      first.session.daily();
      win(first);
      first.session.pick({ level: 'expert' });
      dig(first);
      dig(first, 'X');
      const tab = visit(browser, first);
      expect(tab.session.game.state).to.include({ level: 'expert', status: 'ready' });
      tab.session.newGame();
      expect([tab.session.game.state.level, waitingIn(tab)]).to.deep.equal(['expert', [id]]);
    });
  }

  it('leaves one finished game in storage, however many follow it', () => {
    const browser = newBrowser();
    let tab = browser.openTab({ level: 'beginner' });
    for (let game = 0; game < 3; game++) {
      win(tab);
      tab = tab.reload();
    }
    expect(tab.games.all().map(({ stage }) => stage)).to.deep.equal(['over']);
  });
});

describe('a game that was begun while localStorage is full', () => {
  const ACTS = {
    'goes on to a new game': (session) => session.newGame(),
    'stores its own copy': (session) => session.exposeBoard(),
  };
  for (const [name, act] of Object.entries(ACTS)) {
    it(`stays when a tab that still has it untouched ${name}`, async () => {
      const browser = newBrowser();
      browser.local.room = 0;
      const visit = async () => {
        const tab = browser.openTab();
        await tab.idle();
        return tab;
      };
      const first = await visit();
      first.session.newGame();
      await first.idle();
      const { id } = first.session;
      const second = await visit();
      expect(second.session.id).to.equal(id);
      dig(first);
      await first.idle();
      first.close();
      act(second.session);
      await second.idle();
      expect((await visit()).games.get(id)?.stage).to.equal('begun');
    });
  }
});

describe('a numbered board that was played', () => {
  const KINDS = {
    'with a fixed start': [{}, {}, dig],
    'with a safe start': [{ level: 'intermediate' }, {}, dig],
    'in Mahjongg': [{ layout: 'pebble' }, MAHJONGG, takePair],
  };
  for (const [name, [attributes, options, move]] of Object.entries(KINDS)) {
    it(`is passed over by New Game, and says so when it is selected, ${name}`, () => {
      const tab = newBrowser().openTab({ ...attributes, game: 2740 }, options);
      const { session } = tab;
      move(tab);
      const { id } = session;
      session.daily();
      for (let game = 0; game < 3; game++) {
        session.newGame();
        move(tab);
      }
      session.takeUp(id);
      win(tab);
      session.newGame();
      expect([session.game.state.game, session.isKnownBoard]).to.deep.equal([2744, false]);
      session.selectGame(2741);
      expect(session.isKnownBoard).to.equal(true);
    });
  }

  for (const [way, end] of Object.entries({ lost: (tab) => dig(tab, 'X'), left: dig })) {
    it(`and ${way} stays known after 250 others, with any lives`, async () => {
      const browser = newBrowser();
      const first = browser.openTab({ game: 1 });
      for (let game = 0; game <= 250; game++) {
        end(first);
        first.session.newGame();
        await first.idle();
      }
      const tab = browser.openTab({ game: 1, lives: 1 });
      expect(tab.session.isKnownBoard).to.equal(true);
      win(tab);
      expect((await tab.listing()).ranking[0]).to.include({ game: 1, assisted: true });
    });
  }

  function knowingAllBut(unknown) {
    const browser = newBrowser();
    const { known } = browser.load();
    for (let game = 1; game <= 5000; game++) if (game !== unknown) known.noteShown(['flat', game]);
    return browser.openTab({}, MAHJONGG).session;
  }

  it('is not the one that a visit begins with', () => {
    expect(knowingAllBut(77).game.state).to.include({ game: 77, assisted: false });
  });

  it('is new again once all 5,000 have been played', () => {
    expect(knowingAllBut().isKnownBoard).to.equal(false);
  });
});

describe('a game that goes on after Clear all', () => {
  async function clearedAtDeadEnd() {
    const tab = newBrowser().openTab({ layout: 'pebble', game: 1 }, MAHJONGG);
    const takeBack = () => {
      while (tab.session.game.canUndo) tab.play(undoMove);
    };
    for (let tries = 0; tab.session.game.status !== 'lost'; tries++) {
      takeBack();
      while (tab.session.game.tiles.size > 2 && tab.session.game.takesMoves) takePair(tab, tries);
    }
    const file = await tab.scores.all();
    await tab.scores.clear();
    takeBack();
    return { tab, file };
  }
  const ONCE = { played: 1, won: 1, streak: 1, bestStreak: 1 };

  it('counts once with an earlier export, here and in any other browser', async () => {
    const { tab, file } = await clearedAtDeadEnd();
    win(tab);
    const later = await tab.scores.all();
    for (const each of [file, later, file]) {
      await tab.scores.merge(each);
      expect(await tab.statistics()).to.deep.equal(ONCE);
    }
    for (const files of [[file, later], [later, file], [await tab.scores.all()]]) {
      const other = newBrowser().openTab({ layout: 'pebble' }, MAHJONGG);
      for (const each of files) await other.scores.merge(each);
      expect(await other.statistics()).to.deep.equal(ONCE);
    }
  });

  it('counts once if it is won after the import', async () => {
    const { tab, file } = await clearedAtDeadEnd();
    await tab.scores.merge(file);
    win(tab);
    expect(await tab.statistics()).to.deep.equal(ONCE);
  });
});

describe('the win on show', () => {
  it('loses its time and its record to Clear all, and Undo brings both back', async () => {
    const tab = newBrowser().openTab({ level: 'beginner' });
    const look = async () => {
      await tab.idle();
      const { bestTimes, statistics } = tab.scores.standing;
      return [tab.scores.time.kind, bestTimes[0]?.id === tab.session.id, statistics.played];
    };
    win(tab);
    await tab.scores.clear();
    expect(await look()).to.deep.equal(['discarded', false, 0]);
    tab.session.undo();
    expect(await look()).to.deep.equal(['kept', true, 1]);
  });

  it('is not taken for cleared when the records cannot be read', async () => {
    const browser = newBrowser();
    const tab = browser.openTab({ level: 'beginner' });
    win(tab);
    await tab.idle();
    browser.rows.isDown = true;
    tab.scores.hear();
    await tab.idle();
    expect(tab.scores.time.kind).to.equal('kept');
  });

  it('is stored as it was said to be, though a power cut has hidden that it was lost', async () => {
    const browser = newBrowser();
    const first = browser.openTab({ game: 1 });
    dig(first);
    const onDisk = new Map(browser.local.items);
    dig(first, 'X');
    await first.idle();
    first.kill();
    browser.local.items = onDisk;
    browser.rows.isDown = true;
    const tab = first.reload();
    win(tab);
    expect(await tab.session.nameTime('Ann')).to.equal(true);
    browser.rows.isDown = false;
    const { ranking, statistics } = await tab.listing();
    expect(ranking[0]).to.include({ name: 'Ann', assisted: true });
    expect(statistics).to.include({ played: 1, won: 0 });
  });
});
