import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Mahjongg } from '../../../src/model/index.js';
import { readDealLink, writeDealLink } from '../../../src/model/mahjongg/link.js';
import { leaderAt, Race } from '../../../src/model/race/race.js';
import { areRuns, joinRuns, rivalsIn, runsIn } from '../../../src/model/race/run-text.js';
import { percentAt } from '../../../src/model/race/run.js';
import { stripOf } from '../../../src/model/race/strip.js';
import { raceHeading, runnerName } from '../../../src/text/race-text.js';
import { translator } from '../../../src/text/translator.js';
import { manglings, SEEDED, unlessRefused } from '../formats/arbitraries.js';
import { anyRuns, run, textOf, throughText } from './runs.js';

const t = translator({}, 'en');
const namesOf = (runs) => runs.map(({ name }) => name).join(' ');

describe('runs', () => {
  it('come back from their text, with each stage within a thousandth of the time', () => {
    const survive = (runs) => {
      expect(areRuns(textOf(...runs))).to.equal(true);
      throughText(runs).forEach(({ id, elapsedMs, percent, assisted, pace }, at) => {
        expect(runs[at]).to.include({ id, elapsedMs, percent, assisted });
        pace.forEach((ms, stage) =>
          expect(ms).to.be.closeTo(runs[at].pace[stage], elapsedMs / 1000),
        );
      });
    };
    fc.assert(fc.property(anyRuns, survive), SEEDED);
  });

  it('keep a name in any script, up to 20 letters and without line breaks', () => {
    const names = ['Zoë O’Neil-Ng', 'ليلى', '<b>_&.%#', '👩‍👩‍👧', 'A\nB\u202e', 'x'.repeat(25)];
    expect(throughText(names.map((name) => run(name, 1))).map(({ name }) => name)).to.deep.equal([
      ...names.slice(0, 4),
      'AB',
      'x'.repeat(20),
    ]);
  });

  it('rank wins by time, then losses by what was cleared, and assisted ones last', () => {
    const runs = [
      run('helped', 1, { assisted: true }),
      run('early', 2, { percent: 10 }),
      run('slow', 50),
      run('late', 9, { percent: 90 }),
      run('fast', 40),
    ];
    expect(namesOf(rivalsIn(textOf(...runs)))).to.equal('fast slow late early helped');
  });

  it('are one where two links have the same, and a dead end gives way to its win', () => {
    const [ana, stuck, bo] = [run('Ana', 9), run('Bo', 5, { percent: 50 }), run('Bo', 8)];
    expect(runsIn(joinRuns(textOf(ana, bo), textOf(stuck, ana)))).to.deep.equal(
      throughText([bo, ana]),
    );
  });

  it('move on with the clock, and a loss stops where it ended', () => {
    const lost = run('Bo', 10, { percent: 12, pace: [2000, 8000] });
    expect([0, 1000, 5000, 9000, 60_000].map((ms) => percentAt(lost, ms))).to.deep.equal([
      0, 2, 7, 11, 12,
    ]);
  });
});

describe('a race', () => {
  it('drops the lowest ranked rival past five, and never the sender', () => {
    const rivals = [1, 2, 3, 4, 5].map((seconds) => run(`r${seconds}`, seconds));
    expect(namesOf(runsIn(new Race(run('me', 99), rivals).runs))).to.equal('r1 r2 r3 r4 me');
  });

  const lost = (name, percent) => run(name, 5, { percent });
  for (const [heading, own, ...rivals] of [
    ['Ana won by 4.2 s', run('me', 41.3), run('Ana', 37.1), run('Bo', 40)],
    ['You won by 0.05 s', run('me', 41.3), run('Ana', 41.35), run('Bo', 50)],
    ['A friend won', lost('me', 40), run('', 37)],
    ['Ana won', run('me', 1, { assisted: true }), run('Ana', 37)],
    ['You won!', run('me', 41), lost('Ana', 90)],
    ['A tie', run('me', 41.301), run('Ana', 41.309)],
    ['Ana leads', lost('me', 40), lost('Ana', 44)],
    ['You lead', lost('me', 50), lost('Ana', 44)],
  ]) {
    it(`can end in “${heading}”`, () => {
      expect(raceHeading(t, new Race(own, rivals))).to.equal(heading);
    });
  }

  it('isolates a name that runs right to left', () => {
    expect(runnerName(t, run('ليلى', 1))).to.equal('\u2068ليلى\u2069');
  });

  it('changes its leader only when one is passed, or drops out', () => {
    const [me, ana, bo] = [run('me', 100), run('Ana', 101), run('Bo', 10, { percent: 60 })];
    expect(leaderAt([me, ana], 52_000)).to.equal(undefined);
    expect(leaderAt([me, ana], 52_000, ana.id)).to.equal(ana.id);
    expect(leaderAt([me, ana], 55_000, ana.id)).to.equal(me.id);
    expect([9000, 10_050].map((ms) => leaderAt([me, bo], ms, bo.id))).to.deep.equal([bo.id, me.id]);
  });
});

describe('the strip of a game', () => {
  it('compares each tenth with the mean, and shows where a mine was hit', () => {
    const pace = [0, 1, 5, 11, 20, 31, 35, 41].map((seconds) => 1000 * seconds);
    expect(stripOf(run('me', 50, { percent: 44, pace }), [44]).join(' ')).to.equal(
      `quick steady slow steady hit${' unreached'.repeat(5)}`,
    );
  });
});

describe('a link to a Mahjongg deal', () => {
  const deals = fc
    .record({
      layout: fc.constantFrom('flat', 'turtle'),
      deal: fc.oneof(fc.integer({ min: 1, max: 5000 }), fc.constant('2027-01-31')),
      runs: anyRuns.map((runs) => textOf(...runs)),
    })
    .map(({ deal, ...rest }) => ({
      ...rest,
      ...(+deal ? { game: deal } : { game: null, date: deal }),
    }));

  it('survives a round trip, and never turns into another when mangled', () => {
    const holds = (deal, mangle) => {
      const link = writeDealLink(deal);
      expect(readDealLink(`(https://example.com/#${link}).`)).to.deep.equal(deal);
      expect(unlessRefused(() => readDealLink(mangle(link).join(''))) ?? deal).to.deep.equal(deal);
    };
    fc.assert(fc.property(deals, manglings(fc.constantFrom(...'019.-_nAz')), holds), SEEDED);
  });

  it('gives the model its deal and its rivals', () => {
    const challenge = writeDealLink({ layout: 'kite', game: 7 }, textOf(run('Ana', 9)));
    expect(challenge).to.equal(
      'mahjongg-v1.kite.7.dizm02s1t3m5e7790atcleeg7i0jsllnep7qzssulwey6zz-6y0-Ana-.165094',
    );
    expect(new Mahjongg({ challenge, layout: 'flat' }).state).to.deep.equal({
      ...new Mahjongg({ layout: 'kite', game: 7 }).state,
      rivals: [{ name: 'Ana', status: 'won', elapsedMs: 9000 }],
    });
  });

  it('is refused when it is newer, cut off, or to no deal', () => {
    expect(() => readDealLink('mahjongg-v2.x')).to.throw('newer');
    expect(() => readDealLink('mahjongg-v1.kite.7.n')).to.throw('cut off');
    for (const deal of [
      { layout: 'kite', game: 5001 },
      { layout: 'moat', game: 1 },
    ])
      expect(() => readDealLink(writeDealLink(deal))).to.throw('damaged');
  });
});
