// npm run bench logic [boards [level…]]: times graded boards in CPU time, and grades them anew.
import { cpus } from 'node:os';
import { Minesweeper } from '../../src/model/index.js';
import { LEVELS } from '../../src/model/board/levels.js';
import { finish } from '../../src/model/work.js';
import { gradeOf, stepsOf } from '../model/solver/grader.js';
import { firstSquare } from '../model/solver/looks.js';
import { playByHints } from '../model/solver/players.js';
import { countArgument } from './count.js';
import { peerMs } from './peer.js';
import { rounded, spread, timed } from './timing.js';

const BOARDS = countArgument(1000);
const PEER_BOARDS = 500;
const HARDEST_MEANS = { medium: 'pair', hard: 'deep' };

/** Games that are laid but not begun, from first squares all over the board. */
function deal(options) {
  const boards = [];
  for (let number = 1; number <= BOARDS; number++) {
    const game = new Minesweeper({ ...options, game: number });
    const first = firstSquare(game.grid, number);
    try {
      boards.push({ game, first, ms: timed(() => finish(game.lay(first))) });
    } catch (error) {
      if (error.code !== 'limit') throw error;
    }
  }
  return boards;
}

function shareOnBorder(boards) {
  const count = (text) => text.replaceAll('.', '').length;
  let [all, inner] = [0, 0];
  for (const { layout } of boards.map(({ game }) => game)) {
    all += count(layout.join(''));
    for (const row of layout.slice(1, -1)) inner += count(row.slice(1, -1));
  }
  return 1 - inner / all;
}

/** The percentage of steps in each quarter of the game. */
function quarters(steps) {
  const counts = [0, 0, 0, 0];
  for (const { share } of steps) counts[Math.floor(4 * share)]++;
  return counts.map((count) => Math.round((100 * count) / steps.length)).join(' ');
}

function grading(boards, logic) {
  const plays = boards.map(({ game, first }) => stepsOf(game.layout, first));
  const confirmed = plays.filter((play) => gradeOf(play, boards[0].game.grid.squares) === logic);
  if (confirmed.length < BOARDS) process.exitCode = 1;
  const hardest = plays
    .flatMap(({ steps }) => steps)
    .filter(({ means }) => means === HARDEST_MEANS[logic]);
  return {
    confirmed: confirmed.length,
    ...(hardest.length && {
      'hardest steps': rounded(hardest.length / plays.length, 1),
      '% by quarter': quarters(hardest),
    }),
  };
}

function teaching(boards) {
  const taught = boards.flatMap(({ game, first }) =>
    playByHints(game, first, { skipsPairs: true }),
  );
  const count = (argument) => taught.filter((each) => each === argument).length;
  return {
    won: boards.filter(({ game }) => game.status === 'won').length,
    suppositions: count('suppose'),
    sums: count('sum'),
    unexplained: count('group') + count('total'),
  };
}

const levels = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(LEVELS);
if (!levels.every((level) => Object.hasOwn(LEVELS, level))) {
  console.error(`Choose from: ${Object.keys(LEVELS).join(', ')}.`);
  process.exit(1);
}
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
const startUp = peerMs('4x4n1', 1);
const peer = startUp === null ? null : (peerMs('30x16n99', PEER_BOARDS) - startUp) / PEER_BOARDS;
if (peer === null) console.log('sgt-mines (Debian: sgt-puzzles) is MISSING: no comparison.');
else console.log(`An Expert board of sgt-mines takes ${rounded(peer)} ms.`);

for (const level of levels) {
  const usualShare = shareOnBorder(deal({ level, start: 'safe' }));
  const [speed, grades] = [{}, {}];
  let hints;
  for (const logic of ['any', 'easy', 'medium', 'hard']) {
    const boards = deal({ level, logic, start: 'no-guess' });
    speed[logic] = spread(boards.map(({ ms }) => ms));
    if (peer && level === 'expert')
      speed[logic]['median ÷ peer'] = rounded(speed[logic]['median ms'] / peer);
    grades[logic] = {
      'border ÷ safe start': rounded(shareOnBorder(boards) / usualShare),
      ...(logic !== 'any' && grading(boards, logic)),
    };
    if (logic === 'hard') hints = teaching(boards);
  }
  console.log(`\n${level}: ${BOARDS} boards of each logic`);
  console.table(speed);
  console.table(grades);
  console.table({ 'Hint on hard boards': hints });
}
