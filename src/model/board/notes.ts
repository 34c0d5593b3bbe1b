import { isWhole } from '../input.js';
import type { Grid, Square } from './grid.js';

/** Perhaps a mine, perhaps safe, or a question mark. */
export type Note = 'x' | 'o' | '?';
/** On covered squares. They are no moves, and no rule reads them. A change makes a new map. */
export type Notes = ReadonlyMap<Square, Note>;

export const NO_NOTES: Notes = new Map();

/** Those on the squares that pass the test. */
export const notesWhere = (notes: Notes, isKept: (square: Square) => boolean): Notes =>
  new Map([...notes].filter(([square]) => isKept(square)));

/** Perhaps a mine, then perhaps safe, then nothing. */
export function withNextNote(notes: Notes, square: Square): Notes {
  const note = notes.get(square);
  if (note === 'o') return notesWhere(notes, (other) => other !== square);
  return new Map(notes).set(square, note === 'x' ? 'o' : 'x');
}

/** Whether this is a stored list of the entries of notes. */
export function areNotes(entries: unknown, { squares }: Grid): entries is [Square, Note][] {
  const isEntry = (entry: unknown[]): boolean =>
    isWhole(entry?.[0], 0, squares - 1) && ['x', 'o', '?'].includes(entry[1] as string);
  return Array.isArray(entries) && entries.every(isEntry);
}

/**
 * A number is `finished` once all its neighbours are open or flagged, and `unmet` if their flags and
 * notes cannot be right. `around` has the symbol or the note of each.
 */
export function standingOf(number: number, around: string): 'finished' | 'unmet' | undefined {
  const count = (symbols: RegExp): number => around.match(symbols)?.length ?? 0;
  const mines = count(/[FX*x]/g);
  if (mines > number || mines + count(/[.?]/g) < number) return 'unmet';
  return count(/[.?xo]/g) ? undefined : 'finished';
}
