/*
 * There are too many layouts to list, so they are counted. The cheap rules settle what they can.
 * The undecided squares next to a number are the frontier, whose layouts are counted part by part.
 * Those counts are then combined with the ways to lay the remaining mines away from the numbers.
 */
import { finish, once, type Work } from '../work.js';
import { checkPosition } from './check-position.js';
import { layFrontier, type Frontier } from './frontier.js';
import { MINE, SAFE, type Knowledge } from './knowledge.js';
import { logSum, NEVER, sumBackward } from './paths.js';
import { refuse } from './problems.js';
import { seenOn } from './sources.js';

/** From the weights of the layouts with and without a mine. Only certainty gives 0 or 1. */
function chanceOf(mined: number, clear: number): number {
  if (mined === NEVER) return 0;
  if (clear === NEVER) return 1;
  const chance = 1 / (1 + Math.exp(clear - mined));
  return Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
}

/**
 * The frontier, with the weight of each count of mines that it may hold as `end.after`. The mines
 * that it leaves over lie inland, where no number sees them, in (inland choose leftOver) ways. Only
 * ratios matter, so the first count that fits weighs 1.
 */
export function* weighFrontier(knowledge: Knowledge): Work<Frontier & { inlandChance: number }> {
  const { effort, minesLeft, unknownLeft, hasTotal } = knowledge;
  const frontier = yield* layFrontier(yield* knowledge.clues(), effort);
  if (!frontier) throw refuse('noLayoutFits');
  const { index, end } = frontier;
  const inland = unknownLeft - index.size;
  let ways = 0;
  let inlandMined = hasTotal ? NEVER : 0;
  let inlandClear = inlandMined;
  let fits = !hasTotal;
  end.after = end.before.map((before, extra) => {
    if (!hasTotal) return 0;
    const leftOver = minesLeft - end.least - extra;
    if (leftOver < 0 || leftOver > inland) return NEVER;
    const weight = ways;
    fits ||= before > NEVER;
    inlandMined = logSum(inlandMined, before + weight + Math.log(leftOver));
    inlandClear = logSum(inlandClear, before + weight + Math.log(inland - leftOver));
    ways += Math.log(leftOver / (inland - leftOver + 1));
    return weight;
  });
  if (!fits) throw refuse('noLayoutFits');
  return { ...frontier, inlandChance: chanceOf(inlandMined, inlandClear) };
}

/**
 * The share of all fitting layouts that has a mine on each square. Without a total, only the
 * certain ones, 0 and 1, mean anything.
 */
export function* countChances(knowledge: Knowledge): Work<Float64Array> {
  const { known, effort } = knowledge;
  const { parts, chain, inlandChance } = yield* weighFrontier(knowledge);
  yield* sumBackward(chain, effort);

  const chances = new Float64Array(known.length).fill(inlandChance);
  known.forEach((state, square) => {
    if (state) chances[square] = +(state === MINE);
  });
  for (const { links, decides, end, totals } of parts) {
    end.after = totals.map(({ traffic }) => traffic);
    yield* sumBackward(links, effort);
    let weights = [NEVER, NEVER];
    for (let place = 0; place < links.length; place++) {
      const { mines, traffic } = links[place];
      weights[mines] = logSum(weights[mines], traffic);
      if (effort.spend(2)) yield effort.progress;
      if (decides[place] === decides[place + 1]) continue;
      chances[decides[place]] = chanceOf(weights[1], weights[0]);
      weights = [NEVER, NEVER];
    }
  }
  return chances;
}

/** The exact chance of a mine on each square of `state.board`, by flat index. */
export function* mineChances(board: readonly string[], mines?: number): Work<Float64Array> {
  const knowledge = yield* seenOn(board, mines);
  yield* knowledge.deduce(SAFE);
  return yield* countChances(knowledge);
}

export type Chances = () => Work<Float64Array>;

/** The chances of one position, counted when they are first asked for, and then passed on. */
export function chancesOnce(board: readonly string[], mines?: number): Chances {
  return once(mineChances(board, mines));
}

/**
 * The exact chance of a mine on each square, from `state.board` and the mine total. Flags count
 * as covered; `*` counts as a known mine.
 */
export function probabilities(board: readonly string[], mines: number): number[][] {
  checkPosition(board, mines);
  const chances = finish(mineChances(board, mines));
  return board.map(({ length }, row) => [...chances.subarray(row * length, (row + 1) * length)]);
}
