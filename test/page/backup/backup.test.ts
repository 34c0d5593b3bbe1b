import { expect } from '@open-wc/testing';
import { readRecordsFile, recordsFile } from '../../../src/model/records/record-files.js';
import { restoreBackup, writeBackup } from '../../../src/page/backup/backup.js';
import {
  lessonsPart,
  mistakesPart,
  recordsPart,
  settingsPart,
} from '../../../src/page/backup/parts.js';
import { ending, newBrowser, score } from '../../model/browser.js';

const mistake = (fields) => ({
  position: ['..', '1.'],
  isExcerpt: true,
  fault: 'mine',
  isSolved: false,
  turn: 0,
  ...fields,
});

const FILE = {
  backup: 'mines-game',
  version: 4,
  'mines-game': {
    game: 'mines-game',
    version: 4,
    scores: [score('Ann')],
    results: {},
    totals: {},
    history: [],
  },
  'mines-settings': { theme: 'dark', name: 'Ann' },
  lessons: ['one', 'two'],
  mistakes: { 'a 5': [mistake({ isSolved: true })], 'b 7': [mistake({ turn: 2 })] },
};

function newPlayer() {
  const browser = newBrowser();
  const open = () => browser.load().stores;
  const exportRecords = async () => recordsFile(await open().scores.all(), 'mines-game');
  const parts = {
    'mines-game': recordsPart({ localName: 'mines-game', exportRecords }, open),
    'mines-settings': settingsPart(open),
    lessons: lessonsPart(() => browser.local),
    mistakes: mistakesPart(browser.rows),
  };
  return {
    browser,
    restore: (file) => restoreBackup(typeof file === 'string' ? file : JSON.stringify(file), parts),
    backUp: async () => JSON.parse(await writeBackup(parts)),
  };
}

const causeOf = (promise) =>
  promise.then(
    () => 'none',
    ({ message }) => message,
  );

describe('a backup', () => {
  it('comes back whole in another browser, and a second time changes nothing', async () => {
    const { restore, backUp } = newPlayer();
    expect(await restore(FILE)).to.equal(1);
    const again = await backUp();
    expect(again).to.deep.equal({ ...FILE, 'mines-game': again['mines-game'] });
    expect(again['mines-game'].scores).to.deep.equal([score('Ann')]);
    expect(await restore(again)).to.equal(0);
    expect(await backUp()).to.deep.equal(again);
  });

  it('adds to what is there, and takes nothing away', async () => {
    const { browser, restore, backUp } = newPlayer();
    const { scores, settings } = browser.load();
    scores.add(ending('Bob'));
    settings.remember({ theme: 'light' });
    const mistakes = { 'b 7': [mistake({ isSolved: true })] };
    await restore({ backup: 'mines-game', version: 4, lessons: ['three'], mistakes });
    await restore(FILE);
    const all = await backUp();
    expect(all['mines-game'].scores.map(({ name }) => name)).to.have.members(['Ann', 'Bob']);
    expect(all['mines-settings']).to.deep.equal({ theme: 'light', name: 'Ann' });
    expect(all.lessons).to.have.members(['one', 'two', 'three']);
    expect(
      Object.values(all.mistakes)
        .flat()
        .map(({ isSolved }) => isSolved),
    ).to.deep.equal([true, true]);
  });

  it('is read with a BOM, a title and Windows line ends', async () => {
    const text = JSON.stringify(FILE, null, 2).replaceAll('\n', '\r\n');
    expect(await newPlayer().restore(`\uFEFFMine:\r\n${text}\r\n`)).to.equal(1);
  });

  it('and the export of one game can stand in for each other', async () => {
    expect(await newPlayer().restore(FILE['mines-game'])).to.equal(1);
    expect(readRecordsFile(FILE, 'mines-game').scores).to.have.length(1);
  });

  for (const [fault, file, cause] of [
    ['is cut off', JSON.stringify(FILE).slice(0, -9), 'cut off'],
    ['is not ours', { name: 'other' }, 'not a backup'],
    ['has a later version', { ...FILE, version: 5 }, 'newer version'],
    ['has an unknown part', { ...FILE, chess: [] }, 'newer version'],
    ['has damaged lessons', { ...FILE, lessons: [1] }, 'damaged entry: lessons'],
    ['has damaged mistakes', { ...FILE, mistakes: { a: [{}] } }, 'damaged entry: mistakes'],
    [
      'has endless settings',
      { ...FILE, 'mines-settings': { name: 'x'.repeat(1e5) } },
      'mines-settings',
    ],
    ['would forge a version', { ...FILE, 'mines-settings': { version: 9 } }, 'mines-settings'],
  ]) {
    it(`that ${fault} is refused whole`, async () => {
      const { restore, backUp } = newPlayer();
      const before = await backUp();
      expect(await causeOf(restore(file))).to.contain(cause);
      expect(await backUp()).to.deep.equal(before);
    });
  }

  it('is not called restored if a part finds no room', async () => {
    for (const part of ['mines-game', 'mines-settings', 'lessons', 'mistakes']) {
      const { browser, restore } = newPlayer();
      browser.local.room = 0;
      browser.rows.aborts = 1;
      const file = { backup: 'mines-game', version: 4, [part]: FILE[part] };
      expect(await causeOf(restore(file)), part).to.contain('not all of the file was restored');
    }
  });

  it('is not written while the records cannot be read', async () => {
    const { browser, backUp } = newPlayer();
    browser.rows.isDown = true;
    expect(await causeOf(backUp())).to.contain('cannot be read');
  });
});
