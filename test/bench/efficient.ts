// npm run bench efficient: the clicks and the time of `efficientPlay`.
import { efficientPlay, Minesweeper, threeBV } from '../../src/model/index.js';
import { Grid } from '../../src/model/board/grid.js';
import { layoutOf } from '../../src/model/board/layout.js';
import { numberedMines } from '../../src/model/board/scatter.js';
import { efficientClicks } from '../../src/model/solver/efficient/efficient-play.js';
import { fewestClicks } from '../model/solver/fewest-clicks.js';
import { printStretches, rounded, timed } from './timing.js';

const METHODS = { reveal: 'reveal', flag: 'toggleFlag', chord: 'chord' };

function boardsOf(count, rows, columns, mines) {
  const grid = new Grid(rows, columns);
  return Array.from({ length: count }, (_, index) =>
    layoutOf(grid, numberedMines(grid, mines, index + 1)),
  );
}

function checkedClicks(layout) {
  const game = new Minesweeper({ layout });
  const clicks = efficientPlay(layout);
  for (const { action, row, column } of clicks) game[METHODS[action]](row, column);
  if (game.state.status !== 'won') throw new Error(`No win on ${layout.join(' ')}`);
  return clicks.length;
}

const sum = (boards, measure) => boards.reduce((total, layout) => total + measure(layout), 0);
const msEach = (boards, measure) => timed(() => boards.forEach(measure)) / boards.length;

const expert = boardsOf(100, 16, 30, 99);
console.log('Expert games 1 to 100 with a fixed start, each played to its win');
console.table({
  threeBV: { clicks: sum(expert, threeBV), ms: rounded(msEach(expert, threeBV)) },
  efficientPlay: { clicks: sum(expert, checkedClicks), ms: rounded(msEach(expert, efficientPlay)) },
});

const small = [3, 4, 5, 6].flatMap((mines) => boardsOf(25, 4, 5, mines));
const equal = small.filter((layout) => checkedClicks(layout) === fewestClicks(layout));
console.log(`On 4 × 5, it equals an exhaustive search on ${equal.length} of ${small.length}.`);

console.log('Growth with the board, in µs for a square');
const growth = {};
for (const side of [32, 100, 316, 1000]) {
  growth[`${side} × ${side}`] = Object.fromEntries(
    [5, 20].map((share) => {
      const boards = boardsOf(1, side, side, Math.round((side * side * share) / 100));
      return [`${share} % mines`, rounded((1000 * msEach(boards, efficientPlay)) / side ** 2)];
    }),
  );
}
console.table(growth);

printStretches({
  Expert: [expert.slice(0, 10), efficientClicks],
  '100 × 100': [boardsOf(1, 100, 100, 2000), efficientClicks],
});
