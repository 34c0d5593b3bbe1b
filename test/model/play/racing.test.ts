import { expect } from '@open-wc/testing';
import { readLink, writeLink } from '../../../src/model/mines/link.js';
import { Minesweeper } from '../../../src/model/mines/minesweeper.js';
import { rematchOf } from '../../../src/model/mines/retry.js';
import { Round } from '../../../src/model/mines/round.js';
import { percentOf } from '../../../src/model/play/entry.js';
import { newBrowser } from '../browser.js';
import { run, textOf } from '../race/runs.js';
import { dig, takePairsUntilStuck, undoAll, win } from './moves.js';

const BOARD = { level: 'beginner', start: 'fixed', game: 7 };
const [ANA, BO] = [run('Ana', 30), run('Bo', 5, { percent: 40 })];
const linkWith = (...runs) => writeLink(new Minesweeper(BOARD).setup, textOf(...runs));
const open = (tab, link) => tab.session.visit(readLink(link));
const rankingIn = ({ session }) => session.racing.ranking.map(({ name }) => name);

function player(name, attributes = BOARD) {
  const browser = newBrowser();
  const tab = browser.openTab(attributes);
  tab.settings.remember({ name });
  return Object.assign(tab, { browser });
}

describe('a link with runs', () => {
  it('adds its rivals to the game in play, on show or not, and they outlast a reload', () => {
    const tab = player('Cy');
    dig(tab);
    const { id } = tab.session;
    open(tab, linkWith(ANA));
    tab.session.daily();
    open(tab, linkWith(BO, ANA));
    const { session } = tab.reload();
    expect([session.id, session.game.assisted]).to.deep.equal([id, false]);
    expect(session.game.state.rivals.map(({ name }) => name)).to.deep.equal(['Ana', 'Bo']);
    session.newGame();
    expect(session.game.state.rivals).to.deep.equal([]);
  });

  it('keeps the pace across a reload', () => {
    const tab = player('Cy', { challenge: linkWith(ANA) });
    while (tab.session.game.cleared < 0.3) dig(tab);
    const { pace } = tab.session.racing.own;
    tab.browser.ticks += 2000;
    const back = tab.reload();
    win(back);
    expect(back.session.racing.own.pace).to.deep.equal([
      ...pace,
      ...Array(20 - pace.length).fill(2000),
    ]);
  });

  it('shows the ranking at once with a game that has ended, and with the rivals of that', async () => {
    const tab = player('Cy', { challenge: linkWith(BO) });
    win(tab);
    const own = tab.session.racing.own;
    tab.session.newGame();
    open(tab, linkWith(ANA, own));
    await tab.idle();
    expect(tab.session.racing.revisited.result).to.equal('won');
    expect(rankingIn(tab)).to.deep.equal(['Cy', 'Ana', 'Bo']);
  });

  it('counts the first game on the board, not a better second', async () => {
    const tab = player('Cy', { challenge: linkWith(ANA, BO) });
    dig(tab, 'X');
    tab.session.restart();
    await tab.idle();
    expect(tab.session.racing.revisited).to.equal(undefined);
    win(tab);
    await tab.idle();
    expect(rankingIn(tab)).to.deep.equal(['Ana', 'Bo', 'Cy']);
  });

  it('takes a dead end for a loss until it is undone', () => {
    const tab = newBrowser().openTab({ layout: 'mountain', game: 1 }, { isMahjongg: true });
    takePairsUntilStuck(tab);
    expect(tab.session.racing.own)
      .to.include({ assisted: false })
      .and.not.include({ percent: 100 });
    undoAll(tab);
    win(tab);
    expect(tab.session.racing.own).to.include({ assisted: true, percent: 100 });
  });

  it('is made of a time to beat that an earlier release stored', () => {
    const { state } = Round.restore({ ...new Minesweeper(BOARD).save(), msToBeat: 700 });
    expect(state.rivals).to.deep.equal([{ name: '', status: 'won', elapsedMs: 700 }]);
  });
});

describe('a lane of one’s own', () => {
  it('is there for the best time only with the setting, and makes no race', async () => {
    const tab = player('Cy');
    dig(tab);
    tab.browser.ticks += 3000;
    win(tab);
    const { pace } = tab.session.racing.own;
    tab.session.newGame();
    await tab.idle();
    expect(tab.session.racing.lanes).to.deep.equal([]);
    tab.settings.remember({ racesBest: true });
    expect(tab.session.racing.lanes[1].pace).to.deep.equal(pace);
    expect([tab.session.racing.isRace, tab.session.game.state.rivals]).to.deep.equal([false, []]);
  });

  it('is there for the time of one’s own replay', async () => {
    const tab = player('Cy');
    win(tab);
    tab.session.visit(rematchOf(tab.session.game.recording));
    await tab.idle();
    expect(tab.session.racing).to.include({ isRace: false, revisited: undefined });
    expect(tab.session.racing.lanes).to.have.length(2);
  });
});

describe('the share that was cleared', () => {
  it('is all of it only after a win', () => {
    const lost = [380 / 381, 0.29, 1].map((cleared) => percentOf({ cleared, status: 'lost' }));
    expect([...lost, percentOf({ cleared: 1, status: 'won' })]).to.deep.equal([99, 29, 99, 100]);
  });
});
