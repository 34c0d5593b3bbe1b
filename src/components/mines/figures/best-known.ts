import type { ReactiveControllerHost } from 'lit';
import { bestKnownPlay } from '../../../model/mines/best-known.js';
import type { Minesweeper } from '../../../model/mines/minesweeper.js';
import type { Recording } from '../../../model/mines/recording.js';
import { SlicedTask } from '../../host/sliced-task.js';

/** Searches for the best play of one board at a time, and only when asked. */
export class BestKnown {
  readonly task: SlicedTask;

  #board?: string;
  #found?: Recording;

  constructor(host: ReactiveControllerHost, onError: (error: unknown) => void) {
    this.task = new SlicedTask(onError, host);
  }

  /** Missing at first. The host is drawn again when it is found. */
  of(game: Minesweeper): Recording | undefined {
    const layout = game.layout!;
    if (this.#board !== layout.join()) {
      [this.#board, this.#found] = [layout.join(), undefined];
      this.task.runSoon(bestKnownPlay(layout), (found) => (this.#found = found));
    }
    return this.#found;
  }

  callOff(): void {
    if (this.task.busy) this.#board = undefined;
    this.task.cancel();
  }
}
