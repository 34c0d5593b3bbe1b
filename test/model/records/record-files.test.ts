import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { shortName } from '../../../src/model/records/names.js';
import {
  checkImportSize,
  csvText,
  readRecordsFile,
  recordsFile,
} from '../../../src/model/records/record-files.js';
import { Refusal } from '../../../src/model/refusal.js';
import { ending, newBrowser, score } from '../browser.js';

const read = (data) => readRecordsFile(data, 'mines-game');
const oldFile = (fields) => ({
  game: 'mines-game',
  version: 1,
  scores: [],
  results: {},
  ...fields,
});

describe('a file of records', () => {
  let file, text;
  before(async () => {
    const { scores } = newBrowser().load();
    scores.add(ending('a', { name: '张伟' }));
    scores.add(ending('b', { result: 'lost', table: 'daily/0', day: '2027-01-01' }));
    file = recordsFile(await scores.all(), 'mines-game');
    text = JSON.stringify(file, null, 1);
  });

  it('comes back whole, as an object or as text with a BOM, Windows line ends and a title', async () => {
    for (const data of [file, `\uFEFFMine:\r\n${text.replaceAll('\n', '\r\n')}\r\n\r\n`]) {
      const { scores } = newBrowser().load();
      expect([await scores.merge(read(data)), await scores.merge(read(data))]).to.deep.equal([
        1, 0,
      ]);
      expect(recordsFile(await scores.all(), 'mines-game')).to.deep.equal(file);
    }
  });

  it('of version 1 gives saved times and its totals, once', async () => {
    const { scores } = newBrowser().load();
    const old = oldFile({ scores: [score('s')], results: { t: { b: 1, a: 0, c: 1 } } });
    for (const added of [1, 0]) expect(await scores.merge(read(old))).to.equal(added);
    scores.add(ending('d'));
    const { statistics, ranking } = await scores.listing('t', 't');
    expect(statistics).to.deep.equal({ played: 4, won: 3, streak: 3, bestStreak: 3 });
    expect(ranking.find(({ id }) => id === 's').saved).to.equal(true);
  });

  it('may hold a name of 20 letters with decomposed accents, but not of 21', () => {
    const named = (count) => oldFile({ scores: [score('s', { name: 'e\u0301'.repeat(count) })] });
    expect(read(named(20)).scores).to.have.length(1);
    expect(() => read(named(21))).to.throw(/^The name “e.*” in the file has more than 20 letters/);
  });

  const refusals = {
    'cut off': () => text.slice(0, 60),
    'not JSON': () => 42,
    'A CSV file': () =>
      csvText([
        ['#', 'Name'],
        [1, '{Ann}'],
      ]),
    'Choose the file from Export JSON': () => '#;Name\r\n1;Ann\r\n',
    'no records of this game': () => ({ ...file, game: 'mahjongg-game' }),
    'newer version': () => ({ ...file, version: 5 }),
    'damaged entry': () => ({ ...file, totals: { t: { a: { played: -1 } } } }),
  };
  for (const [cause, make] of Object.entries(refusals)) {
    it(`is refused with "${cause}"`, () => expect(() => read(make())).to.throw(cause));
  }

  it('names its damaged entry', () => {
    const scores = [score('a'), score('b', { elapsedMs: -1 })];
    expect(() => read({ ...file, scores })).to.throw('damaged entry: scores[1] “b”.');
    expect(() => read({ ...file, results: { t: { g: 2 } } })).to.throw('entry: results.t.g.');
  });

  it('is read back after two of 17 MB were merged', async () => {
    const { scores } = newBrowser().load();
    const replay = 'x'.repeat(17 * 2 ** 20);
    for (const id of ['a', 'b'])
      await scores.merge(read(oldFile({ scores: [score(id, { replay })] })));
    const written = JSON.stringify(recordsFile(await scores.all(), 'mines-game'));
    expect(written.length).to.be.above(34 * 2 ** 20);
    checkImportSize(written.length);
    expect(read(written).scores).to.have.length(2);
  }).timeout(20_000);

  it('is refused by its size alone if no export can be so large', () => {
    expect(() => checkImportSize(513 * 2 ** 20)).to.throw('over 512 MB');
  });

  it('is merged or refused, however it is mangled', async () => {
    const isAnswered = async (at, value) => {
      let count = 0;
      const mangled = JSON.stringify(file, (_, part) => (count++ === at ? value : part));
      try {
        const { scores } = newBrowser().load();
        await scores.merge(read(mangled));
        scores.add(ending('c'));
        await scores.listing('daily/0', 't');
      } catch (error) {
        expect(error).to.be.instanceOf(Refusal);
      }
    };
    await fc.assert(fc.asyncProperty(fc.nat(60), fc.jsonValue(), isAnswered), {
      seed: 6,
      numRuns: 1500,
    });
  });
});

it('cuts a name after 20 letters, and never inside one', () => {
  expect(shortName('👩‍👩‍👧'.repeat(21))).to.equal('👩‍👩‍👧'.repeat(20));
});

it('keeps names as text in a CSV file', () => {
  expect(csvText([['=1+1', ' @x', 'a "b", c', 12.5]])).to.equal(
    '\uFEFF"\'=1+1","\' @x","a ""b"", c",12.5\r\n',
  );
});
