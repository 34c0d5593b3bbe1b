/*
 * The layouts of the frontier, as paths through graphs.
 *
 * Clues that share no square, even through others, form independent parts. The squares of a part
 * are decided one after the other, mine or safe. All that the squares to come need to know of
 * those behind is how many mines each half-decided clue still misses, so the layouts that agree
 * on that meet in one junction. The cost grows with how many clues are half decided at once,
 * not with the number of layouts.
 */
import type { Square } from '../board/grid.js';
import type { Work } from '../work.js';
import type { Effort } from './effort.js';
import type { Clue } from './knowledge.js';
import { junction, link, origin, sumForward, type Junction, type Link } from './paths.js';

/** The clues that touch each square. */
export type ClueIndex = Map<Square, Clue[]>;

export interface Part {
  links: Link[];
  /** The square that each link decides. */
  decides: Square[];
  end: Junction;
  /** Its links in the chain of all parts: one for each count of mines that it may hold. */
  totals: Link[];
}

export interface Frontier {
  index: ClueIndex;
  parts: Part[];
  chain: Link[];
  end: Junction;
}

export function* indexClues(clues: Clue[], effort: Effort): Work<ClueIndex> {
  const index: ClueIndex = new Map();
  for (const clue of clues) {
    for (const square of clue.squares) index.set(square, [...(index.get(square) ?? []), clue]);
    if (effort.spend(8 * clue.squares.length)) yield effort.progress;
  }
  return index;
}

/** The clues of the part that holds a square, nearest first. */
export function* cluesFrom(start: Square, index: ClueIndex, effort: Effort): Work<Clue[]> {
  const found = new Set(index.get(start));
  for (const { squares } of found) {
    for (const square of squares) for (const clue of index.get(square)!) found.add(clue);
    if (effort.spend(4 * squares.length)) yield effort.progress;
  }
  return [...found];
}

/** Null if no layout fits the part. `undecided` counts down the squares of each clue. */
function* layPart(
  square: Square | undefined,
  index: ClueIndex,
  undecided: Map<Clue, Square[]>,
  effort: Effort,
): Work<Part | null> {
  const links: Link[] = [];
  const decides: Square[] = [];
  let begun: Clue[] = [];
  // A key has a character for each begun clue: the mines that it has been given.
  let layer = new Map([['', origin()]]);
  while (square !== undefined) {
    const touched = index.get(square)!;
    for (const clue of touched) {
      const left = undecided.get(clue) ?? clue.squares;
      undecided.set(
        clue,
        left.filter((other) => other !== square),
      );
      if (left === clue.squares) begun.push(clue);
    }
    const room = begun.map((clue) => undecided.get(clue)!.length);
    const touches = begun.map((clue) => touched.includes(clue));
    const next = new Map<string, Junction>();
    for (const [key, from] of layer) {
      for (let mines = 0; mines < 2; mines++) {
        const nextKey = advance(key, mines, begun, touches, room);
        if (nextKey === null) continue;
        if (!next.has(nextKey)) next.set(nextKey, junction());
        links.push(link(from, next.get(nextKey)!, mines));
        decides.push(square);
      }
      if (effort.spend(20 + 2 * begun.length)) yield effort.progress;
    }
    if (!next.size) return null;
    layer = next;
    begun = begun.filter((_, place) => room[place]);
    square = nextSquare(begun, undecided, index);
    effort.steps += 20 + 10 * begun.length;
  }
  yield* sumForward(links, effort);
  return { links, decides, end: layer.get('')!, totals: [] };
}

/** The key after a square takes `mines` mines, or null if a clue can then no longer be met. */
function advance(
  key: string,
  mines: number,
  begun: Clue[],
  touches: boolean[],
  room: number[],
): string | null {
  const counts: number[] = [];
  for (let place = 0; place < begun.length; place++) {
    const given = (place < key.length ? key.charCodeAt(place) : 0) + (touches[place] ? mines : 0);
    const missing = begun[place].mines - given;
    if (missing < 0 || missing > room[place]) return null;
    if (room[place]) counts.push(given);
  }
  return String.fromCharCode(...counts);
}

/** The square that begins the fewest clues and comes nearest to finishing the most. */
function nextSquare(
  begun: Clue[],
  undecided: Map<Clue, Square[]>,
  index: ClueIndex,
): Square | undefined {
  let best: Square | undefined;
  let lowest = Infinity;
  for (const clue of begun) {
    for (const square of undecided.get(clue)!) {
      let cost = 0;
      for (const touched of index.get(square)!) {
        const left = undecided.get(touched);
        cost += left ? -1 / left.length : 1;
      }
      if (cost < lowest) [best, lowest] = [square, cost];
    }
  }
  return best;
}

/** Lays out every part and chains them, summed forward. Null if no layout fits the clues. */
export function* layFrontier(clues: Clue[], effort: Effort): Work<Frontier | null> {
  const index = yield* indexClues(clues, effort);
  const undecided = new Map<Clue, Square[]>();
  const parts: Part[] = [];
  const chain: Link[] = [];
  let end = origin();
  for (const clue of clues) {
    if (undecided.has(clue)) continue;
    if (!clue.squares.length) return null;
    // From a far end, a strip of frontier is walked in one direction instead of two.
    const farthest = (yield* cluesFrom(clue.squares[0], index, effort)).pop()!;
    const part = yield* layPart(farthest.squares[0], index, undecided, effort);
    if (!part) return null;
    const next = junction();
    part.totals = part.end.before.map((ways, extra) =>
      link(end, next, part.end.least + extra, ways),
    );
    parts.push(part);
    chain.push(...part.totals);
    end = next;
  }
  yield* sumForward(chain, effort);
  return { index, parts, chain, end };
}
