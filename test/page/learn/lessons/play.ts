import { afterDig, afterFlag, afterHint } from '../../../../src/page/learn/lessons/attempt.js';

/** Does what the hints say, for as long as they lead on. */
export function followHints(attempt) {
  for (let moves = 0; moves < 20 && !attempt.isDone; moves++) {
    const { steps, square } = afterHint(attempt).feedback;
    const { kind, squares } = steps?.at(-1) ?? { squares: [square] };
    const covered = squares.find((at) => attempt.board.join('')[at] === '.');
    attempt = (kind === 'mine' ? afterFlag : afterDig)(attempt, covered);
    if (attempt.feedback?.tone === 'slip') break;
  }
  return attempt;
}
