/*
 * Taking a pair never blocks a tile. So once it is settled which tile goes with which, the order of
 * moves does not matter, and all there is to search is how each four of a kind splits into two pairs.
 *
 * A step chooses a split for every four and plays them out. If that sticks, it yields a lesson: a
 * set of splits of which every win needs one. The next choice heeds all lessons so far, and differs
 * little from the last. When no choice can heed them all, the game is proved lost.
 */
import { inRandomOrder, seededRandom, type Random } from '../random.js';
import type { Work } from '../work.js';
import { Choices } from './choices.js';
import type { Pile, Place } from './pile.js';
import { ALL_SPLITS, Sweep, type Splits } from './sweep.js';
import { kindAt, KINDS, type Board } from './tiles.js';

/** For each place, a number that its tile shares with its partner alone. */
export type Pairing = ArrayLike<number>;

export interface SolveOptions {
  /** Without it the search is exact, and may take very long on a pile. */
  mostSteps?: number;
  /** Its pairs are tried first. It may be stale or wrong: it changes only how soon a win is found. */
  guide?: Pairing;
}

/** The bound that Hint uses. */
export const HINT_STEPS = 2000;

const STEPS_PER_SLICE = 32;
const STEPS_PER_START = 100;
const GROUPINGS = 20;

type Answer = Pairing | 'lost' | 'unsure';

const inRunsOf = (length: number, places: Place[]): Place[][] =>
  places.flatMap((_, at) => (at % length ? [] : [places.slice(at, at + length)]));

function placesByKind(board: Board): Place[][] {
  const kinds = Array.from({ length: KINDS }, (): Place[] => []);
  for (let place = 0; place < board.length; place++) kinds[kindAt(board, place)]?.push(place);
  return kinds;
}

/** Fours drawn at random. Partners by the `guide` stay together, and the other tiles pair up anyhow. */
function inFours(places: Place[], guide: Pairing = [], random: Random): Place[][] {
  const isPartnered = (place: Place): boolean =>
    places.filter((other) => guide[other] === guide[place]).length === 2;
  const partnered = places.filter(isPartnered).sort((a, b) => guide[a] - guide[b]);
  const single = inRandomOrder(
    places.filter((place) => !isPartnered(place)),
    random,
  );
  return inRunsOf(4, inRandomOrder(inRunsOf(2, [...partnered, ...single]), random).flat());
}

/**
 * Pairs the tiles so that taking those pairs, in any order, wins. A kind with more than four tiles is
 * tried in several groupings of fours, whose failure proves nothing.
 */
export function* solve(
  pile: Pile,
  board: Board,
  { mostSteps = Infinity, guide }: SolveOptions = {},
): Work<Answer> {
  const kinds = placesByKind(board);
  if (kinds.every(({ length }) => length <= 4))
    return yield* solveFours(pile, board, kinds, mostSteps, guide);
  const random = seededRandom(0);
  for (let tried = 1; tried <= GROUPINGS; tried++) {
    const fours = kinds.flatMap((places) => inFours(places, guide, random));
    const answer = yield* solveFours(pile, board, fours, mostSteps / GROUPINGS, guide);
    if (typeof answer !== 'string') return answer;
    yield tried / GROUPINGS;
  }
  return 'unsure';
}

function* solveFours(
  pile: Pile,
  board: Board,
  sets: Place[][],
  mostSteps: number,
  guide?: Pairing,
): Work<Answer> {
  const sweep = new Sweep(pile, board, sets);
  if (!sweep.clears(sweep.fours.map(() => ALL_SPLITS))) return 'lost';
  const choices = new Choices(
    sweep.fours.map((places, four) => (guide && splitIn(guide, places)) || sweep.firstUsed[four]),
  );
  for (let step = 1; step <= mostSteps; step++) {
    const broken = choices.complete();
    if (!broken && sweep.clears(choices.allowed)) return sweep.pairing(choices.allowed);
    if (!choices.learn(broken ?? splitsThatUnstick(sweep, choices))) return 'lost';
    if (step % STEPS_PER_START === 0) choices.startOver();
    if (step % STEPS_PER_SLICE === 0) yield step / mostSteps;
  }
  return 'unsure';
}

/** The split that a pairing gives a four, or 0 if it pairs none of them. */
function splitIn(pairing: Pairing, places: Place[]): Splits {
  for (let split = 0; split < 3; split++) {
    if (places.some((place, index) => pairing[place] === pairing[places[index ^ (split + 1)]]))
      return 1 << split;
  }
  return 0;
}

/**
 * Allows a stuck sweep every dropped split with which it stays stuck; a win needs one of the rest.
 * The latest go first, so that the blame falls on the earliest choices that it can.
 */
function splitsThatUnstick(sweep: Sweep, { narrowings }: Choices): Splits[] {
  const needed = sweep.fours.map(() => 0);
  for (let at = narrowings.length - 1; at >= 0 && narrowings[at].depth; at--) {
    const { four, dropped } = narrowings[at];
    for (let split = 1; split <= dropped; split *= 2) {
      if (dropped & split && !sweep.staysStuckWith(four, split)) needed[four] |= split;
    }
  }
  return needed;
}
