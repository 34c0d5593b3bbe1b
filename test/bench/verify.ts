// Shows that checking a recording grows in step with its length, up to the limit.
import { writeRecording } from '../../src/model/mines/recording-text.js';
import { Minesweeper, verify } from '../../src/model/index.js';
import { median } from './median.js';

const ACTIONS = [2_400, 24_000, 240_000];
const ROUNDS = 9;

/** One flag set and taken back over and over, on the largest board. */
function recordingOf(actions) {
  const options = { rows: 100, columns: 100, mines: 2000, start: 'fixed', game: 1, now: () => 0 };
  const game = new Minesweeper(options);
  for (let action = 0; action < actions; action++) game.toggleFlag(99, 99);
  return writeRecording(game.save());
}

function milliseconds(recording) {
  const start = performance.now();
  verify(recording);
  return performance.now() - start;
}

const recordings = ACTIONS.map(recordingOf);
const rounds = Array.from({ length: ROUNDS }, () => recordings.map(milliseconds));
const overRounds = (figure) => +median(rounds.map(figure)).toPrecision(3);

console.log('Checking a recording. Target: at most 12 times the time for 10 times the actions.');
console.table(
  ACTIONS.map((actions, index) => ({
    actions,
    characters: recordings[index].length,
    'median ms': overRounds((round) => round[index]),
    'for 10 × the actions': index ? overRounds((round) => round[index] / round[index - 1]) : '',
  })),
);
