import { checkImportSize, type RecordsFile } from '../../model/records/record-files.js';
import { download, readText } from './files.js';

export function downloadRecords(file: RecordsFile): void {
  download(`${file.game}-records.json`, JSON.stringify(file), 'application/json');
}

/** A file that is too large is refused before it is read. */
export async function readRecordsText(file: File): Promise<string> {
  checkImportSize(file.size);
  return readText(file);
}
