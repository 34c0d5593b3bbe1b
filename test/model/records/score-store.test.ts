import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { noRecords } from '../../../src/model/records/records.js';
import { latest, rankKey } from '../../../src/model/records/score.js';
import { ending, newBrowser, score } from '../browser.js';

async function storeWith(endings, browser = newBrowser()) {
  const page = browser.load();
  for (const each of endings) {
    page.scores.add(each);
    await page.idle();
  }
  return page.scores;
}
const listing = (scores, table = 't') => scores.listing(table, table);
const idsIn = async (scores) => (await listing(scores)).ranking.map(({ id }) => id);
const totalsOf = async (scores, table) => (await listing(scores, table)).statistics;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe('a table of times', () => {
  it('lists the fastest first, ties to a hundredth by name, and assisted times last', async () => {
    const scores = await storeWith([
      ending('helped', { elapsedMs: 1, assisted: true }),
      ending('slow', { elapsedMs: 9000 }),
      ending('a', { elapsedMs: 5001, name: 'bo' }),
      ending('b', { elapsedMs: 5009, name: 'al' }),
      ending('other', { table: 'u' }),
    ]);
    expect(await idsIn(scores)).to.deep.equal(['b', 'a', 'slow', 'helped']);
  });

  it('keeps its 100 best, ten of them with replays, and every saved time, in any order', async () => {
    const isBounded = async (order) => {
      const timed = (rank) =>
        ending(`s${rank}`, {
          elapsedMs: rank * 10,
          date: order.indexOf(rank),
          replay: {},
        });
      const scores = await storeWith([]);
      for (const rank of order) {
        scores.add(timed(rank));
        if (rank % 7 === 0) await scores.name(timed(rank).score, 'Ann');
      }
      const { ranking } = await listing(scores);
      expect(latest(ranking, 20)).to.deep.equal(
        ranking.toSorted((a, b) => a.date - b.date).slice(-20),
      );
      const stored = (await scores.all()).scores;
      const kept = many(130, Number).filter((rank) => rank < 100 || rank % 7 === 0);
      expect(stored.map(({ elapsedMs }) => elapsedMs / 10)).to.deep.equal(kept);
      expect(stored.map(({ replay }) => !!replay)).to.deep.equal(kept.map((rank) => rank < 10));
    };
    const orders = fc.shuffledSubarray(many(130, Number), { minLength: 130 });
    await fc.assert(fc.asyncProperty(orders, isBounded), { seed: 1, numRuns: 4 });
  });

  it('lists a win that is slower than its 100 best, to be named or deleted', async () => {
    const slow = (id) => ending(id, { elapsedMs: 9000, game: 7 });
    const scores = await storeWith([...many(100, (at) => ending(`s${at}`)), slow('a'), slow('b')]);
    const [a, b] = (await listing(scores)).ranking.slice(100);
    await scores.name(a, 'Ann');
    await scores.remove(b);
    expect((await idsIn(scores)).slice(100)).to.deep.equal(['a']);
    expect((await scores.all()).scores[100]).to.include({ name: 'Ann', game: 7, saved: true });
  });

  it('brings back a deleted time, and cleared records, until the offer ends', async () => {
    const scores = await storeWith([ending('a'), ending('b'), ending('c', { result: 'lost' })]);
    const before = await scores.all();
    await Promise.all([scores.remove(score('a')), scores.remove(score('a'))]);
    await scores.clear();
    expect([await idsIn(scores), (await totalsOf(scores)).played]).to.deep.equal([[], 0]);
    await scores.undoDeletion();
    expect(await idsIn(scores)).to.deep.equal(['b']);
    await scores.undoDeletion();
    expect([await scores.all(), scores.lastDeletion]).to.deep.equal([before, undefined]);
  });
});

describe('a daily table of times', () => {
  it('says which day each board was of, wherever that is stored', async () => {
    const table = 'daily/9/0';
    const scores = await storeWith([ending('c', { table, day: '2027-01-03' })]);
    const imported = [
      { ...score('a', { table }), boardDay: '2027-01-01' },
      score('b', { table, replay: { date: '2027-01-02' } }),
      { ...score('d', { table }), boardDay: '2027-99-99' },
    ];
    await scores.merge({ ...noRecords(), scores: imported });
    const { ranking } = await listing(scores, table);
    expect(Object.fromEntries(ranking.map(({ id, boardDay }) => [id, boardDay]))).to.deep.equal({
      a: '2027-01-01',
      b: '2027-01-02',
      c: '2027-01-03',
      d: undefined,
    });
  });
});

