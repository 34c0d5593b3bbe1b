import type { Square } from './grid.js';

export type ActionKind = 'reveal' | 'chord' | 'flag';

/** `reveal` opens a covered square and never chords; `flag` toggles. */
export interface Action {
  kind: ActionKind;
  square: Square;
  /** Whole milliseconds on the game's clock, which starts at the first move. */
  at: number;
}
