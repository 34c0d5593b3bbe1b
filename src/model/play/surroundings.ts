import type { BoardKey } from './known-boards.js';

/** What the parts of a session ask of it. */
export interface Surroundings<Game> {
  /** Milliseconds since 1970. */
  now(): number;
  newId(): string;
  restore(data: unknown): Game;
  /** All by which its board can be known. */
  keysOf(game: Game): BoardKey[];
  /** The element has left its page, or its tab is closing. */
  isGone(): boolean;
  /** Called when the database has told something new of the game. */
  onNews(): void;
}
