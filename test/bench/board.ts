// Shows that laying and flooding a board grow in step with its squares.
import { Grid } from '../../src/model/board/grid.js';
import { Minesweeper } from '../../src/model/mines/minesweeper.js';
import { numberedMines } from '../../src/model/board/scatter.js';
import { median } from './median.js';

const SIDES = [32, 100, 316, 1000];
const SQUARES_IN_A_ROUND = 2_000_000;
const ROUNDS = 15;

/** Each gives the work to be timed; what it does before that is not. */
const JOBS = {
  lay: (side) => () => {
    const grid = new Grid(side, side);
    grid.countAround(numberedMines(grid, Math.round(grid.squares / 5), 1, grid.centre));
  },
  flood: (side) => {
    const game = new Minesweeper({ rows: side, columns: side, mines: 1, start: 'fixed', game: 1 });
    return () => game.reveal(side >> 1, side >> 1);
  },
  'new game to first click': (side) => () => {
    const options = { rows: side, columns: side, mines: Math.round(side ** 2 / 5), game: 1 };
    new Minesweeper(options).reveal(0, 0);
  },
};

function milliseconds(job, side) {
  const works = Array.from({ length: Math.ceil(SQUARES_IN_A_ROUND / side ** 2) }, () => job(side));
  const start = performance.now();
  for (const work of works) work();
  return (performance.now() - start) / works.length;
}

/** Sizes are compared within a round, so that a drift in the machine's speed cancels out. */
function growth(rounds, index) {
  const squares = (SIDES[index] / SIDES[index - 1]) ** 2;
  return median(rounds.map((round) => (10 * round[index]) / round[index - 1] / squares));
}

console.log('Growth with the board. Target: at most 12 times the time for 10 times the squares.');
for (const [name, job] of Object.entries(JOBS)) {
  const rounds = Array.from({ length: ROUNDS }, () => SIDES.map((side) => milliseconds(job, side)));
  console.log(name);
  console.table(
    SIDES.map((side, index) => ({
      board: `${side} × ${side}`,
      'median ms': +median(rounds.map((round) => round[index])).toPrecision(3),
      'for 10 × the squares': index ? +growth(rounds, index).toFixed(1) : '',
    })),
  );
}
