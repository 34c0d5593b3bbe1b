import { OLD_TIME, oldDocument } from '../migration/version-1.js';
import type { Backend } from '../storage/backend.js';
import type { Fields } from '../storage/fields.js';
import type { Delivery } from './inbox.js';
import { readRecords, type Records } from './records.js';

function readOld(fields: Fields): { records: Records; unread: unknown[]; isDamaged: boolean } {
  const unread: unknown[] = [];
  const records = readRecords(fields, (entry) => unread.push(entry));
  for (const score of records.scores) Object.assign(score, OLD_TIME);
  return { records, unread: unread.concat(fields.setAside ?? []), isDamaged: unread.length > 0 };
}

/** The records that version 1 kept in a document, on their way to the database. */
export function collectOldRecords(backend: Backend): Delivery | undefined {
  const old = oldDocument(backend, `${backend.scope}records`, readOld);
  if (!old) return undefined;
  const { records, unread, isDamaged } = old.value;
  if (isDamaged) backend.documents.warn('storageDamaged');
  return {
    async deliver(tables) {
      await tables.merge(records);
      if (unread.length) await tables.setAside('version-1', unread);
    },
    confirm: old.remove,
  };
}
