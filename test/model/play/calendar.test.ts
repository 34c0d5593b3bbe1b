import { expect } from '@open-wc/testing';
import { readLink, writeLink } from '../../../src/model/mines/link.js';
import { dailySetup } from '../../../src/model/mines/special-boards.js';
import { addDays } from '../../../src/model/months.js';
import { readCalendar } from '../../../src/model/play/calendar.js';
import { DAY_MS, newBrowser, TODAY } from '../browser.js';
import { dig, takePairsUntilStuck, undoAll, win } from './moves.js';

const TOMORROW = addDays(TODAY, 1);

function player(attributes = { level: 'beginner' }, options = {}) {
  const browser = newBrowser();
  const tab = browser.openTab(attributes, options);
  const play = async (level, finish = win) => {
    tab.session.daily({ level });
    finish(tab);
    await tab.idle();
  };
  const sleep = (days = 1) => {
    browser.time += days * DAY_MS;
    tab.configure();
  };
  const openLink = (date) =>
    tab.session.visit(readLink(writeLink(dailySetup('beginner', 0, date))));
  return { tab, play, sleep, openLink, calendar: () => readCalendar(tab.session, true) };
}

const lose = (tab) => dig(tab, 'X');
const begin = (tab) => tab.reveal(4, 4);

describe('the daily streak', () => {
  it('goes on with a win at any level, whatever was lost beside it', async () => {
    const { play, sleep, calendar } = player();
    await play('beginner');
    sleep();
    await play('beginner', lose);
    expect(await calendar()).to.include({ streak: 1, isDue: false });
    expect((await calendar()).openLevel.name).to.equal('classic');
    await play('classic');
    sleep();
    expect(await calendar()).to.include({ streak: 2, isDue: true });
    sleep();
    expect(await calendar()).to.include({ streak: 0, bestStreak: 2 });
  });

  it('gains nothing from a second try', async () => {
    const { play, calendar } = player();
    await play('beginner', lose);
    await play('beginner');
    expect((await calendar()).streak).to.equal(0);
    expect((await calendar()).todaysResult().result).to.equal('lost');
  });

  it('is held open by yesterday’s game, which counts if it is won today', async () => {
    const { tab, play, sleep, calendar } = player();
    await play('beginner');
    sleep();
    await play('beginner', begin);
    sleep();
    expect((await calendar()).streak).to.equal(1);
    win(tab);
    expect((await calendar()).streak).to.equal(2);
  });

  it('ends when that game waits for another day, and its win is late', async () => {
    const { tab, play, sleep, calendar } = player();
    await play('beginner');
    sleep();
    await play('beginner', begin);
    sleep(2);
    expect([(await calendar()).streak, tab.session.dayAtStake]).to.deep.equal([0, undefined]);
    win(tab);
    expect([(await calendar()).streak, (await calendar()).stateOf(TOMORROW)]).to.deep.equal([
      0,
      'late',
    ]);
  });

  for (const [days, streak] of [
    [1, 2],
    [2, 0],
  ]) {
    it(`is ${streak} after a dead end that is won ${days} days later`, async () => {
      const { tab, play, sleep, calendar } = player({}, { isMahjongg: true });
      await play('pebble');
      sleep();
      await play('mountain', takePairsUntilStuck);
      expect([tab.session.game.status, (await calendar()).streak]).to.deep.equal(['lost', 1]);
      sleep(days);
      undoAll(tab);
      win(tab);
      expect((await calendar()).streak).to.equal(streak);
      expect((await calendar()).stateOf(TOMORROW)).to.equal(streak ? 'won' : 'late');
      expect(await tab.statistics()).to.include({ played: 1, won: 1 });
    });
  }

  it('goes on past a date from a wrong clock', async () => {
    const { play, sleep, calendar } = player();
    sleep(9000);
    await play('beginner');
    sleep(-9000);
    await play('beginner');
    sleep();
    expect(await calendar()).to.include({ streak: 1, bestStreak: 1 });
  });
});

describe('the daily level on offer', () => {
  it('is the one in play for a newcomer, and then the one last played as a daily', async () => {
    const { tab, play, sleep, calendar } = player({});
    expect((await calendar()).openLevel.name).to.equal('classic');
    await play('beginner');
    tab.session.newGame();
    sleep();
    expect((await calendar()).openLevel.name).to.equal('beginner');
  });
});

describe('a link to a daily board', () => {
  for (const [days, state] of [
    [-1, 'late'],
    [0, 'won'],
    [1, 'won'],
    [2, 'future'],
  ]) {
    it(`that is ${days} days ahead makes that day ${state}`, async () => {
      const { tab, openLink } = player();
      const date = addDays(TODAY, days);
      openLink(date);
      const back = tab.reload();
      expect(back.session.game.setup.date).to.equal(date);
      win(back);
      expect((await readCalendar(back.session)).stateOf(date)).to.equal(state);
    });
  }

  it('stays that day’s board past midnight, and is then played late', () => {
    const { tab, openLink, sleep } = player();
    openLink(TODAY);
    sleep();
    expect(tab.session.game.setup).to.include({ date: TODAY, isOtherDay: true });
  });
});

describe('the date attribute', () => {
  it('counts only on its own day', () => {
    const { tab, sleep } = player({ date: TODAY }, { isMahjongg: true });
    expect(tab.session.game.date).to.equal(TODAY);
    sleep();
    expect(tab.session.game.setup).to.include({ date: TODAY, isOtherDay: true });
    expect(player({ date: TOMORROW }).tab.session.game.date).to.equal(undefined);
  });
});
