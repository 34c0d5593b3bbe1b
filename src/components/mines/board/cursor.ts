import type { ReactiveController, ReactiveElement } from 'lit';
import type { Square } from '../../../model/board/grid.js';
import { hasFocus } from '../../dom/focus.js';
import type { MinesBoard } from './mines-board.js';

/** Steers the cursor and the focus of the board that its host draws. */
export class Cursor implements ReactiveController {
  #host: ReactiveElement;
  #wanted?: Square;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get board(): MinesBoard {
    return this.#host.renderRoot.querySelector<MinesBoard>('mines-board')!;
  }

  get square(): Square {
    return this.#host.hasUpdated ? this.board.cursor : 0;
  }

  /** Once the board is drawn, which may then be another. */
  pointAt(square: Square): void {
    this.#wanted = square;
    this.#host.requestUpdate();
  }

  /** Before a button goes that may have the focus: one in that `piece` of the game, or in any. */
  takeFocus(piece = '*'): void {
    if (hasFocus(this.#host) && this.#host.shadowRoot!.activeElement!.matches(piece))
      this.board.focus();
  }

  hostUpdated(): void {
    if (this.#wanted !== undefined) void this.board.pointAt(this.#wanted);
    this.#wanted = undefined;
  }
}
