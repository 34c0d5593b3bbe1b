/*
 * A win costs its chords, their flags, a dig for each group of linked members, and a dig for each
 * lone number that no chord touches. Openings are always members, so one that no chord borders is a
 * group by itself.
 *
 * So a number's membership costs: 1 for its chord, the prices of the squares that no other member
 * touches, and 1 for a dig less 1 for each group that it joins.
 */
import type { Square } from '../../board/grid.js';
import type { ChordGraph } from './chord-graph.js';

/** A walk follows no more links, so that time grows no faster than the board. */
const LONGEST_WALK = 1500;
const MOST_LINKS = 8;

/** A choice of the numbers to chord, which knows what each change would cost. */
export class ChordSet {
  readonly isMember: Uint8Array;

  #graph: ChordGraph;
  #touchedBy: Uint8Array;
  #linkedMembers: Int32Array;

  // What walks reuse. A group is named by the link that it set out from.
  #walks = 0;
  /** For each node, `MOST_LINKS` × the last walk that reached it, plus its group. */
  #reached: Int32Array;
  #queue: Int32Array;
  #joinedTo = new Int32Array(MOST_LINKS);
  /** For each group, its nodes in the queue. */
  #waiting = new Int32Array(MOST_LINKS);

  constructor(graph: ChordGraph) {
    const squares = graph.prices.length;
    this.#graph = graph;
    this.isMember = new Uint8Array(squares);
    this.#touchedBy = new Uint8Array(squares);
    this.#linkedMembers = new Int32Array(squares);
    this.#reached = new Int32Array(squares);
    this.#queue = new Int32Array(squares);
    for (const opening of graph.openings) this.toggle(opening);
  }

  toggle(node: Square): void {
    const { links, touches } = this.#graph;
    const step = this.isMember[node] ? -1 : 1;
    this.isMember[node] += step;
    for (let at = links.starts[node]; at < links.starts[node + 1]; at++)
      this.#linkedMembers[links.items[at]] += step;
    for (let at = touches.starts[node]; at < touches.starts[node + 1]; at++)
      this.#touchedBy[touches.items[at]] += step;
  }

  /** The clicks that `toggle` would add. Past the longest walk, the most that it may add. */
  costOfToggle(number: Square): number {
    const cost = this.#costAlone(number) - this.#groupsBeside(number);
    return this.isMember[number] ? -cost : cost;
  }

  /** Most answers need no walk, because the groups number between one and the linked members. */
  toggleCostsAtMost(number: Square, limit: number): boolean {
    const alone = this.#costAlone(number);
    const least = alone - this.#linkedMembers[number];
    const most = Math.max(least, alone - 1);
    const isMember = this.isMember[number];
    if ((isMember ? -least : most) <= limit) return true;
    if ((isMember ? -most : least) > limit) return false;
    return this.costOfToggle(number) <= limit;
  }

  #costAlone(number: Square): number {
    const { touches, prices } = this.#graph;
    const own = this.isMember[number];
    let cost = 2;
    for (let at = touches.starts[number]; at < touches.starts[number + 1]; at++) {
      const square = touches.items[at];
      if (this.#touchedBy[square] === own) cost += prices[square];
    }
    return cost;
  }

  /** Walks from all linked members at once, until at most one of their groups is still growing. */
  #groupsBeside(number: Square): number {
    const { starts, items } = this.#graph.links;
    const reached = this.#reached;
    const queue = this.#queue;
    const joinedTo = this.#joinedTo;
    const waiting = this.#waiting;
    const { isMember } = this;
    const walk = ++this.#walks * MOST_LINKS;
    let end = 0;
    for (let at = starts[number]; at < starts[number + 1]; at++) {
      if (!isMember[items[at]]) continue;
      reached[items[at]] = walk + end;
      joinedTo[end] = end;
      waiting[end] = 1;
      queue[end++] = items[at];
    }
    let groups = end;
    for (let next = 0, growing = end, followed = 0; growing > 1; next++) {
      if (followed > LONGEST_WALK) return isMember[number] ? groups : groups - growing + 1;
      const node = queue[next];
      const group = joinedTo[reached[node] - walk];
      const last = Math.min(starts[node + 1], starts[node] + LONGEST_WALK + 1);
      followed += last - starts[node];
      for (let at = starts[node]; at < last; at++) {
        const near = items[at];
        if (!isMember[near] || near === number) continue;
        if (reached[near] < walk) {
          reached[near] = walk + group;
          queue[end++] = near;
          waiting[group]++;
          continue;
        }
        const other = joinedTo[reached[near] - walk];
        if (other === group) continue;
        for (let link = 0; link < MOST_LINKS; link++)
          if (joinedTo[link] === other) joinedTo[link] = group;
        waiting[group] += waiting[other];
        groups--;
        growing--;
      }
      if (last === starts[node + 1] && !--waiting[group]) growing--;
    }
    return groups;
  }
}
