import type { Square } from '../../board/grid.js';
import { gridOf, minesOf, type Layout } from '../../board/layout.js';
import { partsOf } from '../../board/three-bv.js';

/** A list for each square: that of `square` is `items` from `starts[square]` to the next start. */
export interface Lists {
  starts: Int32Array;
  items: Int32Array;
}

/** A board as the search sees it. Its nodes are the numbers, and the first square of each opening. */
export interface ChordGraph {
  numbers: Square[];
  openings: Square[];
  /** The nodes that open each other: numbers that are adjacent, and an opening and its border. */
  links: Lists;
  /** The squares with a price that a number is, or has beside it. */
  touches: Lists;
  /** What it costs that some chord touches a square: 1 for a mine's flag, −1 for a dig saved. */
  prices: Int8Array;
}

type Pairs = (add: (square: Square, item: Square) => void) => void;

function listsOf(squares: number, pairs: Pairs): Lists {
  const starts = new Int32Array(squares + 1);
  pairs((square) => starts[square]++);
  for (let square = 0; square < squares; square++) starts[square + 1] += starts[square];
  const items = new Int32Array(starts[squares]);
  pairs((square, item) => (items[--starts[square]] = item));
  return { starts, items };
}

export function chordGraph(layout: Layout): ChordGraph {
  const grid = gridOf(layout);
  const mines = minesOf(layout);
  const parts = partsOf(layout);
  const around = grid.countAround(mines);
  const numbers: Square[] = [];
  const openings: Square[] = [];
  const prices = new Int8Array(mines);
  parts.forEach((part, square) => {
    if (mines[square]) return;
    if (around[square]) numbers.push(square);
    if (part !== square) return;
    if (around[square]) prices[square] = -1;
    else openings.push(square);
  });
  const links = listsOf(grid.squares, (add) => {
    for (const number of numbers) {
      const bordered: Square[] = [];
      grid.forEachNeighbour(number, (near) => {
        if (mines[near]) return;
        if (around[near]) return add(number, near);
        if (bordered.includes(parts[near])) return;
        bordered.push(parts[near]);
        add(number, parts[near]);
        add(parts[near], number);
      });
    }
  });
  const touches = listsOf(grid.squares, (add) => {
    for (const number of numbers) {
      if (prices[number]) add(number, number);
      grid.forEachNeighbour(number, (near) => prices[near] && add(number, near));
    }
  });
  return { numbers, openings, links, touches, prices };
}
