import { expect } from '@open-wc/testing';
import { feedbackRemark } from '../../../../src/page/learn/lessons/feedback-remark.js';
import {
  afterDig,
  afterFlag,
  afterHint,
  begin,
  type Attempt,
} from '../../../../src/page/learn/lessons/attempt.js';
import { LESSONS } from '../../../../src/page/learn/lessons/lessons.js';
import { learnTranslator } from '../../../../src/page/learn/text/translator.js';

const lesson = (name: string): Attempt => begin(LESSONS.find(({ id }) => id === name)!.tasks[0]);
const at = (row: number, column: number) => ({ row, column });
const play = (attempt, action, { row, column }): Attempt =>
  (action === 'flag' ? afterFlag : afterDig)(attempt, row * attempt.board[0].length + column);

describe('an attempt', () => {
  const SLIPS = [
    ['first', 'reveal', at(4, 4), 'slipStart'],
    ['first', 'flag', at(1, 1), 'slipStart'],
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
      expect(after.board).to.equal(before.board);
      expect(after.isDone).not.to.be.ok;
    });
  }

  it('gives the numbers that prove a slip wrong', () => {
    const { steps } = play(lesson('1-1'), 'flag', at(1, 2)).feedback!;
    expect(steps.map(({ kind, numbers }) => [kind, numbers])).to.eql([['safe', [10, 11]]]);
  });

  it('keeps a proven move that was not asked for', () => {
    const after = play(play(lesson('first'), 'reveal', at(1, 1)), 'flag', at(4, 2));
    expect(after.board[4]).to.equal('01F...');
    expect(after.step.say).to.equal('firstFlag');
  });

  it('accepts the safest guess even on a mine, and shows no loss', () => {
    const before = lesson('guess');
    const after = play(before, 'reveal', at(3, 4));
    expect(after).to.include({ isDone: true, board: before.board });
    expect(after.feedback!.say).to.equal('guessUnlucky');
    expect(after.feedback!.chance).to.be.closeTo(1 / 8, 1e-9);
  });

  it('takes a flag that it asks for after the last safe square', () => {
    let attempt = lesson('1-2-1');
    for (const column of [0, 2, 4]) attempt = play(attempt, 'reveal', at(1, column));
    for (const column of [1, 3]) attempt = play(attempt, 'flag', at(1, column));
    expect(attempt.feedback!.say).to.equal('solved');
  });

  it('hints at the numbers first, and then at the square', () => {
    const first = afterHint(lesson('1-1'));
    const marksOf = ({ feedback, board }) =>
      feedbackRemark(learnTranslator('en'), feedback, board).marks;
    expect([...marksOf(first).keys()]).to.eql([10, 11]);
    expect(marksOf(afterHint(first)).get(7)).to.equal('safe');
  });
});
