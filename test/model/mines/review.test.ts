import { expect } from '@open-wc/testing';
import { retryFrom } from '../../../src/model/mines/retry.js';
import { examine, review } from '../../../src/model/mines/review.js';
import { Round } from '../../../src/model/mines/round.js';
import { finish } from '../../../src/model/work.js';

/** Each action is `[kind, square, milliseconds]`. */
const recordingOf = (layout, ...actions) => ({
  layout: layout.split(' '),
  lives: 0,
  actions: actions.map(([kind, square, at = 0]) => ({ kind, square, at })),
});
const momentsOf = (recording) => finish(review(recording)).map(({ kind, step }) => [kind, step]);

describe('a review', () => {
  const slips = recordingOf(
    'X....X... ........X',
    ['flag', 11],
    ['reveal', 3],
    ['flag', 11, 400],
    ['reveal', 7, 600],
    ['flag', 0, 9000],
  );

  it('marks a wrong flag, a needless guess and a long pause, but not the first click', () => {
    expect(momentsOf(slips)).to.deep.equal([
      ['wrongFlag', 0],
      ['needless', 3],
      ['pause', 4],
    ]);
  });

  it('marks a guess as forced when nothing was safe', () => {
    const recording = recordingOf('X... ....', ['reveal', 3], ['reveal', 4]);
    expect(momentsOf(recording)).to.deep.equal([['forced', 1]]);
  });

  it('marks opening a provable mine as a mistake', () => {
    const provable = { ...recordingOf('X.. ...', ['reveal', 0]), position: ['.1.', '11.'] };
    expect(momentsOf(provable)).to.deep.equal([['mistake', 0]]);
  });

  it('marks a chord on a wrong flag as a mistake, with the flag and the mine', () => {
    const recording = recordingOf('X.. ... ...', ['reveal', 4], ['flag', 1], ['chord', 4]);
    const badChord = { kind: 'badChord', flags: [1] };
    expect(finish(review(recording)).at(-1)).to.deep.equal({
      kind: 'mistake',
      step: 2,
      square: 0,
      badChord,
    });
  });

  it('marks a first click that hit a mine', () => {
    expect(momentsOf(recordingOf('X... ....', ['reveal', 0]))).to.deep.equal([['forced', 0]]);
  });

  it('finds no pause long in a game that is slow throughout', () => {
    const flags = [1, 2, 3, 4].map((turn) => ['flag', 0, turn * 8000]);
    expect(momentsOf(recordingOf('X... ....', ['reveal', 3], ...flags))).to.deep.equal([]);
  });

  it('holds a first click against the marked start', () => {
    const from = (square) =>
      momentsOf({ ...recordingOf('X... ....', ['reveal', square]), first: 3 });
    expect([from(3), from(1)]).to.deep.equal([[], [['needless', 0]]]);
  });

  it('opens a moment with its position, its chances and the way to a safe square', () => {
    const { board, chances, finding } = finish(examine(slips, finish(review(slips))[1]));
    expect(board).to.deep.equal(['.1001....', '.1.01....']);
    expect(chances[7]).to.be.closeTo(1 / 6, 1e-9);
    expect(finding.kind).to.equal('needless');
    expect(chances[finding.steps.at(-1).squares[0]]).to.equal(0);
  });

  it('lets an assisted game go on from any step, with its clock', () => {
    const { board, assisted, elapsedMs, moves } = new Round(...retryFrom(slips, 3)).state;
    expect(board).to.deep.equal(['.1001....', '.1.01....']);
    expect([assisted, elapsedMs, moves]).to.deep.equal([true, 400, 1]);
  });
});
