import { expect } from '@open-wc/testing';
import { feedbackRemark } from '../../../src/page/learn/elements/feedback-remark.js';
import { afterHint, begin, type Attempt } from '../../../src/page/learn/logic/attempt.js';
import { LESSONS } from '../../../src/page/learn/logic/lessons.js';
import { learnTranslator } from '../../../src/page/learn/text/translator.js';
import { play } from './play.js';

const at = (row: number, column: number) => ({ row, column });
const lesson = (name: string): Attempt => begin(LESSONS.find(({ id }) => id === name)!.tasks[0]);

describe('an attempt', () => {
  const SLIPS = [
    ['first', 'reveal', at(4, 4), 'slipStart'],
    ['1-1', 'reveal', at(1, 0), 'slipUnlucky'],
    ['1-1', 'reveal', at(1, 1), 'slipLucky'],
    ['1-1', 'flag', at(1, 0), 'slipFlag'],
    ['1-1', 'flag', at(1, 2), 'slipSafe'],
    ['1-2-1', 'reveal', at(1, 1), 'slipMine'],
    ['reduce', 'flag', at(3, 2), 'slipUnflag'],
    ['guess', 'reveal', at(0, 1), 'slipRisky'],
  ] as const;
  for (const [id, action, square, say] of SLIPS) {
    it(`takes a move back with ${say}`, () => {
      const before = lesson(id);
      const after = play(before, action, square);
      expect(after.feedback).to.include({ say, tone: 'slip' });
      expect(after).to.include({ board: before.board, isDone: false });
    });
  }

  it('gives the numbers that prove a slip wrong', () => {
    const { steps } = play(lesson('1-1'), 'flag', at(1, 2)).feedback!;
    expect(steps.map(({ kind, numbers }) => [kind, numbers])).to.eql([['safe', [10, 11]]]);
  });

  it('keeps a proven move that was not asked for', () => {
    const after = play(play(lesson('first'), 'reveal', at(1, 1)), 'flag', at(4, 2));
    expect(after.board[4]).to.equal('01F...');
    expect(after).to.include({ stepIndex: 1 });
  });

  it('accepts the safest guess even on a mine, and shows no loss', () => {
    const before = lesson('guess');
    const after = play(before, 'reveal', at(3, 4));
    expect(after).to.include({ isDone: true, board: before.board });
    expect(after.feedback!.say).to.equal('guessUnlucky');
    expect(after.feedback!.chance).to.be.closeTo(1 / 8, 1e-9);
  });

  it('hints at the numbers first, and then at the square', () => {
    const first = afterHint(lesson('1-1'));
    const marksOf = ({ feedback, board }) =>
      feedbackRemark(learnTranslator('en'), feedback, board).marks;
    expect([...marksOf(first).keys()]).to.eql([10, 11]);
    expect(marksOf(afterHint(first)).get(7)).to.equal('safe');
  });
});
