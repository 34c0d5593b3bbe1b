import type { Now } from '../stopwatch.js';
import type { BoardKey } from './known-boards.js';

/** The board can be `covered` by a dialog, be `hidden` with its tab, or be `gone` from the page. */
export type Presence = 'present' | 'covered' | 'hidden' | 'gone';

export interface World {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds that never step back. */
  ticks: Now;
  newId(): string;
  presence(): Presence;
}

/** What the parts of a session ask of it. */
export interface Surroundings<Game> extends World {
  restore(data: unknown): Game;
  /** All by which its board can be known. */
  keysOf(game: Game): BoardKey[];
  /** Called when the database has told something new of the game. */
  onNews(): void;
}
