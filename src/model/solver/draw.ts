/*
 * Draws one layout evenly from all that fit a position. The frontier's graphs hold the weight of
 * the paths into each junction, so a walk back from the end that takes each link by its share of
 * that weight gives every path, and so every layout, the same chance.
 */
import { scatter } from '../board/scatter.js';
import type { Random } from '../random.js';
import type { Work } from '../work.js';
import { MINE, SAFE } from './knowledge.js';
import { logSum, NEVER, type Junction, type Link } from './paths.js';
import { weighFrontier } from './probabilities.js';
import { seenOn } from './sources.js';

const HALF = 2 ** 26;

/** The index of one of the weights, which are logarithms, drawn by its share of their sum. */
export function drawWeighted(weights: number[], random: Random): number {
  const sum = weights.reduce(logSum, NEVER);
  let left = (random(HALF) + random(HALF) / HALF) / HALF;
  const drawn = weights.findIndex((weight) => (left -= Math.exp(weight - sum)) < 0);
  // Rounding may leave the shares a little short of 1.
  return drawn < 0 ? weights.findLastIndex((weight) => weight > NEVER) : drawn;
}

/** The places in `links` of one path to `end` that lays so many mines, the last link first. */
function drawPath(links: Link[], end: Junction, mines: number, random: Random): number[] {
  const into = new Map<Junction, number[]>();
  links.forEach(({ to }, place) => into.get(to)?.push(place) ?? into.set(to, [place]));
  const path: number[] = [];
  for (let places; (places = into.get(end));) {
    const weights = places.map((place) => {
      const { from, weight, mines: own } = links[place];
      return weight + (from.before[mines - own - from.least] ?? NEVER);
    });
    const drawn = places[drawWeighted(weights, random)];
    path.push(drawn);
    mines -= links[drawn].mines;
    end = links[drawn].from;
  }
  return path;
}

/** Refuses a position that no layout fits. */
export function* drawLayout(
  board: readonly string[],
  mineCount: number,
  random: Random,
): Work<Uint8Array> {
  const knowledge = yield* seenOn(board, mineCount);
  yield* knowledge.deduce(SAFE);
  const { grid, known, minesLeft } = knowledge;
  const { index, parts, chain, end } = yield* weighFrontier(knowledge);
  const totals = end.before.map((before, extra) => before + end.after[extra]);
  const onFrontier = end.least + drawWeighted(totals, random);

  const notInland = [...known.keys()].filter((square) => known[square] || index.has(square));
  const mines = scatter(grid, minesLeft - onFrontier, random, notInland);
  for (const square of notInland) mines[square] = +(known[square] === MINE);
  const shares = drawPath(chain, end, onFrontier, random).reverse();
  for (const [number, { links, decides, end }] of parts.entries()) {
    for (const place of drawPath(links, end, chain[shares[number]].mines, random)) {
      mines[decides[place]] = links[place].mines;
    }
    yield knowledge.effort.progress;
  }
  return mines;
}
