import type { Square } from '../../model/mines/grid.js';
import { nextFrame } from '../dom/next-task.js';

/** What a slow phone can style, lay out and paint in a frame, with time left for input. */
const SQUARES_PER_FRAME = 120;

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
    while (this.#waiting.size) {
      await nextFrame();
      let left = SQUARES_PER_FRAME;
      for (const square of this.#waiting) {
        if (!left--) break;
        this.#waiting.delete(square);
        this.#paint(square);
      }
    }
    this.#done = undefined;
  }
}
