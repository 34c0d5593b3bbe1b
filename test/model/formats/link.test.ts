import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { looksLikeLink, readLink, writeLink } from '../../../src/model/mines/link.js';
import { layouts, manglings, randomLayout, SEEDED, unlessRefused } from './arbitraries.js';
import { levelOf } from '../../../src/model/board/levels.js';
import { dailySetup } from '../../../src/model/mines/special-boards.js';
import { linkText } from '../../../src/model/race/link-text.js';
import { rivalsIn, runsIn } from '../../../src/model/race/run-text.js';
import { percentAt } from '../../../src/model/race/run.js';
import { anyRuns, boardOf, expertBoard, latinRun, run, textOf } from '../race/runs.js';

const challenge = boardOf({
  layout: ['X..', '...', '..X'],
  first: 2,
  start: 'safe',
  lives: 1,
  runs: textOf(run('Ana', 4.21)),
});
const link = writeLink(challenge);

const challenges = layouts(30)
  .chain((layout) =>
    fc.record({
      layout: fc.constant(layout),
      first: fc.constantFrom(
        undefined,
        layout.join('').indexOf('.'),
        layout.join('').lastIndexOf('.'),
      ),
      start: fc.constantFrom('fixed', 'safe', 'no-guess'),
      lives: fc.nat(3),
      runs: anyRuns.map((runs) => textOf(...runs)),
    }),
  )
  .map(boardOf)
  .map((board) => ({ ...board, level: levelOf(board) }));

