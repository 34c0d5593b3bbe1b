import type { Playable } from './playable.js';

/** The boards that the player has seen uncovered or played with help. A game on one is assisted. */
export class KnownBoards {
  #keys = new Set<string>();

  add(boardKey: string | undefined): void {
    if (boardKey) this.#keys.add(boardKey);
  }

  /** Marks a game on a known board as assisted, and learns the board of one that gave it away. */
  review(game: Playable): void {
    const { boardKey } = game;
    if (boardKey && this.#keys.has(boardKey)) game.markAssisted();
    if (game.assisted || game.hasShownBoard) this.add(boardKey);
  }
}
