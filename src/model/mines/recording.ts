import type { Note } from '../board/notes.js';
import { isWhole } from '../input.js';
import type { Action, ActionKind } from '../board/action.js';
import type { Square } from '../board/grid.js';
import type { Layout } from '../board/layout.js';
import type { Setup } from './setup.js';

export type ClickCounts = Readonly<Record<ActionKind, number>>;

/** Stored counts are a list, in the order of this function's. */
export function clickCounts([
  reveal = 0,
  chord = 0,
  flag = 0,
]: readonly number[] = []): ClickCounts {
  return { reveal, chord, flag };
}

export const listCounts = ({ reveal, chord, flag }: ClickCounts): number[] => [reveal, chord, flag];

/** Stored counts of clicks without effect, unless there cannot have been so many. */
export function wastedWithin(most: number, counts: unknown): ClickCounts | undefined {
  const isList = Array.isArray(counts) && counts.length === 3 && counts.every((n) => isWhole(n));
  return isList && counts[0] + counts[1] + counts[2] <= most ? clickCounts(counts) : undefined;
}

/** Where the pointer is, in squares, and its buttons: 1 left, 2 right, 4 middle. */
export interface Pointer {
  x: number;
  y: number;
  buttons: number;
}

/** A trail is kept to this part of a square. */
export const STEPS_PER_SQUARE = 16;

/** As in RAWVF, and `rq`, a right press that leaves a question mark. Recordings hold their indices. */
export const BUTTON_CODES = ['lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc', 'rq'] as const;
export type ButtonCode = (typeof BUTTON_CODES)[number];

export interface PointerSample extends Pointer {
  ms: number;
  /** What happened, where the change of `buttons` does not tell it. */
  code?: ButtonCode;
}

/** What a replay holds besides the game. No rule looks at it. */
export interface ReplayMetadata {
  player: string;
  /** Those without effect too. */
  clicks: number;
  /** The clicks without effect, as far as their kind is known. */
  wasted?: ClickCounts;
  trail: readonly PointerSample[];
}

/** A game: resume, replay and the review all derive from this. `lives` are those at the start. */
export interface Recording extends Partial<Setup> {
  /** Where the mines lie at its end. */
  layout: Layout;
  /** Where they were dealt, if fair guesses have moved them. */
  firstLayout?: Layout;
  /** The square that the player saw marked as safe to start from, if not `first`. */
  markedStart?: Square;
  lives: number;
  actions: readonly Action[];
  assisted?: boolean;
  metadata?: ReplayMetadata;
  /** No player made these moves: a search did, which knew the mines. */
  isBestKnown?: boolean;
}

export const hasTrail = ({ metadata }: Recording): boolean => !!metadata?.trail.length;

/** The index of the last sample at or before a time, or −1. */
export function sampleAt(trail: readonly PointerSample[], ms: number): number {
  // A replay asks in every frame, and a trail may have 100,000 samples.
  let low = 0;
  let high = trail.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (trail[middle].ms <= ms) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** How far a game has come; with its setup, enough to bring it back. */
export interface Progress {
  actions: readonly Action[];
  clicks: number;
  wasted?: ClickCounts;
  elapsedMs: number;
  assisted: boolean;
  /** They are no actions. */
  notes?: [Square, Note][];
  /** Where fair guesses have moved the mines. It agrees with all that the actions have shown. */
  movedLayout?: Layout;
}
