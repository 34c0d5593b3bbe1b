import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { NextGameGuard } from '../../../src/model/mines/next-game-guard.js';

/** A press at 0 ends the game. */
function endedBy(by) {
  const guard = new NextGameGuard();
  guard.press(by, 0);
  guard.end(1);
  return guard;
}

describe('the guard of the next game', () => {
  for (const by of ['pointer', 'space']) {
    it(`takes a ${by} press once the player has seen the end`, () => {
      expect(endedBy(by).press(by, 400)).to.equal(false);
      expect(endedBy(by).press(by, 600)).to.equal(true);
    });

    it(`takes no ${by} press of a run that goes on after the end, but the next after a break`, () => {
      const gaps = fc.array(fc.integer({ min: 1, max: 250 }), { minLength: 1, maxLength: 7 });
      const property = fc.property(gaps, (all) => {
        const guard = endedBy(by);
        let at = 0;
        for (const gap of all) expect(guard.press(by, (at += gap))).to.equal(false);
        expect(guard.press(by, at + 600)).to.equal(true);
      });
      fc.assert(property, { seed: 1 });
    });

    it(`does not shut out a player who hammers on, by ${by}`, () => {
      const guard = endedBy(by);
      const answers = Array.from({ length: 15 }, (_, count) => guard.press(by, 150 * (count + 1)));
      expect(answers).to.include(true);
    });
  }

  it('takes Space at once after a game that the pointer ended', () => {
    expect(endedBy('pointer').press('space', 20)).to.equal(true);
  });

  it('does not take the Space that started a game for play', () => {
    const guard = new NextGameGuard();
    guard.press('space', 0);
    guard.start('space', 0);
    guard.press('pointer', 320);
    guard.end(321);
    expect(guard.press('space', 570)).to.equal(true);
  });

  it('has the pointer wait after a game that a key ended', () => {
    expect(endedBy('space').press('pointer', 200)).to.equal(false);
  });

  it('knows the second half of the press that started a game', () => {
    const guard = new NextGameGuard();
    expect(guard.isEcho('space', 0)).to.equal(false);
    guard.start('space', 1000);
    expect(guard.isEcho('space', 1150)).to.equal(true);
    expect(guard.isEcho('pointer', 1150)).to.equal(false);
    expect(guard.isEcho('space', 1400)).to.equal(false);
  });
});
