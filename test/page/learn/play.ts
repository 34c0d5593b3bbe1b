import { Minesweeper, type Position } from '../../../src/model/index.js';
import {
  afterHint,
  afterMove,
  type Attempt,
  type Move,
} from '../../../src/page/learn/logic/attempt.js';

/** Makes a move by the game's own rules, and gives the attempt after it. */
export function play(attempt: Attempt, action: Move['action'], { row, column }: Position): Attempt {
  const game = new Minesweeper({ layout: attempt.task.layout, position: attempt.board });
  game[action === 'flag' ? 'toggleFlag' : action](row, column);
  return afterMove(attempt, { action, row, column, state: game.state });
}

/** Does what the hints say, for as long as they lead on. */
export function followHints(attempt: Attempt): Attempt {
  for (let moves = 0; moves < 20 && !attempt.isDone; moves++) {
    const { say, square } = afterHint(afterHint(attempt)).feedback!;
    attempt = play(attempt, say === 'hintMark' ? 'flag' : 'reveal', square!);
    if (attempt.feedback?.tone === 'slip') break;
  }
  return attempt;
}