describe('a challenge link', () => {
  it('keeps its spelling, so that links already shared go on working', () => {
    expect(link).to.equal(
      'v3.0.0.3.3.1.1.2.dizm02s1t3m5e7790atcleeg7i0jsllnep7qzssulwey6zz-38y-Ana-.BE.171147',
    );
  });

  it('of version 1 is a race against one rival at an even pace', () => {
    const { runs, ...board } = readLink('v1.3.3.1.1.2.4210.BE.262970');
    expect({ ...board, runs: challenge.runs }).to.deep.equal(challenge);
    expect(rivalsIn(runs)).to.deep.equal([{ name: '', status: 'won', elapsedMs: 4210 }]);
    expect(percentAt(runsIn(runs)[0], 2110)).to.equal(50);
  });

  it('to a daily board says which day it is', () => {
    const daily = { ...dailySetup('expert', 2, '2027-02-28'), runs: challenge.runs };
    expect(readLink(writeLink(daily))).to.deep.equal(daily);
    for (const change of [{ date: '2027-02-30' }, { rows: 17 }])
      expect(() => readLink(writeLink({ ...daily, ...change }))).to.throw('damaged');
  });

  it('survives a round trip, and needs no escaping', () => {
    const survives = (given) => {
      const text = writeLink(given);
      expect(readLink(text)).to.deep.equal({ ...given });
      expect(encodeURIComponent(text)).to.equal(text);
    };
    fc.assert(fc.property(challenges, survives), SEEDED);
  });

  it('has at most 250 characters for Expert with one run, and 600 with five', () => {
    const expert = expertBoard();
    const isShort = (runs) => {
      expect(writeLink(expert, textOf(runs[0])).length).to.be.at.most(250);
      expect(writeLink(expert, textOf(...runs)).length).to.be.at.most(600);
    };
    fc.assert(fc.property(fc.array(latinRun, { minLength: 5, maxLength: 5 }), isShort), SEEDED);
  });

  it('carries the largest board that is shown, and refuses a larger one', () => {
    const sized = (columns) => boardOf({ layout: randomLayout(100, columns, 9) });
    expect(readLink(writeLink(sized(100)))).to.deep.equal(sized(100));
    expect(() => readLink(writeLink(sized(101)))).to.throw('2 to 100 rows and columns');
    expect(() => readLink(linkText(['v1', 999999999, 999999999, 0, 0, 'n', 'n', 'A'])))
      .to.throw('2 to 100 rows and columns')
      .with.property('code', 'limit');
  });

  const spellings = {
    'outer spaces': ` \t${link}\r\n`,
    'a leading #': `#${link}`,
    'a whole address': `https://v2.example.com/v3.1/?v4.0#${link}`,
    'an escaped address': encodeURIComponent(`https://example.com/#${link}`),
    'escaped points': link.replaceAll('.', '%2E'),
    'a line break': `${link.slice(0, 12)}\r\n${link.slice(12)}`,
    'a full stop': `${link}.`,
    brackets: `(<https://example.com/#${link}>)!`,
    'words after it': `${link} 2 tries, 100% #mines`,
  };
  for (const [name, text] of Object.entries(spellings)) {
    it(`is read with ${name}`, () => {
      expect(looksLikeLink(text)).to.equal(true);
      expect(readLink(text)).to.deep.equal(challenge);
    });
  }

  for (const fragment of ['', '#', '#mines', 'mahjongg', '#embed', '#video', '%', null]) {
    it(`is not seen in "${fragment}"`, () => {
      expect(looksLikeLink(fragment)).to.equal(false);
      expect(() => readLink(fragment)).to.throw('not a link');
    });
  }

  it('says so when it is from a newer version', () => {
    expect(looksLikeLink('#v4.anything')).to.equal(true);
    expect(() => readLink('v4.anything')).to.throw('newer version');
  });

  it('says so wherever it is cut off', () => {
    for (let length = 2; length < link.length; length++) {
      for (const end of ['', '…', '...']) {
        expect(() => readLink(link.slice(0, length) + end)).to.throw('cut off');
      }
    }
  });

  it('says so when a mine or a name was changed', () => {
    expect(() => readLink(link.replace('.BE.', '.CE.'))).to.throw('damaged');
    expect(() => readLink(link.replace('Ana', 'Bo'))).to.throw('damaged');
  });

  const impossible = [{ lives: 4 }, { first: 0 }, { first: 9 }, { start: 'easy' }, { runs: '-1' }];
  for (const change of impossible) {
    it(`refuses ${JSON.stringify(change)} even under a right check`, () => {
      expect(() => readLink(writeLink({ ...challenge, ...change }))).to.throw('damaged');
    });
  }

  const impossibleRuns = {
    'times that run backwards': [run('Ana', 9, { pace: [5000, 4000] })],
    'six runs': [...'abcdef'].map((name) => run(name, 9)),
    'more than all of the board': [{ ...run('Ana', 9), percent: 101 }],
    'a pace of another length': [{ ...run('Ana', 9), percent: 50 }],
  };
  for (const [name, runs] of Object.entries(impossibleRuns)) {
    it(`refuses ${name} even under a right check`, () => {
      expect(() => readLink(writeLink(challenge, textOf(...runs)))).to.throw('damaged');
    });
  }

  it('refuses a name that is too long, or that would turn the text round it', () => {
    for (const name of ['A'.repeat(21), `_${(0x202e).toString(36).padStart(4, '0')}`])
      expect(() => readLink(writeLink(challenge, challenge.runs.replace('Ana', name)))).to.throw(
        'damaged',
      );
  });

  it('never turns into another challenge when mangled', () => {
    const sameOrRefused = (given, mangle) => {
      const read = unlessRefused(() => readLink(mangle(writeLink(given)).join('')));
      if (read) expect(read).to.deep.equal({ ...given });
    };
    const letters = fc.constantFrom(...'019.-_nAz%# é');
    fc.assert(fc.property(challenges, manglings(letters), sameOrRefused), {
      ...SEEDED,
      numRuns: 2000,
    });
  });

  it('refuses megabytes of repetition', () => {
    for (const unit of ['#', '1', '.', '%2', '#v1', ' ']) {
      const run = unit.repeat(1e6);
      for (const text of [run, `v${run}x`, `v1.3.3.0.0.n.n.${run}.123456`]) {
        expect(unlessRefused(() => readLink(text))).to.equal(null);
      }
    }
  });
});
