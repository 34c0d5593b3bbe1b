import { layoutOf } from '../../../src/model/board/layout.js';
import { numberedMines } from '../../../src/model/board/scatter.js';
import { threeBV } from '../../../src/model/board/three-bv.js';
import { noGuessMines } from '../../../src/model/solver/no-guess.js';
import { finish } from '../../../src/model/work.js';

/** A first square for each game, spread over the whole board. */
export function firstSquare(grid, game) {
  return (game * 7919) % grid.squares;
}

function measure(grid, mineCount, games, lay) {
  const sums = { threeBV: 0, walls: 0, corners: 0, touching: 0 };
  for (let game = 1; game <= games; game++) {
    const mines = lay(grid, mineCount, game, firstSquare(grid, game));
    sums.threeBV += threeBV(layoutOf(grid, mines));
    mines.forEach((mine, square) => {
      if (!mine) return;
      const neighbours = grid.neighbours(square);
      sums.walls += neighbours.length === 5;
      sums.corners += neighbours.length === 3;
      sums.touching += neighbours.filter((near) => mines[near]).length;
    });
  }
  return sums;
}

/** 3BV, mines on walls and in corners, and touching mines: no-guess boards over ordinary ones. */
export function looks(grid, mineCount, games) {
  const ordinary = measure(grid, mineCount, games, numberedMines);
  const noGuess = measure(grid, mineCount, games, (...board) => finish(noGuessMines(...board)));
  return Object.fromEntries(Object.keys(noGuess).map((key) => [key, noGuess[key] / ordinary[key]]));
}
