import { typedNumber } from '../input.js';
import { OLD_TIME } from '../migration/version-1.js';
import { withReplay } from '../migration/versions-2-and-3.js';
import { orRefusal, quote, Refusal, refusals } from '../refusal.js';
import { isFields, parseFields, type Fields, type Guard } from '../storage/fields.js';
import { STORAGE_VERSION } from '../storage/version.js';
import { isName, LONGEST_NAME } from './names.js';
import type { RecentGame } from './recent-game.js';
import { readRecords, type Records } from './records.js';

const MEGABYTE = 2 ** 20;
/** Chrome holds no longer text, so no export is larger. */
const LARGEST_IMPORT = 512 * MEGABYTE;
/** As Export CSV writes it, or as a spreadsheet saves it again. */
const CSV_HEAD = /^\s*"?#"?[,;\t]/;

export const IMPORT_PROBLEMS = {
  importLarge: 'The file is over {most} MB.',
  importBroken: 'The file is cut off or is not JSON.',
  importCsv: 'A CSV file cannot be imported. Choose the file from Export JSON.',
  importForeign: 'The file holds no records of this game.',
  importNewer: 'The file is from a newer version of the game.',
  importDamaged: 'The file has a damaged entry.',
  importName: 'The name {name} in the file has more than {most} letters.',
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

/** The object in a file's text, or a copy of the one that is given. */
export function fieldsOf(data: unknown): Fields {
  const text = typeof data === 'string' ? data : jsonOf(data);
  // Whatever stands outside the braces is a BOM, a title or a code fence.
  const fields = parseFields(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  if (!fields) throw refuse(CSV_HEAD.test(text) ? 'importCsv' : 'importBroken');
  return fields;
}

function refuseEntry(entry: unknown, path: string): never {
  if (isFields(entry) && typeof entry.name === 'string' && !isName(entry.name))
    throw refuse('importName', { name: quote(entry.name), most: LONGEST_NAME });
  const id = isFields(entry) && typeof entry.id === 'string' ? ` ${quote(entry.id)}` : '';
  throw refuse('importEntry', { entry: path.slice(0, 140) + id });
}

/** Reads a file of any version up to ours, or its object. One damaged entry refuses it whole. */
export function readRecordsFile(
  data: unknown,
  game: string,
  isRecentGame?: Guard<RecentGame>,
): Records {
  const file = fieldsOf(data);
  // The page's backup has each game's file under its tag.
  const fields = isFields(file[game]) ? file[game] : file;
  if (fields.game !== game) throw refuse('importForeign');
  const version = typedNumber(fields.version);
  if (version > STORAGE_VERSION) throw refuse('importNewer');
  const records = orRefusal(() => readRecords(fields, refuseEntry, isRecentGame));
  if (records instanceof Refusal && records.code === 'input') throw records;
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
