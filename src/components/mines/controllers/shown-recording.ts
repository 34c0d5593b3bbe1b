import { readPerformer } from '../../../model/formats/recording-text.js';
import type { Minesweeper } from '../../../model/mines/minesweeper.js';
import type { Performer } from '../../../model/mines/recording.js';
import { recordedGame } from '../../../model/mines/verify.js';

/** Follows the `recording` attribute. */
export class ShownRecording {
  #onChange: (game?: Minesweeper) => void;
  #given?: unknown;
  #game?: Minesweeper;
  #performer?: Performer;

  constructor(onChange: (game?: Minesweeper) => void) {
    this.#onChange = onChange;
  }

  /** The recorded game at its end, while the attribute holds a good recording. */
  get game(): Minesweeper | undefined {
    return this.#game;
  }

  get performer(): Performer | undefined {
    return this.#game && this.#performer;
  }

  /** A bad recording is refused once, and leaves the game to be played. */
  read(given: unknown): void {
    if (Object.is(given, this.#given)) return;
    const before = this.#game;
    [this.#given, this.#game] = [given, undefined];
    try {
      if ((given ?? '') !== '')
        [this.#game, this.#performer] = [recordedGame(given), readPerformer(given)];
    } finally {
      if (before ?? this.#game) this.#onChange(this.#game);
    }
  }
}
