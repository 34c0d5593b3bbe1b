import { Minesweeper } from '../../../src/model/index.js';
import { writeRecording } from '../../../src/model/mines/recording-text.js';

/**
 * The recording of a fair game on 16 × 16 that opens so many lone numbers, up to 64. They link up
 * into a web, so each guess is harder to judge than the last.
 */
export function loneNumbers(count) {
  const isMine = (row, column) => row % 2 === 0 && (row + column) % 4 === 0;
  const layout = Array.from({ length: 16 }, (_, row) =>
    Array.from({ length: 16 }, (_, column) => (isMine(row, column) ? 'X' : '.')).join(''),
  );
  const game = new Minesweeper({ layout });
  for (let at = 0; at < count; at++) game.reveal(2 * (at >> 3) + 1, 2 * (at % 8) + 1);
  return writeRecording({ ...game.save(), start: 'safe-square', guesses: 'fair', first: 17 });
}
