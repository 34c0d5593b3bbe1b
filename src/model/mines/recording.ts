import type { Square } from './grid.js';
import type { Layout } from './layout.js';

export type ActionKind = 'reveal' | 'chord' | 'flag';

/** `reveal` opens a covered square and never chords; `flag` toggles. */
export interface Action {
  kind: ActionKind;
  square: Square;
  /** Whole milliseconds on the game's clock, which starts at the first move. */
  at: number;
}

/** A game: resume, replay and the verdict after a loss all derive from this. */
export interface Recording {
  layout: Layout;
  position?: readonly string[];
  /** The square that the board starts safely from. */
  first?: Square;
  /** The extra lives at the start. */
  lives: number;
  actions: readonly Action[];
}

/** How far a game has come; with its setup, enough to bring it back. */
export interface Progress {
  actions: readonly Action[];
  clicks: number;
  elapsedMs: number;
  assisted: boolean;
  /** The squares with a question mark, which is a note and no action. */
  questioned?: readonly Square[];
}
