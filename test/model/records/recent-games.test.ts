import { expect } from '@open-wc/testing';
import { isRecentGame } from '../../../src/model/mines/recent.js';
import { LARGEST_GAME, RECENT_ROOM } from '../../../src/model/records/recent-games.js';
import { readRecordsFile, recordsFile } from '../../../src/model/records/record-files.js';
import { ending, newBrowser, SCOPE } from '../browser.js';
import { dig, win } from '../play/moves.js';

const BOARD = { layout: 'X.. ... ..X' };
const recentOf = async (tab) => (await tab.scores.all()).recent;
const resultsOf = async (tab) => (await recentOf(tab)).map(({ result }) => result);
const lose = (tab) => dig(tab, 'X');

/** A tab in which a game was lost and then one was won. */
async function played(browser = newBrowser()) {
  const tab = browser.openTab(BOARD);
  lose(tab);
  tab.session.restart();
  win(tab);
  await tab.idle();
  return tab;
}

/** Ends a game for each size, whose moves take about so many characters. */
async function withGames(sizes) {
  const [{ game }] = await recentOf(await played());
  const tab = newBrowser().openTab(BOARD);
  for (const [at, size] of sizes.entries()) {
    const actions = [...Array(size / 2).fill(2), ...game.actions];
    tab.scores.add(ending(`g${at}`, { result: 'lost', date: at }), {
      save: () => ({ ...game, actions }),
    });
    await tab.idle();
  }
  return tab;
}

describe('recent games', () => {
  it('are the last 200, oldest first', async () => {
    const ids = (await recentOf(await withGames(Array(203).fill(0)))).map(({ id }) => id);
    expect(ids).to.deep.equal(Array.from({ length: 200 }, (_, at) => `g${at + 3}`));
  });

  it('stay within their room, and an endless one is listed without its moves', async () => {
    const tab = await withGames([...Array(5).fill(RECENT_ROOM * 0.22), LARGEST_GAME]);
    expect((await recentOf(tab)).map(({ id }) => id)).to.deep.equal(['g1', 'g2', 'g3', 'g4']);
    const hasMoves = (await tab.scores.recentGames()).map(({ game }) => !!game);
    expect(hasMoves).to.deep.equal([false, true, true, true, true, false]);
  });

  it('go through an export into another browser, once', async () => {
    const [from, to] = [await played(), await played()];
    const own = await recentOf(to);
    const file = recordsFile(await from.scores.all(), 'mines-game');
    expect(file.version).to.equal(4);
    expect(file.recent[0]).to.have.keys('id table result elapsedMs date assisted game'.split(' '));
    const merge = () => to.scores.merge(readRecordsFile(file, 'mines-game', isRecentGame));
    await merge();
    await merge();
    expect(await recentOf(to)).to.have.deep.members([...own, ...file.recent]);
  });

  it('name the damaged one in a file', async () => {
    const file = recordsFile(await (await played()).scores.all(), 'mines-game');
    file.recent[1].game.layout = '';
    expect(() => readRecordsFile(file, 'mines-game', isRecentGame)).to.throw(/recent\[1\]/);
  });

  it('list a daily try that Cheat used up, and do not take it for damage', async () => {
    const tab = newBrowser().openTab({ daily: true });
    tab.session.cheat((game) => game.toggleCheat());
    const [{ result, game }] = await tab.scores.recentGames();
    expect([result, game, tab.troubles]).to.deep.equal(['left', undefined, []]);
  });

  it('outlast a damaged index', async () => {
    const browser = newBrowser();
    const tab = await played(browser);
    await browser.rows.transact((rows) => rows.put(`${SCOPE}recent-index`, 'damaged'));
    expect(await resultsOf(tab)).to.deep.equal(['lost', 'won']);
  });
});
