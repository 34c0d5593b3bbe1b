import { gridOf } from '../../../src/model/board/layout.js';
import { afterHint, afterMove } from '../../../src/page/learn/logic/attempt.js';

export const play = (attempt, action, square) => afterMove(attempt, { action, ...square });

/** Does what the hints say, for as long as they lead on. */
export function followHints(attempt) {
  for (let moves = 0; moves < 20 && !attempt.isDone; moves++) {
    const { steps, square } = afterHint(attempt).feedback;
    const { kind, squares } = steps?.at(-1) ?? { squares: [square] };
    const covered = squares.find((at) => attempt.board.join('')[at] === '.');
    attempt = play(
      attempt,
      kind === 'mine' ? 'flag' : 'reveal',
      gridOf(attempt.board).position(covered),
    );
    if (attempt.feedback?.tone === 'slip') break;
  }
  return attempt;
}
