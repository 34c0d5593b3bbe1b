import { expect } from '@open-wc/testing';
import { riddle } from '../../../src/model/index.js';
import { givenPuzzle } from '../../../src/model/puzzle/given-puzzle.js';
import { seededRandom } from '../../../src/model/random.js';
import { finish } from '../../../src/model/work.js';
import { hintsByTrial } from './by-hints.js';
import { checkRiddle } from './riddle-checker.js';

describe('a riddle', () => {
  for (const level of [1, 2, 3, 4, 5, 6, 7]) {
    it(`of level ${level} meets its row of the table, and Hint spells it out in any order`, () => {
      for (const game of [1, 2, 3, 4, 77, 5000]) {
        const dealt = riddle({ level, game });
        expect(checkRiddle(dealt).faults, `game ${game}`).to.deep.equal([]);
        for (const order of [1, 2, 3]) expect(hintsByTrial(dealt, seededRandom(order))).to.equal(0);
      }
    });
  }

  it('is checked by a checker that can fail', () => {
    const dealt = riddle({ level: 1, game: 1 });
    expect(checkRiddle({ ...dealt, position: Array(5).fill('.....') }).faults).to.include('solved');
    expect(checkRiddle({ ...dealt, level: 4 }).faults).to.include.members(['mines', 'steps']);
  });

  it('is a function of its level and number, or of its date', () => {
    const [first, again, other] = [7, 7, 8].map((game) => riddle({ level: 2, game }));
    expect(first).to.deep.equal(again).and.not.deep.equal(other);
    expect(first).to.have.keys('level', 'mines', 'position', 'layout');
    expect(riddle({ date: '2027-1-4', level: 6 })).to.deep.equal(riddle({ date: '2027-01-04' }));
  });

  it('of a date has the level of its weekday', () => {
    const levels = [4, 7, 10].map((day) => riddle({ date: `2027-01-${day}` }).level);
    expect(levels).to.deep.equal([1, 4, 7]);
  });

  for (const [options, message] of [
    [{ level: 8 }, /^level .* 1 to 7/],
    [{}, /^level /],
    [{ level: 1, game: 0 }, /^game .* 1 to 5000/],
    [{ date: '2027-02-30' }, /^date .*2027-02-30/],
    [3, /must be an object/],
  ]) {
    it(`is refused for ${JSON.stringify(options)}`, () => {
      expect(() => riddle(options)).to.throw(message);
    });
  }
});

describe('the attributes of a puzzle', () => {
  const monday = new Date(2027, 0, 4, 23).getTime();
  const setupOf = (given) => finish(givenPuzzle(given, monday)).setup;

  it('give a position first, then a date, today and a level', () => {
    const all = { position: '.1 11', date: '2027-01-05', daily: true, riddle: ' 3 ', game: 9 };
    expect(setupOf(all).position).to.deep.equal(['.1', '11']);
    expect(setupOf({ ...all, position: '' })).to.deep.equal(riddle({ date: '2027-01-05' }));
    expect(setupOf({ daily: true, riddle: 3 })).to.deep.equal(riddle({ date: '2027-01-04' }));
    expect(setupOf({ riddle: ' 3 ', game: 9 })).to.deep.equal(riddle({ level: 3, game: 9 }));
  });

  it('are named when they are out of range', () => {
    expect(() => setupOf({ riddle: 0 })).to.throw(/^riddle .* 1 to 7/);
    expect(() => setupOf({ riddle: 1, game: 5001 })).to.throw(/^game /);
  });
});
