import { OLD_TIME } from '../migration/version-1.js';
import type { Backend } from '../storage/backend.js';
import type { Fields } from '../storage/fields.js';
import type { Delivery } from './record-access.js';
import { mergeRecords } from './record-tables.js';
import { readRecords, type Records } from './records.js';

function readOld(fields: Fields): { records: Records; damaged: unknown[]; setAside: unknown } {
  const damaged: unknown[] = [];
  const records = readRecords(fields, (entry) => damaged.push(entry));
  for (const score of records.scores) Object.assign(score, OLD_TIME);
  return { records, damaged, setAside: fields.setAside };
}

/** The records that version 1 kept in a document, on their way to the database. */
export function collectOldRecords({ documents, scope }: Backend): Delivery[] {
  return documents.listed(`${scope}records`, readOld).map(({ value, remove }) => {
    const unread = value.damaged.concat(value.setAside ?? []);
    if (value.damaged.length) documents.warn('storageDamaged');
    return {
      async deliver(rows) {
        await mergeRecords(rows, value.records);
        if (unread.length) await rows.setAside('version-1', unread);
      },
      remove,
    };
  });
}
