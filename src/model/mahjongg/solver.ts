/*
 * Taking a pair never blocks a tile. So once it is settled which tile goes with which, the order of
 * moves does not matter, and all there is to search is how each four of a kind splits into two
 * pairs. Number them 0 to 3: split s, from 0 to 2, gives tile i the partner i XOR (s + 1).
 *
 * A sweep clears the board under a lenient rule: a free tile goes as soon as any partner that is
 * still allowed has come free. Real play can do no more, so a sweep that sticks rules out all that
 * is allowed. With one split left for each kind, the lenient rule is the real one. So the search,
 * which tries a split and then its alternatives, is exact.
 *
 * Most boards take some twenty sweeps. To keep the rare hard one short, a failure yields a lesson:
 * a set of splits of which every win needs one. Lessons skip the choices that were not to blame and
 * are kept, and the search starts over now and then with the most troublesome kinds first.
 */
import { freePlaces, kindAt, KINDS, type Board, type Place } from './tiles.js';

/** For each place, a number that its tile shares with its partner alone. */
export type Pairing = ArrayLike<number>;

/** For each of the three splits, a bit for each kind. */
type Splits = number[];

/** How many failed choices the search bears before it first starts over. */
const FIRST_PATIENCE = 10;
const PATIENCE_GROWTH = 1.1;
const TROUBLE_DECAY = 0.8;

/** Masks place −1 to an unused place, so that it needs no test. */
const LAST = 127;

/** Pairs the tiles so that taking those pairs, in any order, wins. Null if nothing wins. */
export const winningPairing = /* @__PURE__ */ makeSolver();

/**
 * All searches share one working space. It is held in a closure because a bundler turns top-level
 * constants into variables, and with those the search takes nearly twice as long.
 */
