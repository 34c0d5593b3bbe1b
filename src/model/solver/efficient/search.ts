/*
 * A win is fixed by the set of numbers that are chorded. The search adds or removes one at a time,
 * and takes every change that costs nothing, and now and then one that costs a click.
 *
 * This is annealing, in short rounds. A round often improves one part of the board and spoils
 * another, so afterwards the best set so far takes over only the patches that cost it nothing.
 * All arithmetic is on whole numbers, and limits count steps, so every engine finds the same.
 */
import type { Grid, Square } from '../../board/grid.js';
import { seededRandom } from '../../random.js';
import type { Work } from '../../work.js';
import type { ChordGraph } from './chord-graph.js';
import { ChordSet } from './chord-set.js';

const SCALE = 1000;
/** For each sweep of a round, how often in `SCALE` it takes a change that costs a click. */
const HEATS = [50, 44, 38, 32, 26, 20, 15, 10, 0, 0];
const MOST_ROUNDS = 80;
/** Rounds × numbers. A larger board has fewer rounds, down to one. */
const EFFORT = 100_000;
const STEPS_PER_YIELD = 1024;

/** Changes that touch a common square belong to one patch. They are taken out of `differs`. */
function takePatch(first: Square, differs: Uint8Array, grid: Grid): Square[] {
  const patch: Square[] = [];
  const take = (square: Square): void => {
    if (differs[square]) patch.push(square);
    differs[square] = 0;
  };
  take(first);
  for (const square of patch) {
    grid.forEachNeighbour(square, (near) => {
      take(near);
      grid.forEachNeighbour(near, take);
    });
  }
  return patch;
}

function adoptIfNoWorse(best: ChordSet, patch: Square[]): void {
  let cost = 0;
  for (const number of patch) {
    cost += best.costOfToggle(number);
    best.toggle(number);
  }
  if (cost > 0) for (const number of patch) best.toggle(number);
}

/** 1 for each square to chord, and for the first square of each opening. */
export function* searchChords(graph: ChordGraph, grid: Grid): Work<Uint8Array> {
  const { numbers } = graph;
  const shaken = new ChordSet(graph);
  const best = new ChordSet(graph);
  const random = seededRandom();
  const rounds = Math.max(1, Math.min(MOST_ROUNDS, Math.floor(EFFORT / numbers.length)));
  for (let round = 0; round < rounds; round++) {
    for (const heat of HEATS) {
      for (let at = 0; at < numbers.length; at++) {
        const limit = random(SCALE) < heat ? 1 : 0;
        if (shaken.toggleCostsAtMost(numbers[at], limit)) shaken.toggle(numbers[at]);
        if (!(at % STEPS_PER_YIELD)) yield round / rounds;
      }
    }
    const differs = best.isMember.map((isMember, square) => isMember ^ shaken.isMember[square]);
    for (const number of numbers)
      if (differs[number]) adoptIfNoWorse(best, takePatch(number, differs, grid));
  }
  return best.isMember;
}
