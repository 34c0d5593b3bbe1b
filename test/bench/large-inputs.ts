// For longest-task.js. Each input comes at a usual size, at ten times that, and at its worst.
import { writeRawvf } from '../../src/model/formats/replays/write-rawvf.js';
import { Minesweeper } from '../../src/model/index.js';
import { writeLink } from '../../src/model/mines/link.js';
import { writeRecording } from '../../src/model/mines/recording-text.js';
import { recordedGame } from '../../src/model/mines/verify.js';
import { loneNumbers } from '../model/mines/lone-numbers.js';

const SIZES = [
  { rows: 16, columns: 30, mines: 99 },
  { rows: 60, columns: 80, mines: 990 },
  { rows: 100, columns: 100, mines: 2000 },
];
const fixed = (size) => new Minesweeper({ ...size, start: 'fixed', game: 1 });
const BOARDS = SIZES.map(fixed);
const links = BOARDS.map(({ setup }) => writeLink(setup));

/** A wrong flag on Expert, set and taken back over and over. */
function recordingOf(actions) {
  const game = fixed(SIZES[0]);
  const safe = game.layout.join('').indexOf('.');
  for (let action = 0; action < actions; action++) game.play('flag', safe);
  return writeRecording(game.save());
}

const rawvfOf = (recording) => writeRawvf(recordedGame(recording).recording);
const listOf = (length, item) => Array.from({ length }, (_, at) => item(at));
const each = (name, values) => values.map((value) => ({ [name]: value }));
const inAll = (names, length) =>
  Object.fromEntries(names.split(' ').map((name) => [name, '%41 '.repeat(length / 4)]));
const LENGTHS = [20, 200, 1_000_000];
const web = (side) =>
  listOf(side, (row) => (row % 2 ? '.2'.repeat(side >> 1) + '.' : '.'.repeat(side)));

export const GAMES = {
  'no attribute': [{}],
  'rows, columns, mines': SIZES,
  logic: SIZES.map((size) => ({ ...size, logic: 'hard' })),
  'layout, position': BOARDS.map(({ layout }) => ({
    layout: layout.join(' '),
    position: layout.join(' ').replaceAll('X', 'F'),
  })),
  challenge: each('challenge', links),
  date: [{ date: '2027-01-31', level: 'expert' }],
  'recording, long': each('recording', [300, 3000, 450_000].map(recordingOf)),
  'recording, fair': each('recording', [3, 30, 64].map(loneNumbers)),
  hide: each(
    'hide',
    [3, 30, 8000].map((words) => 'nope '.repeat(words)),
  ),
  messages: each(
    'messages',
    [30, 300, 10_000].map((keys) => ({ ...listOf(keys, () => 'Text') })),
  ),
  'all others, as nonsense': LENGTHS.map((length) =>
    inAll(
      'level game lives start guesses date theme lang shareUrl puzzleUrl storageKey saveKey',
      length,
    ),
  ),
};

export const PUZZLES = {
  'puzzle: position': each('position', [9, 29, 99].map(web)),
  'puzzle: 1, 10 and 30 diagrams': [1, 10, 30].map((count) =>
    listOf(count, () => ({ readonly: true, position: web(13) })),
  ),
};

export const PASTES = {
  'paste: link': links.map((link) => `#${link}`),
  'paste: grid': BOARDS.map(({ layout }) => layout.join('\n')),
  'paste: rows past the limit': [1000, 10_000, 1_666_666].map((rows) => 'X.\n'.repeat(rows)),
  'paste: RAWVF, long': [300, 3000, 110_000].map(recordingOf).map(rawvfOf),
  'paste: RAWVF, fair': [3, 30, 64].map(loneNumbers).map(rawvfOf),
};