describe('the totals', () => {
  it('are those of all games, though the history keeps the last 1,000', async () => {
    const scores = await storeWith(
      many(1020, (at) => ending(`g${at}`, { result: at % 10 ? 'lost' : 'won' })),
    );
    const { history } = await scores.all();
    expect([history.length, history[0].id]).to.deep.equal([1000, 'g20']);
    expect(await totalsOf(scores)).to.deep.equal({
      played: 1020,
      won: 102,
      streak: 0,
      bestStreak: 1,
    });
  });

  it('match a plain count, whenever each game is dated and however often it is told', async () => {
    const matches = async (games) => {
      const endings = games.map(([won, date], at) =>
        ending(`g${at}`, { result: won ? 'won' : 'lost', date }),
      );
      const runs = games
        .map(([won]) => +won)
        .join('')
        .split('0')
        .map((run) => run.length);
      expect(await totalsOf(await storeWith([...endings, ...endings]))).to.deep.equal({
        played: games.length,
        won: games.filter(([won]) => won).length,
        streak: runs.at(-1),
        bestStreak: Math.max(...runs),
      });
    };
    await fc.assert(fc.asyncProperty(fc.array(fc.tuple(fc.boolean(), fc.nat())), matches), {
      seed: 2,
    });
  });

  it('count a win after a dead end in its place, but never one after a loss', async () => {
    const scores = await storeWith([ending('a'), ending('b', { result: 'left' }), ending('b')]);
    expect(await totalsOf(scores)).to.deep.equal({ played: 2, won: 2, streak: 2, bestStreak: 2 });
    scores.add(ending('c', { result: 'lost' }));
    scores.add(ending('c'));
    expect([await idsIn(scores), (await totalsOf(scores)).won]).to.deep.equal([['a', 'b'], 2]);
  });

  const daily = (day, lives, result) =>
    ending(`${day}-${lives}`, { table: `daily/9/${lives}`, day, result });

  it('count one daily try a day, whatever the lives', async () => {
    const scores = await storeWith([
      daily('2027-01-05', 0),
      daily('2027-01-08', 0),
      daily('2027-01-09', 2),
      daily('2027-01-09', 0, 'lost'),
    ]);
    expect(await totalsOf(scores, 'daily/9/0')).to.deep.equal({ played: 2, won: 2 });
  });

  it('add up over browsers, however often and whichever way they are merged', async () => {
    const home = await storeWith([ending('a'), ending('b', { result: 'lost' })]);
    const away = await storeWith([ending('c'), ending('d')]);
    const added = [];
    for (const [to, from] of [
      [home, away],
      [home, away],
      [away, home],
      [home, away],
    ]) {
      added.push(await to.merge(await from.all()));
    }
    expect(added).to.deep.equal([2, 0, 1, 0]);
    for (const scores of [home, away])
      expect(await totalsOf(scores)).to.include({ played: 4, won: 3 });
  });
});

