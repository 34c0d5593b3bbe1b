import { checkImportSize, exportRecords, importRecords } from '../../model/records/record-files.js';
import type { Records } from '../../model/records/records.js';
import { download, readText } from './files.js';

/** `game` is the tag of the game whose records these are. */
export function downloadRecords(records: Records, game: string): void {
  download(`${game}-records.json`, exportRecords(records, game), 'application/json');
}

export async function readRecords(file: File, game: string): Promise<Records> {
  checkImportSize(file.size);
  return importRecords(await readText(file), game);
}
