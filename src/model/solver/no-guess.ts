/*
 * Deals an ordinary board and plays it with the two cheap rules. Where they get stuck, one mine
 * that stands in the way moves to a safe square drawn evenly from the whole board, so mines drift
 * in no direction, and play goes on with all that it knew. A move may spoil an earlier deduction,
 * so the board is played afresh until one whole game needs no repair. That game is the proof.
 */
import type { Grid, Square } from '../board/grid.js';
import { firstArea, scatter } from '../board/scatter.js';
import { seededRandom, type Random } from '../random.js';
import type { Work } from '../work.js';
import { Effort } from './effort.js';
import { MINE, OPEN, type Knowledge, type Means } from './knowledge.js';
import { openedAt } from './sources.js';

// A mine spoils nothing on a square that play has not reached, but favouring those squares pushes
// mines outwards. So only a board that has resisted many rounds draws again to find one.
const EVEN_ROUNDS = 200;
const REDRAWS = 8;

/** Grows more slowly than the board, so that a refusal comes soon on a large one too. */
export function mostDealingSteps({ squares }: Grid): number {
  return 5_000_000 + 100_000 * Math.sqrt(squares);
}

/** A mine next to a stuck number or, where no number is left, in the wall that shuts play in. */
function* obstacle(knowledge: Knowledge, mines: Uint8Array, random: Random): Work<Square> {
  const { effort, grid, known, stuck } = knowledge;
  while (stuck.length) {
    const place = random(stuck.length);
    const clue = knowledge.clue(stuck[place]);
    if (clue) return clue.squares.filter((square) => mines[square])[random(clue.mines)];
    stuck[place] = stuck.at(-1)!;
    stuck.pop();
    if (effort.spend(2)) yield effort.progress;
  }
  for (;;) {
    const square = random(grid.squares);
    if (known[square] === MINE && grid.neighbours(square).some((at) => !known[at])) return square;
    if (effort.spend(4)) yield effort.progress;
  }
}

/** Lays or lifts a mine under a game in play. A known square stays known, as what it now is. */
function flip(square: Square, mines: Uint8Array, knowledge: Knowledge): void {
  const change = mines[square] ? -1 : 1;
  mines[square] += change;
  if (knowledge.known[square]) return knowledge.settle(square, mines[square] ? MINE : OPEN);
  knowledge.minesLeft += change;
  knowledge.grid.forEachNeighbour(square, (neighbour) => knowledge.raise(neighbour, change));
}

/** Mines among which `first` opens an area, from which logic alone wins. */
export function noGuessMines(
  grid: Grid,
  mines: number,
  game: number,
  first: Square,
): Work<Uint8Array> {
  const random = seededRandom(grid.rows, grid.columns, mines, game, first);
  return winnableMines(
    { grid, mines, first },
    random,
    new Effort(mostDealingSteps(grid), 'tooDense'),
  );
}

export function* winnableMines(
  { grid, mines: mineCount, first }: { grid: Grid; mines: number; first: Square },
  random: Random,
  effort: Effort,
  means?: Means,
): Work<Uint8Array> {
  const spared = firstArea(grid, mineCount, first);
  if (spared.length === 1) effort.giveUp();
  let mines = scatter(grid, mineCount, random, spared);
  for (let round = 0; ; round++) {
    yield effort.progress;
    const knowledge = yield* openedAt(grid, mines, first, effort);
    let repairs = 0;
    for (; repairs < grid.squares; repairs++) {
      yield* knowledge.deduce(OPEN, means);
      if (!knowledge.minesLeft || knowledge.minesLeft === knowledge.unknownLeft) break;
      const from = yield* obstacle(knowledge, mines, random);
      let to = from;
      let redraws = round < EVEN_ROUNDS ? 0 : REDRAWS;
      while (mines[to] || spared.includes(to) || (knowledge.known[to] && redraws--)) {
        to = random(grid.squares);
        if (effort.spend(2)) yield effort.progress;
      }
      flip(from, mines, knowledge);
      flip(to, mines, knowledge);
    }
    if (!repairs) return mines;
    // On a tiny, crowded board the repairs can go round in a circle.
    if (repairs === grid.squares) mines = scatter(grid, mineCount, random, spared);
  }
}
