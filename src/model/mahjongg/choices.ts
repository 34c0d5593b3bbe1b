/*
 * Chooses a split for each four so that every lesson is heeded, by conflict-driven learning. A
 * lesson with hope left in one four alone narrows that four down. A lesson with no hope left is
 * merged with those that took it away, until it blames one four at the latest depth of choice. The
 * search then steps back to where that lesson first applies, past the choices not to blame.
 */
import { ALL_SPLITS, type Splits } from './sweep.js';

/** Splits of which every win needs one. A term is 8 × a four + some of its splits. */
type Lesson = number[];

interface Narrowing {
  four: number;
  dropped: Splits;
  /** How many choices led to it. At 0, it holds for every win. */
  depth: number;
  /** Null for a choice. */
  reason: Lesson | null;
}

/** Each failure weighs this much more than the one before. */
const TROUBLE_GROWTH = 1.05;
const MOST_TROUBLE = 1e100;

export class Choices {
  /** For each four, the splits that are still possible. */
  readonly allowed: Splits[];
  /** In the order in which they were made. */
  readonly narrowings: Narrowing[] = [];
  readonly #preferred: Splits[];
  readonly #trouble: number[];
  /** For each four, the lessons that have it in their first two terms, and so rest hope on it. */
  readonly #watchers: Lesson[][];
  /** At 3 × four + split. */
  readonly #droppedAtDepth: number[];
  #checked = 0;
  #depth = 0;
  #weight = 1;

  constructor(preferred: Splits[]) {
    this.#preferred = preferred;
    this.allowed = preferred.map(() => ALL_SPLITS);
    this.#trouble = preferred.map(() => 0);
    this.#watchers = preferred.map(() => []);
    this.#droppedAtDepth = Array<number>(3 * preferred.length).fill(0);
  }

  /** Leaves each four one split, or stops at a lesson that has no hope, and returns its splits. */
  complete(): Splits[] | null {
    for (;;) {
      while (this.#checked < this.narrowings.length) {
        const broken = this.#applyLessons(this.narrowings[this.#checked++].four);
        if (!broken) continue;
        const needed = this.allowed.map(() => 0);
        for (const term of broken) needed[term >> 3] = term & ALL_SPLITS;
        return needed;
      }
      const four = this.#mostTroublesome();
      if (four < 0) return null;
      const splits = this.allowed[four];
      this.#depth++;
      this.#narrow(four, splits & this.#preferred[four] || splits & -splits, null);
    }
  }

  /** Steps back so that one of these splits, none of them allowed now, is. False if none can be. */
  learn(needed: Splits[]): boolean {
    while (this.narrowings.at(-1)?.depth) {
      const { four, dropped, depth, reason } = this.#undo();
      if (!(needed[four] & dropped)) continue;
      this.#trouble[four] += this.#weight;
      let othersDepth = 0;
      for (let other = 0; other < needed.length; other++) {
        if (other !== four && needed[other])
          othersDepth = Math.max(othersDepth, this.#depthOf(other, needed[other]));
      }
      if (othersDepth < depth) {
        this.#stepBackTo(othersDepth);
        this.#keep(needed, four);
        return true;
      }
      // A win needs a split of another four from either lesson, or one of this four from both.
      for (const term of reason!) {
        if (term >> 3 === four) needed[four] &= term;
        else needed[term >> 3] |= term & ALL_SPLITS;
      }
    }
    return false;
  }

  /** Takes back every choice, and keeps the lessons. */
  startOver(): void {
    this.#stepBackTo(0);
  }

  #mostTroublesome(): number {
    let worst = -1;
    for (let four = 0; four < this.allowed.length; four++) {
      const isOpen = this.allowed[four] & (this.allowed[four] - 1);
      if (isOpen && (worst < 0 || this.#trouble[four] > this.#trouble[worst])) worst = four;
    }
    return worst;
  }

  /** The depth at which the last of these splits was dropped. */
  #depthOf(four: number, splits: Splits): number {
    let depth = 0;
    for (let split = 0; split < 3; split++) {
      if ((splits >> split) & 1) depth = Math.max(depth, this.#droppedAtDepth[3 * four + split]);
    }
    return depth;
  }

  #narrow(four: number, splits: Splits, reason: Lesson | null): void {
    const dropped = this.allowed[four] & ~splits;
    if (!dropped) return;
    this.allowed[four] ^= dropped;
    for (let split = 0; split < 3; split++) {
      if ((dropped >> split) & 1) this.#droppedAtDepth[3 * four + split] = this.#depth;
    }
    this.narrowings.push({ four, dropped, depth: this.#depth, reason });
  }

  #undo(): Narrowing {
    const last = this.narrowings.pop()!;
    const splits = this.allowed[last.four];
    if (!(splits & (splits - 1))) this.#preferred[last.four] = splits;
    this.allowed[last.four] |= last.dropped;
    return last;
  }

  #stepBackTo(depth: number): void {
    while ((this.narrowings.at(-1)?.depth ?? 0) > depth) this.#undo();
    this.#checked = Math.min(this.#checked, this.narrowings.length);
    this.#depth = depth;
  }

  /** Keeps a lesson whose last hope is this four, and heeds it. */
  #keep(needed: Splits[], four: number): void {
    const lesson = [8 * four + needed[four]];
    for (let other = 0; other < needed.length; other++) {
      const depth = other === four ? 0 : this.#depthOf(other, needed[other]);
      if (!depth) continue;
      this.#trouble[other] += this.#weight;
      // The second term must be the first to regain hope.
      if (depth === this.#depth) lesson.splice(1, 0, 8 * other + needed[other]);
      else lesson.push(8 * other + needed[other]);
    }
    if (lesson.length > 1) {
      this.#watchers[four].push(lesson);
      this.#watchers[lesson[1] >> 3].push(lesson);
    }
    this.#narrow(four, needed[four], lesson);
    if ((this.#weight *= TROUBLE_GROWTH) < MOST_TROUBLE) return;
    this.#trouble.forEach((trouble, each) => (this.#trouble[each] = trouble / this.#weight));
    this.#weight = 1;
  }

  /** Applies the lessons that rested hope on a four, now narrowed. Returns one that has none left. */
  #applyLessons(four: number): Lesson | null {
    const allowed = this.allowed;
    const watchers = this.#watchers[four];
    for (let index = watchers.length - 1; index >= 0; index--) {
      const lesson = watchers[index];
      const own = lesson[0] >> 3 === four ? 0 : 1;
      const term = lesson[own];
      const other = lesson[1 - own];
      if (term & allowed[four] || !(allowed[other >> 3] & ~other)) continue;
      let next = 2;
      while (next < lesson.length && !(lesson[next] & allowed[lesson[next] >> 3])) next++;
      if (next < lesson.length) {
        lesson[own] = lesson[next];
        lesson[next] = term;
        this.#watchers[lesson[own] >> 3].push(lesson);
        watchers[index] = watchers[watchers.length - 1];
        watchers.pop();
      } else if (other & allowed[other >> 3]) this.#narrow(other >> 3, other, lesson);
      else return lesson;
    }
    return null;
  }
}
