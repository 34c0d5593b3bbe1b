import { expect } from '@open-wc/testing';
import { Minesweeper } from '../../../src/model/index.js';
import { upgradeRows } from '../../../src/model/migration/versions-2-and-3.js';
import { draftOver, NO_ROWS } from '../../../src/model/storage/database.js';
import { ending, newBrowser, score } from '../browser.js';
import { win } from './moves.js';

const SMALL = { layout: ['X..', '...', '..X'] };
const small = () => new Minesweeper(SMALL);
const TABLE = small().table;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function oldGame(id, ...squares) {
  const game = small();
  for (const square of squares) game.reveal(...square);
  const saved = { ...game.save(), elapsedMs: squares.length * 1000 };
  return JSON.stringify({
    version: 1,
    attributes: JSON.stringify(SMALL),
    id,
    paused: false,
    game: saved,
  });
}

const oldRecords = (scores, results, rest) =>
  JSON.stringify({ version: 1, scores, results: { [TABLE]: results }, removals: 0, ...rest });

/** More of everything than the bounds allow. */
const largeStore = () =>
  newBrowser({
    records: oldRecords(
      many(150, (at) => score(`s${at}`, { table: TABLE, replay: {} })),
      Object.fromEntries(many(1200, (at) => [`r${1000 + at}`, +(at >= 1000)])),
    ),
    ...Object.fromEntries(
      many(70, (at) => [`game:"/${at}/index.html 0"`, oldGame(`g${at}`, [1, 1])]),
    ),
  });

async function arrive(browser, page) {
  const tab = browser.openTab(SMALL, { slot: `/${page}/ 0` });
  await tab.idle();
  return tab;
}

async function expectWhole(browser) {
  for (let page = 0; page < 70; page++) {
    expect((await arrive(browser, page)).session.id).to.equal(`g${page}`);
  }
  const { scores } = browser.load();
  const { statistics, ranking } = await scores.listing(TABLE, TABLE);
  expect(statistics).to.deep.equal({ played: 1200, won: 200, streak: 200, bestStreak: 200 });
  expect(ranking.filter(({ replay }) => replay)).to.have.length(150);
  expect(
    Object.keys(browser.local.entries).filter((key) => /records|game:/.test(key)),
  ).to.deep.equal([]);
}

describe('the migration from version 1', () => {
  it('keeps everything, past every bound', () => expectWhole(largeStore()));

  it('is safe when it is cut off before the database is written', async () => {
    const browser = largeStore();
    browser.openTab(SMALL, { slot: '/0/ 0' }).kill();
    await expectWhole(browser);
  });

  it('is safe when it is cut off before the old documents are gone', async () => {
    const browser = largeStore();
    const before = browser.local.entries;
    await arrive(browser, 0);
    for (const [key, value] of Object.entries(before)) browser.local.setItem(key, value);
    await expectWhole(browser);
  });

  it('needs no room in a store that is full', async () => {
    const browser = largeStore();
    browser.local.room = Object.values(browser.local.entries).join('').length;
    expect((await arrive(browser, 0)).troubles).to.deep.equal([]);
    await expectWhole(browser);
  });

  it('leaves the old documents alone while the database fails, and shows them', async () => {
    const browser = largeStore();
    browser.rows.isDown = true;
    expect((await (await arrive(browser, 0)).statistics()).played).to.equal(1200);
    browser.rows.isDown = false;
    await expectWhole(browser);
  });

  it('keeps old times and replays when better ones come', async () => {
    const { scores } = largeStore().load();
    for (const id of many(110, String)) scores.add(ending(id, { table: TABLE, elapsedMs: 1 }));
    const old = (await scores.all()).scores.filter(
      ({ id, replay }) => id.startsWith('s') && replay,
    );
    expect(old).to.have.length(150);
  });

  it('counts a game once that is under way and also has a result', async () => {
    const records = oldRecords([], { g: 0 });
    const tab = await arrive(newBrowser({ 'game:"/0/ 0"': oldGame('g', [1, 1]), records }), 0);
    win(tab);
    const { statistics, ranking } = await tab.scores.listing(TABLE, TABLE);
    expect([statistics.played, ranking[0].assisted]).to.deep.equal([1, true]);
  });

  it('knows the board of a game that it took over', async () => {
    const tab = await arrive(newBrowser({ 'game:"/0/ 0"': oldGame('g', [1, 1]) }), 0);
    tab.session.deal(small().setup);
    expect(tab.session.game.assisted).to.equal(true);
  });

  it('takes the copy of a game that has more moves, whatever the clocks say', async () => {
    const browser = newBrowser({ 'game:"/0/ 0"': oldGame('g', [1, 1]) });
    const tab = await arrive(browser, 0);
    browser.ticks += 4000;
    tab.close();
    browser.local.setItem('k:game:"/0/ 0"', oldGame('g', [1, 1], [0, 1]));
    expect((await arrive(browser, 0)).session.game.state.moves).to.equal(2);
  });

  it('keeps what version 1 could not read, and says so of a damaged entry', async () => {
    const records = oldRecords([score('good'), { id: 'bad' }], {}, { setAside: ['older'] });
    const browser = newBrowser({ records });
    const { scores, troubles } = browser.load();
    expect([(await scores.all()).scores.length, troubles]).to.deep.equal([1, ['storageDamaged']]);
    const [[, aside]] = await browser.rows.transact((rows) => rows.list('k:aside'));
    expect(aside).to.deep.equal([{ id: 'bad' }, 'older']);
  });
});

describe('the upgrade of the rows of version 3', () => {
  it('reaches every time and game under every storage key, and nothing else', async () => {
    const rows = draftOver(NO_ROWS);
    const times = many(2500, (at) => `"a":time t ${1000 + at}`);
    const untouched = ['"c:game-3 x":source', 'name'];
    for (const key of times) await rows.put(key, { id: key, replay3: { version: 3 } });
    await rows.put('"b":game-3 g', { id: 'g' });
    await rows.put(...untouched);
    await upgradeRows(rows);
    expect(await rows.list('')).to.deep.equal([
      ...times.map((key) => [key, { id: key, replay: { version: 3 } }]),
      ['"b":game g', { id: 'g' }],
      untouched,
    ]);
  });
});
