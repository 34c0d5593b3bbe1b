// Times the solver against `sgt-mines`, and plays Expert by its hints. All times are CPU time.
import { cpus } from 'node:os';
import { Grid } from '../../src/model/board/grid.js';
import { dailyMines } from '../../src/model/solver/daily.js';
import { hint, nextStep } from '../../src/model/solver/hint.js';
import { noGuessMines } from '../../src/model/solver/no-guess.js';
import { mineChances } from '../../src/model/solver/probabilities.js';
import { advise } from '../../src/model/solver/teaching/advice.js';
import { judge } from '../../src/model/solver/verdict.js';
import { finish } from '../../src/model/work.js';
import { begin, follow, playOut } from '../model/solver/bot.js';
import { firstSquare, looks } from '../model/solver/looks.js';
import { webPosition } from '../model/solver/positions.js';
import { peerMs } from './peer.js';
import { printStretches, rounded, spread, timed } from './timing.js';

const EXPERT = new Grid(16, 30);
const LARGEST = new Grid(100, 100);

function generation() {
  const startUp = peerMs('4x4n1', 1);
  if (startUp === null) console.log('sgt-mines (Debian: sgt-puzzles) is MISSING: no comparison.');
  const [speed, appearance] = [{}, {}];
  for (const [grid, mines, games, peerGames] of [
    [EXPERT, 99, 5000, 500],
    [EXPERT, 170, 1000, 60],
    [LARGEST, 2000, 200, 20],
  ]) {
    const name = `${grid.columns}x${grid.rows}n${mines}`;
    const times = [];
    let failures = 0;
    for (let game = 1; game <= games; game++) {
      try {
        times.push(timed(() => finish(noGuessMines(grid, mines, game, firstSquare(grid, game)))));
      } catch (error) {
        if (error.key !== 'tooDense') throw error;
        failures++;
      }
    }
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    speed[name] = {
      games,
      failures,
      'mean ms': rounded(mean),
      'worst ms': spread(times)['worst ms'],
    };
    if (startUp !== null) {
      const peer = (peerMs(name, peerGames) - startUp) / peerGames;
      Object.assign(speed[name], { 'peer ms': rounded(peer), ratio: rounded(mean / peer, 3) });
    }
    if (failures) continue;
    const ratios = Object.entries(looks(grid, mines, games));
    appearance[name] = Object.fromEntries(ratios.map(([key, ratio]) => [key, rounded(ratio)]));
  }
  console.log('No-guess boards');
  console.table(speed);
  console.log('No-guess boards over ordinary ones');
  console.table(appearance);
}

/** One click at a time, so that every position of a game is met. */
function chances() {
  const times = [];
  for (let game = 1; game <= 1000; game++) {
    const field = begin(EXPERT, 99, game, EXPERT.centre);
    while (!field.won && !field.lost) {
      const board = field.board();
      let risks;
      times.push(timed(() => (risks = finish(mineChances(board, 99)))));
      const safest = risks.reduce(
        (best, risk, square) => (field.isOpen(square) || risk >= risks[best] ? best : square),
        -1,
      );
      field.play('reveal', safest);
    }
  }
  console.log('Exact chances in every position of 1000 Expert games');
  console.table([spread(times)]);
}

function winRate() {
  const games = 10_000;
  const first = EXPERT.square({ row: 3, column: 3 });
  let wins = 0;
  for (let game = 1; game <= games; game++) {
    const { won } = playOut(begin(EXPERT, 99, game, first), 99, hint);
    wins += won;
    if (game > 50) continue;
    const field = begin(EXPERT, 99, game, first);
    while (!field.won && !field.lost) follow(field, hint(field.board(), 99));
    if (field.won !== won) throw new Error(`Game ${game} ends otherwise hint by hint.`);
  }
  const rate = wins / games;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games);
  console.log('A bot that follows the hints. Expert, safe start that opens an area at (3, 3)');
  console.table([{ games, wins, '%': rounded(100 * rate), '± (95%)': rounded(100 * margin) }]);
}

function slices() {
  const stuck = [];
  for (let game = 1; game <= 5; game++) {
    playOut(begin(LARGEST, 2400, game, LARGEST.centre), 2400, (board) => {
      stuck.push(board);
      return finish(nextStep(board, 2400));
    });
  }
  const days = Array.from({ length: 20 }, (_, index) => index + 10);
  const hit = (board) => board.join('').indexOf('.');
  const kinds = {
    'no-guess 100x100n2000': [days, (game) => noGuessMines(LARGEST, 2000, game, 0)],
    'refusing 30x30n450': [[1], (game) => noGuessMines(new Grid(30, 30), 450, game, 0)],
    'refusing 100x100n5000': [[1], (game) => noGuessMines(LARGEST, 5000, game, 0)],
    'daily Expert': [days, (day) => dailyMines('expert', `2027-01-${day}`)],
    'chances 100x100n2400': [stuck, (board) => mineChances(board, 2400)],
    'hint 100x100n2400': [stuck, (board) => advise({ board, mines: 2400, near: 0 })],
    'verdict 100x100n2400': [stuck, (board) => judge({ board, mines: 2400 }, hit(board))],
    'chances past the limit': [[webPosition(100)], ({ board, mines }) => mineChances(board, mines)],
  };
  printStretches(kinds);
}

const PARTS = { generation, chances, 'win-rate': winRate, slices };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const name of chosen) PARTS[name]();
