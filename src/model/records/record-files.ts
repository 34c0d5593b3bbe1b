import { parseFields } from '../fields.js';
import { typedNumber } from '../input.js';
import { orRefusal, Refusal, refusals } from '../refusal.js';
import { Records } from './records.js';
import { FORMAT_VERSION } from './versioned-store.js';

const LARGEST_IMPORT = 5 * 2 ** 20;

export const IMPORT_PROBLEMS = {
  importLarge: 'The file is over 5 MB.',
  importBroken: 'The file is cut off or is not JSON.',
  importForeign: 'The file holds no records of this game.',
  importNewer: 'The file is from a newer version of the game.',
  importDamaged: 'The file has a damaged entry.',
};
const refuse = refusals(IMPORT_PROBLEMS);

export function checkImportSize(size: number): void {
  if (size > LARGEST_IMPORT) throw refuse('importLarge', {}, 'limit');
}

/** `game` keeps one game's records out of the other's tables. */
export function exportRecords(records: Records, game: string): string {
  return JSON.stringify({ game, version: FORMAT_VERSION, ...records.fields() });
}

export function importRecords(text: string, game: string): Records {
  checkImportSize(text.length);
  // Whatever stands outside the braces is a BOM, a title or a code fence.
  const fields = parseFields(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  if (!fields) throw refuse('importBroken');
  if (fields.game !== game) throw refuse('importForeign');
  if (typedNumber(fields.version) > FORMAT_VERSION) throw refuse('importNewer');
  const records = orRefusal(() => Records.from(fields));
  if (records instanceof Refusal || records.damaged || fields.version !== FORMAT_VERSION) {
    throw refuse('importDamaged');
  }
  return records;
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
