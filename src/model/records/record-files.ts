import { typedNumber } from '../input.js';
import { OLD_TIME } from '../migration/version-1.js';
import { withReplay } from '../migration/versions-2-and-3.js';
import { orRefusal, quote, Refusal, refusals } from '../refusal.js';
import { isFields, parseFields, type Fields, type Guard } from '../storage/fields.js';
import { STORAGE_VERSION } from '../storage/version.js';
import type { RecentGame } from './recent-game.js';
import { readRecords, type Records } from './records.js';

const MEGABYTE = 2 ** 20;
/** Some 200,000 times, which is far past what anyone can play, and fits a heap of 512 MB. */
const LARGEST_IMPORT = 32 * MEGABYTE;

export const IMPORT_PROBLEMS = {
  importLarge: 'The file is over {most} MB.',
  importBroken: 'The file is cut off or is not JSON.',
  importForeign: 'The file holds no records of this game.',
  importNewer: 'The file is from a newer version of the game.',
  importDamaged: 'The file has a damaged entry.',
  importEntry: 'The file has a damaged entry: {entry}.',
};
const refuse = refusals(IMPORT_PROBLEMS);

/** What Export JSON writes. */
export interface RecordsFile extends Records {
  /** The tag of the game, which keeps one game's records out of the other's tables. */
  game: string;
  version: number;
}

export function checkImportSize(size: number): void {
  if (size > LARGEST_IMPORT)
    throw refuse('importLarge', { most: LARGEST_IMPORT / MEGABYTE }, 'limit');
}

/** Through JSON, so that it is just what a file would hold, and shares nothing with the store. */
export function recordsFile(records: Records, game: string): RecordsFile {
  return JSON.parse(JSON.stringify({ game, version: STORAGE_VERSION, ...records }));
}

/** A host's object is read as its JSON, so that nothing but plain data is stored. */
function jsonOf(data: unknown): string {
  try {
    return isFields(data) ? JSON.stringify(data) : '';
  } catch {
    return '';
  }
}

function fieldsOf(data: unknown): Fields | undefined {
  const text = typeof data === 'string' ? data : jsonOf(data);
  checkImportSize(text.length);
  // Whatever stands outside the braces is a BOM, a title or a code fence.
  return parseFields(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
}

function refuseEntry(entry: unknown, path: string): never {
  const id = isFields(entry) && typeof entry.id === 'string' ? ` ${quote(entry.id)}` : '';
  throw refuse('importEntry', { entry: path.slice(0, 140) + id });
}

/** Reads a file of any version up to ours, or its object. One damaged entry refuses it whole. */
export function readRecordsFile(
  data: unknown,
  game: string,
  isRecentGame?: Guard<RecentGame>,
): Records {
  const fields = fieldsOf(data);
  if (!fields) throw refuse('importBroken');
  if (fields.game !== game) throw refuse('importForeign');
  const version = typedNumber(fields.version);
  if (version > STORAGE_VERSION) throw refuse('importNewer');
  const records = orRefusal(() => readRecords(fields, refuseEntry, isRecentGame));
  if (records instanceof Refusal && records.key === 'importEntry') throw records;
  if (!version || records instanceof Refusal) throw refuse('importDamaged');
  if (version === 1) for (const score of records.scores) Object.assign(score, OLD_TIME);
  return { ...records, scores: records.scores.map(withReplay) };
}

function csvField(value: string | number): string {
  if (typeof value === 'number') return String(value);
  // A spreadsheet runs text that starts like a formula, even in quotes.
  return `"${value.replace(/^(?=\s*[=+@-])/, "'").replaceAll('"', '""')}"`;
}

/** With a BOM, without which spreadsheets misread names that are not ASCII. */
export function csvText(rows: (string | number)[][]): string {
  return `\uFEFF${rows.map((row) => `${row.map(csvField).join()}\r\n`).join('')}`;
}
