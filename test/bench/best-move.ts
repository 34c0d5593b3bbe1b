// npm run bench best-move [games [first game]]: plays Expert by `bestMove` and by `hint`.
import { cpus } from 'node:os';
import { bestMove, hint } from '../../src/model/index.js';
import { Grid } from '../../src/model/board/grid.js';
import { chooseMove } from '../../src/model/solver/best-move/best-move.js';
import { asHint, begin, playOut } from '../model/solver/bot.js';
import { printStretches, rounded, timed } from './timing.js';

const EXPERT = new Grid(16, 30);
const LARGEST = new Grid(100, 100);
const FIRST = EXPERT.square({ row: 3, column: 3 });
const BOTS = { hint, bestMove: (board, mines) => asHint(bestMove(board, mines)) };

/** The mean of some results in per cent, and its margin at 95% confidence. */
function percentage(results) {
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const rate = mean(results);
  const variance = mean(results.map((result) => (result - rate) ** 2));
  return {
    '%': rounded(100 * rate),
    '± (95%)': rounded(196 * Math.sqrt(variance / results.length)),
  };
}

function winRates(games, firstGame) {
  const won = { hint: [], bestMove: [] };
  const ms = { hint: 0, bestMove: 0 };
  for (let played = 0; played < games; played++) {
    for (const [name, advise] of Object.entries(BOTS)) {
      const field = begin(EXPERT, 99, firstGame + played, FIRST);
      ms[name] += timed(() => playOut(field, 99, advise));
      won[name].push(Number(field.won));
    }
    if (played % 5000 === 4999) console.log(`${played + 1} games played`);
  }
  const row = (name) => ({
    wins: won[name].filter(Boolean).length,
    ...percentage(won[name]),
    'ms a game': rounded(ms[name] / games),
    '÷ hint': rounded(ms[name] / ms.hint),
  });
  const gain = percentage(won.bestMove.map((result, game) => result - won.hint[game]));
  console.log(`Expert games ${firstGame} to ${firstGame + games - 1}, opened at (3, 3)`);
  console.table({ hint: row('hint'), bestMove: row('bestMove'), gain });
}

/** The positions of some games in which the cheap rules find no safe square, and their work. */
function choices(grid, mines, games) {
  const boards = [];
  for (let game = 1; game <= games; game++) {
    playOut(begin(grid, mines, game, grid.centre), mines, (board) => {
      boards.push(board);
      return BOTS.bestMove(board, mines);
    });
  }
  return [boards, (board) => chooseMove(board, mines)];
}

const [games = 50_000, firstGame = 7_000_001] = process.argv.slice(2).map(Number);
if (![games, firstGame].every((number) => Number.isInteger(number) && number > 0)) {
  console.error('Give the count of games and the number of the first as whole numbers above 0.');
  process.exit(1);
}
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
winRates(games, firstGame);
printStretches({ Expert: choices(EXPERT, 99, 100), '100x100n2200': choices(LARGEST, 2200, 10) });
