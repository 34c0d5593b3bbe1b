import type { Spot } from '../../mahjongg/shape.js';
import { quote, refusals } from '../../refusal.js';

export const LAYOUT_FILE_PROBLEMS = {
  pileFileUnknown: 'No layout found. Use a file of KMahjongg, Kyodai, Mah or GNOME Mahjongg.',
  pileFileCutOff: 'The {format} file is cut off or damaged.',
  pileFileLong: 'The {format} file has {found} cells, but its size calls for {expected}.',
  pileFileValue: 'The {format} file has {value} where the place of a tile belongs.',
  pileFileMany: 'A file may hold at most {most} layouts.',
  pileFileVersion: 'This version of {format} cannot be read: {version}.',
};
export const refuse = refusals(LAYOUT_FILE_PROBLEMS);

/** A layout as a file has it, not yet checked. A few words may stand for any number of spots. */
export interface Found {
  name: string;
  spots: Iterable<Spot>;
}

/** A number of a file, which is a multiple of `step`. */
export function coordinate(format: string, value: unknown, step = 1): number {
  if (typeof value === 'number' && Number.isSafeInteger(value / step)) return value;
  throw refuse('pileFileValue', { format, value: quote(value) });
}
