import { expect } from '@open-wc/testing';
import { noteScore, readScores } from '../../../../src/page/learn/drills/drill-scores.js';
import { Rush, RUSH_MS } from '../../../../src/page/learn/drills/rush.js';
import { PageStorage } from '../../../../src/page/page-storage.js';

const [SAFE, MINE] = [0, 1];

function begun() {
  const clock = { ms: 0 };
  const met = new Set();
  const make = (difficulty) => met.add(difficulty) && { position: ['.....', '11211', '00000'] };
  const rush = new Rush(() => clock.ms, make);
  const dig = (...squares) => {
    for (const square of squares) rush.drill.reveal(square);
    rush.deal();
  };
  return { rush, clock, dig, met };
}

describe('Rush', () => {
  it('goes from easy to hard, with no hints', () => {
    const { rush, dig, met } = begun();
    expect(rush.drill.hint(0)).to.equal(undefined);
    for (let solved = 0; solved < 12; solved++) dig(SAFE);
    expect([...met]).to.deep.equal(['easy', 'medium', 'hard']);
  });

  it('gives each drill one try, and ends at the third slip', () => {
    const { rush, dig } = begun();
    dig(MINE, MINE, SAFE);
    dig(SAFE);
    dig(MINE);
    expect([rush.score, rush.missed.length, rush.isOver]).to.deep.equal([1, 2, false]);
    dig(MINE);
    expect([rush.isOver, rush.unsolved.length]).to.deep.equal([true, 3]);
  });

  it('ends after three minutes, and keeps the drill that was left', () => {
    const { rush, clock, dig } = begun();
    clock.ms = RUSH_MS;
    dig(SAFE);
    expect([rush.isOver, rush.score, rush.unsolved.length]).to.deep.equal([true, 0, 1]);
  });
});

describe('the scores of the drills', () => {
  it('keep each run and each best across a reload', () => {
    const local = new Map();
    const load = () => new PageStorage(local);
    for (const [kind, score] of [
      ['easy', 4],
      ['easy', 0],
      ['hard', 2],
      ['rush', 9],
      ['rush', 1],
    ])
      noteScore(load(), kind, score);
    expect(readScores(load())).to.deep.equal({
      runs: { easy: 0, hard: 2 },
      bests: { easy: 4, medium: 0, hard: 2, rush: 9 },
    });
  });
});
