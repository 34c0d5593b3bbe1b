import type { Records } from '../records/records.js';
import type { Playable } from './playable.js';

/** A table's name ends in its number of lives. */
const withoutLives = (table: string): string => table.replace(/\d+$/, '');

/** Only the first try at a daily board counts, with however many lives. */
export function wasTried({ table, date }: Playable, { results }: Records): boolean {
  return [...results].some(
    ([other, games]) => withoutLives(other) === withoutLives(table) && games.has(date!),
  );
}