function makeSolver(): (board: Board) => Pairing | null {
  const kinds = new Int8Array(LAST + 1);
  /** At 3 × place + split. */
  const partners = new Uint8Array(3 * LAST);
  const blockedAtStart = new Uint8Array(LAST + 1);
  const blocked = new Uint8Array(LAST + 1);
  const freed = new Uint8Array(LAST);
  const pairing = new Int8Array(LAST);
  const queue = new Uint8Array(LAST);
  const trouble = new Float32Array(KINDS);
  /** Three numbers each. */
  const lessons: number[] = [];
  let endCount = 0;
  let tileCount = 0;
  let fours = 0;
  let patienceLeft = 0;
  let nextKind = -1;
  let nextSplit = 0;

  function solve(board: Board): Pairing | null {
    load(board);
    for (let patience = FIRST_PATIENCE; ; patience *= PATIENCE_GROWTH) {
      patienceLeft = patience | 0;
      if (!search([-1, -1, -1])) return pairing.slice();
      if (patienceLeft >= 0) return null;
      for (let kind = 0; kind < KINDS; kind++) trouble[kind] *= TROUBLE_DECAY;
    }
  }

  function load(board: Board): void {
    const placesOfKind: Place[][] = [];
    for (let place = 0; place < board.length; place++) {
      const kind = (kinds[place] = kindAt(board, place));
      blockedAtStart[place] = kind < 0 ? 0 : 1;
      if (kind >= 0) (placesOfKind[kind] ??= []).push(place);
    }
    endCount = tileCount = fours = 0;
    for (const end of freePlaces(board)) blockedAtStart[(queue[endCount++] = end)] = 0;
    placesOfKind.forEach((places, kind) => {
      tileCount += places.length;
      if (places.length > 2) fours |= 1 << kind;
      places.forEach((place, index) => {
        for (let split = 0; split < 3; split++) {
          // The last two of a kind are partners in every split.
          partners[3 * place + split] = places[index ^ (places.length > 2 ? split + 1 : 1)];
        }
      });
    });
    trouble.fill(0);
    lessons.length = 0;
  }

  /** Queues the blocked neighbours of a place, without a branch. Returns the new length. */
  function uncover(place: Place, length: number): number {
    const left = (place - 1) & LAST;
    queue[length] = left;
    length += blocked[left];
    queue[length] = place + 1;
    length += blocked[place + 1];
    blocked[left] = blocked[place + 1] = 0;
    return length;
  }

  /** Null when the allowed splits hold a win, else a lesson that has none of them. */
  function search(allowed: Splits): Splits | null {
    const a = allowed[0];
    const b = allowed[1];
    const c = allowed[2];
    for (let at = lessons.length - 3; at >= 0; at -= 3) {
      // With no kind left to hope for, the lesson refutes; with one, it narrows that kind down.
      const hopes = (lessons[at] & a) | (lessons[at + 1] & b) | (lessons[at + 2] & c);
      if (hopes & (hopes - 1)) continue;
      if (!hopes) return lessons.slice(at, at + 3);
      if (hopes & ((a & ~lessons[at]) | (b & ~lessons[at + 1]) | (c & ~lessons[at + 2]))) {
        return follow(lessons.slice(at, at + 3), allowed, 31 - Math.clz32(hopes));
      }
    }

    return sweep(a, b, c) ?? (nextKind < 0 ? null : branch(allowed, nextKind, nextSplit));
  }

  /** A lesson if it sticks. Else it has chosen the next split to try, unless all are decided. */
  function sweep(a: number, b: number, c: number): Splits | null {
    const undecided = fours & ((a & b) | (a & c) | (b & c));
    let mostTrouble = 0;
    let length = endCount;
    nextKind = -1;
    blocked.set(blockedAtStart);
    freed.fill(0);
    pairing.fill(-1);
    for (let index = 0; index < length; index++) {
      const place = queue[index];
      const kind = kinds[place];
      freed[place] = 1;
      let open =
        (freed[partners[3 * place]] & (a >> kind)) |
        ((freed[partners[3 * place + 1]] & (b >> kind)) << 1) |
        ((freed[partners[3 * place + 2]] & (c >> kind)) << 2);
      for (; open; open &= open - 1) {
        const split = (open & -open) >> 1;
        const partner = partners[3 * place + split];
        pairing[place] = pairing[partner] = place;
        length = uncover(place, uncover(partner, length));
        const urgency = ((undecided >> kind) & 1) * (trouble[kind] + 1);
        if (urgency > mostTrouble) {
          mostTrouble = urgency;
          nextKind = kind;
          nextSplit = split;
        }
      }
    }

    return length < tileCount ? splitsThatUnstick(length) : null;
  }

  /** Those that would give a tile left waiting by the sweep a partner that has come free. */
  function splitsThatUnstick(length: number): Splits {
    const lesson = [0, 0, 0];
    for (let index = 0; index < length; index++) {
      const place = queue[index];
      for (let split = 0; split < 3 && pairing[place] < 0; split++) {
        lesson[split] |= freed[partners[3 * place + split]] << kinds[place];
      }
    }
    return lesson;
  }

  /** Whether a search failed, but left some of these splits to try. */
  function leavesHope(lesson: Splits | null, allowed: Splits): boolean {
    return !!lesson?.some((bits, split) => bits & allowed[split]);
  }

  function branch(allowed: Splits, kind: number, chosen: number): Splits | null {
    const others = ~(1 << kind);
    const lesson = search(allowed.map((bits, split) => (split === chosen ? bits : bits & others)));
    if (!leavesHope(lesson, allowed)) return lesson;
    // An empty lesson blames no choice, so it unwinds the whole search without being kept.
    return --patienceLeft < 0 ? [0, 0, 0] : follow(lesson!, allowed, kind);
  }

  /** Goes on with those splits of one kind that are a lesson's last hope. */
  function follow(first: Splits, allowed: Splits, kind: number): Splits | null {
    const others = ~(1 << kind);
    const second = search(allowed.map((bits, split) => bits & (first[split] | others)));
    if (!leavesHope(second, allowed)) return second;
    // A win needs a split of another kind from either lesson, or one of this kind from both.
    const lesson = second!.map(
      (bits, split) => ((bits | first[split]) & others) | (bits & first[split]),
    );
    // A kind that teaches short lessons lies near the root of the difficulty.
    let size = 1;
    for (let bits = lesson[0] | lesson[1] | lesson[2]; bits; bits &= bits - 1) size++;
    trouble[kind] += 1 / (size * size);
    lessons.push(...lesson);
    return lesson;
  }

  return solve;
}
