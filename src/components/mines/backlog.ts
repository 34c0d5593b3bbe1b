import type { Square } from '../../model/mines/grid.js';
import { nextFrame } from '../dom/next-task.js';

/** What a slow phone can style, lay out and paint in a frame, with time left for input. */
const LEAST_SHARE = 30;
/** The share grows while frames come sooner than this, and shrinks when they do not. */
const QUICK_FRAME_MS = 25;

/** Squares that wait to be painted. Each frame takes a share, so that a large board never stalls. */
export class Backlog {
  #paint: (square: Square) => void;
  #waiting = new Set<Square>();
  #done?: Promise<void>;

  constructor(paint: (square: Square) => void) {
    this.#paint = paint;
  }

  /** Resolves when nothing waits. */
  get done(): Promise<void> | undefined {
    return this.#done;
  }

  /** The squares from `first` on come first. */
  add(squares: Square[], first: Square): void {
    for (const square of squares) if (square >= first) this.#waiting.add(square);
    for (const square of squares) if (square < first) this.#waiting.add(square);
    if (this.#waiting.size) this.#done ??= this.#work();
  }

  clear(): void {
    this.#waiting.clear();
  }

  async #work(): Promise<void> {
    await nextFrame();
    for (let share = LEAST_SHARE; this.#waiting.size;) {
      const began = performance.now();
      let left = share;
      for (const square of this.#waiting) {
        if (!left--) break;
        this.#waiting.delete(square);
        this.#paint(square);
      }
      if (this.#waiting.size) await nextFrame();
      const isQuick = performance.now() - began < QUICK_FRAME_MS;
      share = Math.max(LEAST_SHARE, Math.round(share * (isQuick ? 1.4 : 0.6)));
    }
    this.#done = undefined;
  }
}
