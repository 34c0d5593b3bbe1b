import type { Layout } from '../../board/layout.js';
import type { Setup } from '../../mines/setup.js';
import type { Refusal } from '../../refusal.js';
import { refuse } from '../problems.js';

export type ReplayFormat = 'RAWVF' | 'AVF' | 'RMV' | 'EVF' | 'MVF';
export type ReplayResult = 'won' | 'lost' | 'unfinished';

/**
 * `c` presses and `r` releases a button, and `mv` moves. `sc` is a left press with Shift, `mt`
 * switches question marks, and `pf` is a flag that stood before the game began.
 */
export type MouseCode = 'mv' | 'lc' | 'lr' | 'rc' | 'rr' | 'mc' | 'mr' | 'sc' | 'mt' | 'pf';

/** The place is in pixels from the board's upper left corner, and may be off the board. */
export interface MouseInput {
  code: MouseCode;
  ms: number;
  x: number;
  y: number;
}

/** What a reader finds in a file. No rule has been applied to it yet. */
export interface ReplaySource {
  format: ReplayFormat;
  layout: Layout;
  player: string;
  events: MouseInput[];
  squarePixels?: number;
  hasQuestionMarks?: boolean;
  /** A left release on an open number chords. */
  hasSuperClick?: boolean;
  statedResult?: ReplayResult;
  statedMs?: number;
  /** What our own files say of the game beyond its mines. */
  setup?: Partial<Setup>;
  /** The packed layout that was dealt, if fair guesses have moved the mines since. */
  firstLayout?: string;
  assisted?: boolean;
  /** Clicks without effect that have no events: digs, chords, flags, and those of unknown kind. */
  unrecordedClicks?: number[];
  /** Why we do not play the game. Its board can be read all the same. */
  refusal?: Refusal;
}

export const SQUARE_PIXELS = 16;

/** RMV and EVF number these from 1. */
export const NUMBERED_CODES: readonly MouseCode[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

/** Of RMV and EVF. Those that we play differ only in how the mines were laid. */
export function modeRefusal(format: ReplayFormat, mode: number): Refusal | undefined {
  if (mode === 2) return refuse('replayCheat', { format });
  if (mode > 10) return refuse(mode > 16 ? 'replayMode' : 'replayRecursive', { format, mode });
}