describe('two times with one id', () => {
  const first = score('a', { name: '', date: 1 });
  const DOUBLES = {
    'the copy that a second tab saved': score('a', {
      name: 'Ann',
      date: 9,
      assisted: true,
      saved: true,
    }),
    'a second win after a crash': score('a', { name: 'Ann', date: 9, elapsedMs: 10, saved: true }),
  };
  const one = { ...first, name: 'Ann', saved: true };
  const fileOf = (...scores) => ({ ...noRecords(), scores });

  for (const [name, double] of Object.entries(DOUBLES)) {
    it(`become one when read, and go together: ${name}`, async () => {
      const browser = newBrowser();
      await browser.rows.transact(async (rows) => {
        for (const each of [first, double]) await rows.put(`k:time t ${rankKey(each)}`, each);
      });
      const { scores } = browser.load();
      expect([(await listing(scores)).ranking, (await scores.all()).scores]).to.deep.equal([
        [one],
        [one],
      ]);
      await scores.remove(one);
      expect(await idsIn(scores)).to.deep.equal([]);
    });

    it(`become one when imported, in either order: ${name}`, async () => {
      for (const files of [[[first, double]], [[first], [double]], [[double], [first]]]) {
        const { scores } = newBrowser().load();
        let added = 0;
        for (const file of files) added += await scores.merge(fileOf(...file));
        expect([added, (await scores.all()).scores]).to.deep.equal([1, [one]]);
      }
    });
  }

  it('are unassisted if either copy of the one win is, but not if only a later win is', async () => {
    const helped = { ...first, assisted: true };
    for (const [elapsedMs, assisted] of [
      [5000, false],
      [10, true],
    ]) {
      const { scores } = newBrowser().load();
      await scores.merge(fileOf(helped, score('a', { date: 9, elapsedMs })));
      expect((await scores.all()).scores[0]).to.include({ date: 1, elapsedMs: 5000, assisted });
    }
  });
});

const refusalOf = (promise) =>
  promise.then(
    () => 'none',
    ({ key }) => key,
  );

describe('records in trouble', () => {
  it('are neither exported nor ranked against while they cannot be read', async () => {
    const browser = newBrowser();
    await storeWith([ending('fast', { elapsedMs: 1 })], browser);
    const { scores, troubles, idle } = browser.load();
    scores.watch('t');
    await idle();
    browser.rows.isDown = true;
    scores.add(ending('slow'));
    await idle();
    expect([scores.standing, troubles]).to.deep.equal([undefined, ['storageUnreadable']]);
    expect((await listing(scores)).problem).to.equal('storageUnreadable');
    expect(await refusalOf(scores.all())).to.equal('storageUnreadable');
    browser.rows.isDown = false;
    expect(await idsIn(scores)).to.deep.equal(['fast', 'slow']);
  });

  it('refuse a change that was not stored, and take the next one', async () => {
    const browser = newBrowser();
    const scores = await storeWith([ending('a')], browser);
    const changes = [
      () => scores.merge({ ...noRecords(), scores: [score('b')] }),
      () => scores.remove(score('a')),
      () => scores.clear(),
      () => scores.undoDeletion(),
    ];
    for (const change of changes) {
      const before = await scores.all();
      browser.rows.aborts = 1;
      expect([await refusalOf(change()), await scores.all()]).to.deep.equal([
        'storageUnchanged',
        before,
      ]);
      await change();
      expect(await browser.load().scores.all()).not.to.deep.equal(before);
    }
  });

  it('survive a reload in the instant after a win', async () => {
    const browser = newBrowser();
    const page = browser.load();
    page.scores.add(ending('a'));
    page.kill();
    expect(page.scores.willLast('a')).to.equal(true);
    expect(await idsIn(browser.load().scores)).to.deep.equal(['a']);
    expect(browser.local.entries).to.deep.equal({});
  });

  it('last for the visit where nothing can be stored', async () => {
    const browser = newBrowser();
    browser.rows.isDown = true;
    browser.local.room = 0;
    const { scores } = browser.load();
    scores.add(ending('a'));
    expect(scores.willLast('a')).to.equal(false);
    expect(await idsIn(scores)).to.deep.equal(['a']);
  });

  it('wait as documents while the database fails, and reach it later', async () => {
    const browser = newBrowser();
    browser.rows.isDown = true;
    expect(await idsIn(await storeWith([ending('a')], browser))).to.deep.equal(['a']);
    browser.rows.isDown = false;
    expect(await idsIn(browser.load().scores)).to.deep.equal(['a']);
  });

  it('set a damaged row aside, once, and keep the others', async () => {
    const browser = newBrowser();
    await storeWith([ending('a')], browser);
    await browser.rows.transact((rows) => rows.put('k:time t 0', { broken: true }));
    const { scores, troubles } = browser.load();
    expect([await idsIn(scores), await idsIn(scores), troubles]).to.deep.equal([
      ['a'],
      ['a'],
      ['storageDamaged'],
    ]);
    const [[, kept]] = await browser.rows.transact((rows) => rows.list('k:aside'));
    expect(kept).to.deep.equal({ broken: true });
  });
});
