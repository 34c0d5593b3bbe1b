/*
 * Sums over all paths through a graph without cycles, kept apart by the mines laid on the way.
 *
 * Weights are held as logarithms: the layouts of a large board outnumber what a float can hold.
 * "No way at all" is then -Infinity, which no rounding makes or loses, so certainty is exact.
 */
import type { Work } from '../work.js';
import type { Effort } from './effort.js';

export const NEVER = -Infinity;

/** The logarithm of a sum, from the logarithms of its terms. */
export function logSum(a: number, b: number): number {
  const high = Math.max(a, b);
  const low = Math.min(a, b);
  return low === NEVER ? high : high + Math.log(1 + Math.exp(low - high));
}

/** Its lists have an entry for each count of mines from `least` to `most`. */
export interface Junction {
  least: number;
  most: number;
  /** The weight of the paths that lead here. */
  before: number[];
  /** The weight of the paths that lead on. Empty at a dead end. */
  after: number[];
}

export interface Link {
  from: Junction;
  to: Junction;
  mines: number;
  weight: number;
  /** The weight of all whole paths through this link, its own weight left out. */
  traffic: number;
}

export function origin(): Junction {
  return { least: 0, most: 0, before: [0], after: [] };
}

export function junction(): Junction {
  return { least: Infinity, most: 0, before: [], after: [] };
}

/** Every link into `from` must have been made already. */
export function link(from: Junction, to: Junction, mines: number, weight = 0): Link {
  to.least = Math.min(to.least, from.least + mines);
  to.most = Math.max(to.most, from.most + mines);
  return { from, to, mines, weight, traffic: NEVER };
}

function widen(weights: number[], { least, most }: Junction): void {
  while (weights.length <= most - least) weights.push(NEVER);
}

/** Fills in `before`, from the origin on. */
export function* sumForward(links: Link[], effort: Effort): Work<void> {
  for (const { from, to, mines, weight } of links) {
    const shift = from.least + mines - to.least;
    widen(to.before, to);
    for (let index = 0; index < from.before.length; index++) {
      to.before[index + shift] = logSum(to.before[index + shift], from.before[index] + weight);
    }
    if (effort.spend(4 + from.before.length)) yield effort.progress;
  }
}

/** Fills in `after` and `traffic`, given `after` at the end. */
export function* sumBackward(links: Link[], effort: Effort): Work<void> {
  for (let place = links.length; place--;) {
    const { from, to, mines, weight } = links[place];
    if (effort.spend(4 + 2 * from.before.length)) yield effort.progress;
    if (!to.after.length) continue;
    const shift = from.least + mines - to.least;
    let traffic = NEVER;
    widen(from.after, from);
    for (let index = 0; index < from.before.length; index++) {
      const onward = to.after[index + shift];
      from.after[index] = logSum(from.after[index], onward + weight);
      traffic = logSum(traffic, from.before[index] + onward);
    }
    links[place].traffic = traffic;
  }
}
