import { expect } from '@open-wc/testing';
import { statistics } from '../../../src/model/records/statistics.js';
import { idsIn, newStore, openBook, score } from './store.js';

describe('a table of scores', () => {
  it('lists the fastest first, ties to a hundredth by name, and assisted times last', () => {
    const { book } = openBook(newStore());
    book.add(score('helped', { elapsedMs: 1, assisted: true }));
    book.add(score('slow', { elapsedMs: 9000 }));
    book.add(score('bo', { elapsedMs: 5001 }));
    book.add(score('al', { elapsedMs: 5009 }));
    const records = book.add(score('other', { table: 'u' }));
    expect(records.ranking('t').map(({ id }) => id)).to.deep.equal(['al', 'bo', 'slow', 'helped']);
    expect(records.bestTimes('t', 9).map(({ id }) => id)).to.deep.equal(['al', 'bo', 'slow']);
  });

  it('keeps replays for its ten best times', () => {
    const { book } = openBook(newStore());
    for (let rank = 12; rank > 0; rank--)
      book.add(score(`s${rank}`, { elapsedMs: rank * 100, replay: {} }));
    const kept = book
      .read()
      .ranking('t')
      .map(({ replay }) => !!replay);
    expect(kept).to.deep.equal([...new Array(10).fill(true), false, false]);
  });
});

describe('statistics', () => {
  const of = (results, today = '2027-01-10') => statistics(new Map(Object.entries(results)), today);

  it('count games and streaks in the order of play', () => {
    const figures = { played: 5, won: 4, streak: 1, bestStreak: 3 };
    expect(of({ e: 1, a: 1, b: 1, c: 1, d: 0 })).to.deep.equal(figures);
  });

  it('end a daily streak at a missed day, but not before today is over', () => {
    const days = { '2027-01-05': 1, '2027-01-08': 1, '2027-01-09': 1 };
    expect(of(days).streak).to.equal(2);
    expect(of(days, '2027-01-11')).to.include({ streak: 0, bestStreak: 2 });
  });

  it('count only the last ending of a game', () => {
    const { book } = openBook(newStore());
    book.count('t', 'game', false);
    expect([...book.count('t', 'game', true).results.get('t')]).to.deep.equal([['game', 1]]);
  });
});

describe('two tabs', () => {
  it('both keep what they wrote in the same instant', () => {
    const store = newStore();
    const [first, second] = [openBook(store).book, openBook(store).book];
    first.count('t', 'g1', true);
    first.add(score('a'));
    // The second tab has not seen that write yet, and so overwrites it.
    delete store.entries.records;
    second.count('t', 'g2', false);
    second.add(score('b'));
    first.repair();
    expect(idsIn(store)).to.deep.equal(['a', 'b']);
    expect(openBook(store).book.read().results.get('t').size).to.equal(2);
  });

  it('do not bring back what the other deleted', () => {
    const store = newStore();
    const [first, second] = [openBook(store).book, openBook(store).book];
    first.add(score('a'));
    first.add(score('b'));
    second.remove('a');
    first.repair();
    first.add(score('c'));
    expect(idsIn(store)).to.deep.equal(['b', 'c']);
    second.remove();
    first.repair();
    expect(first.read().scores.size).to.equal(0);
  });
});

describe('failing storage', () => {
  it('keeps scores for the visit when it is full, and stores them once there is room', () => {
    const store = newStore({}, 10);
    const { book, troubles } = openBook(store);
    book.add(score('a'));
    expect(troubles).to.deep.equal(['storageFailed']);
    expect([...book.read().scores.keys()]).to.deep.equal(['a']);
    store.room = Infinity;
    book.add(score('b'));
    expect(idsIn(store)).to.deep.equal(['a', 'b']);
  });

  it('drops the oldest replays before any score', () => {
    const store = newStore({}, 2800);
    const { book, troubles } = openBook(store);
    for (const date of [1, 2, 3]) book.add(score(`s${date}`, { date, replay: 'r'.repeat(1000) }));
    const kept = [...openBook(store).book.read().scores.values()].map(({ replay }) => !!replay);
    expect(kept).to.deep.equal([false, true, true]);
    expect(troubles).to.deep.equal([]);
  });

  for (const text of ['{"version":1,"scor', 'null', '[]', '{"version":1,"scores":5}', '']) {
    it(`leaves the damaged document ${text} as it is, and goes on beside it`, () => {
      const store = newStore({ records: text });
      const { book, troubles } = openBook(store);
      book.add(score('a'));
      expect(troubles[0]).to.equal('storageDamaged');
      expect(store.entries.records).to.equal(text);
      expect(idsIn(store)).to.deep.equal(['a']);
    });
  }

  it('sets one damaged entry aside and keeps the others', () => {
    const scores = [score('a'), { id: 'b', elapsedMs: 'soon' }];
    const results = { t: { g1: 1, g2: 'yes' } };
    const store = newStore({ records: JSON.stringify({ version: 1, scores, results }) });
    expect(openBook(store).book.add(score('c')).results.get('t').size).to.equal(1);
    expect(idsIn(store)).to.deep.equal(['a', 'c']);
    expect(JSON.parse(store.entries.records).setAside).to.deep.equal([
      scores[1],
      ['t', 'g2', 'yes'],
    ]);
  });

  it('never overwrites what a newer version wrote', () => {
    const newer = '{"version":2,"times":[]}';
    const store = newStore({ records: newer });
    const { book, troubles } = openBook(store);
    book.add(score('a'));
    book.remove();
    expect(store.entries).to.deep.equal({ records: newer });
    expect(troubles[0]).to.equal('storageNewer');
  });
});
