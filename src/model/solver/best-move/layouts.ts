import type { Grid, Square } from '../../board/grid.js';
import type { Work } from '../../work.js';
import type { Effort } from '../effort.js';
import type { Region } from './survey.js';

/** What a square shows in a layout that has a mine on it. */
export const MINED = 9;

/** Dead ends are paid for too, at up to this many moves for each layout allowed. */
const MOVES_PER_LAYOUT = 40;

/** Every layout of a region as a list of its mines, by backtracking. Null if there are too many. */
export function* listLayouts(
  region: Region,
  most: number,
  effort: Effort,
): Work<Square[][] | null> {
  const demands = [...region.demands, region].map(({ squares, mines }) => ({
    squares,
    // How many of its squares are yet to be made safe, and to be made mines.
    left: [squares.length - mines, mines],
  }));
  const order = [...new Set(demands.flatMap(({ squares }) => squares))];
  const touched = order.map((square) =>
    demands.filter(({ squares }) => squares.includes(square)).map(({ left }) => left),
  );
  const layouts: Square[][] = [];
  const tried = order.map(() => -1);
  for (let place = 0, moves = 0; place >= 0; moves++) {
    if (layouts.length > most || moves > most * MOVES_PER_LAYOUT) return null;
    if (effort.spend(1)) yield effort.progress;
    if (place === order.length) {
      layouts.push(order.filter((_, at) => tried[at]));
      place--;
      continue;
    }
    let mines = tried[place];
    if (mines >= 0) for (const left of touched[place]) left[mines]++;
    do mines++;
    while (mines < 2 && touched[place].some((left) => !left[mines]));
    if (mines > 1) tried[place--] = -1;
    else {
      for (const left of touched[place]) left[mines]--;
      tried[place++] = mines;
    }
  }
  return layouts;
}

/** For each square and layout, how many of the layout's mines touch the square, or `MINED`. */
export function* numbersShown(
  grid: Grid,
  squares: Square[],
  layouts: Square[][],
  effort: Effort,
): Work<Uint8Array[]> {
  const shown = new Map(squares.map((square) => [square, new Uint8Array(layouts.length)]));
  const around = new Map(
    squares.map((square) => [
      square,
      grid.neighbours(square).flatMap((near) => shown.get(near) ?? []),
    ]),
  );
  for (const [layout, mines] of layouts.entries()) {
    for (const mine of mines) for (const numbers of around.get(mine)!) numbers[layout]++;
    for (const mine of mines) shown.get(mine)![layout] = MINED;
    if (effort.spend(1 + mines.length)) yield effort.progress;
  }
  return [...shown.values()];
}
