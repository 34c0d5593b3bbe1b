import { nextFrame } from './next-task.js';

/** The share grows while frames come sooner than this, and shrinks when they do not. */
const QUICK_FRAME_MS = 25;

/** The parts of a board that wait to be painted, by index. Each frame takes a share, so that a large board never stalls. */
export class Backlog {
  /** Resolves when nothing waits. */
  done?: Promise<void>;

  #paint: (part: number) => void;
  #leastShare: number;
  #waiting = new Set<number>();

  /** `leastShare` is what a slow phone can lay out and paint in a frame, with time left for input. */
  constructor(paint: (part: number) => void, leastShare: number) {
    this.#leastShare = leastShare;
    this.#paint = paint;
  }

  /** The parts from `first` on come first. */
  add(parts: number[], first = 0): void {
    for (const part of parts) if (part >= first) this.#waiting.add(part);
    for (const part of parts) if (part < first) this.#waiting.add(part);
    if (this.#waiting.size) this.done ??= this.#work();
  }

  clear(): void {
    this.#waiting.clear();
  }

  async #work(): Promise<void> {
    await nextFrame();
    for (let share = this.#leastShare; this.#waiting.size;) {
      const began = performance.now();
      let left = share;
      for (const part of this.#waiting) {
        if (!left--) break;
        this.#waiting.delete(part);
        this.#paint(part);
      }
      if (this.#waiting.size) await nextFrame();
      const isQuick = performance.now() - began < QUICK_FRAME_MS;
      share = Math.max(this.#leastShare, Math.round(share * (isQuick ? 1.4 : 0.6)));
    }
    this.done = undefined;
  }
}
