import type { MinesTranslator } from '../types.js';
import type { Remark } from './remark.js';

/** Remarks that are given one after the other, in whatever language is in use by then. */
export class RemarkSequence<T = MinesTranslator> {
  #t: () => T;
  #words: (t: T) => Remark[];
  #worded?: { t: T; remarks: Remark[] };
  #at = 0;

  constructor(t: () => T, words: (t: T) => Remark[]) {
    this.#t = t;
    this.#words = words;
  }

  get remark(): Remark {
    return this.remarks[this.#at];
  }

  get isAtStart(): boolean {
    return !this.#at;
  }

  get hasMore(): boolean {
    return this.#at < this.remarks.length - 1;
  }

  get remarks(): Remark[] {
    const t = this.#t();
    if (this.#worded?.t !== t) this.#worded = { t, remarks: this.#words(t) };
    return this.#worded.remarks;
  }

  /** It stays on its last remark. */
  advance(): this {
    if (this.hasMore) this.#at++;
    return this;
  }
}
