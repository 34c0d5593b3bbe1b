import type { ReactiveControllerHost } from 'lit';
import type { Minesweeper } from '../../../model/mines/minesweeper.js';
import { mineChances } from '../../../model/solver/probabilities.js';
import { withStart } from '../../../model/solver/teaching/advice.js';
import { isOver } from '../../../model/status.js';
import { SlicedTask } from '../../controllers/sliced-task.js';

/** Keeps each covered square's chance of a mine up to date, while the player wants to see it. */
export class Chances {
  readonly counting: SlicedTask;

  #host: ReactiveControllerHost;
  #areShown = false;
  #values?: Float64Array;

  constructor(host: ReactiveControllerHost, onError: (error: unknown) => void) {
    this.#host = host;
    this.counting = new SlicedTask(onError, host);
  }

  get areShown(): boolean {
    return this.#areShown;
  }

  get values(): Float64Array | undefined {
    return this.#values;
  }

  show(areShown: boolean, game: Minesweeper): void {
    this.#areShown = areShown;
    this.follow(game);
  }

  /** Call when squares have opened. A flag changes no chance, because flags are never trusted. */
  follow(game: Minesweeper): void {
    this.counting.cancel();
    this.#values = undefined;
    this.#host.requestUpdate();
    if (!this.#areShown || isOver(game.status) || game.startsSafely) return;
    const work = mineChances(withStart(game.seen, game.setup.first), game.setup.mines);
    this.counting.run(work, (values) => (this.#values = values));
  }
}
