import type { Format } from '../storage/versioned-store.js';
import { readRecords, type Records } from './records.js';

export interface OldRecords {
  records: Records;
  /** Entries that were damaged, in this reading or in an earlier one. */
  unread: unknown[];
  isDamaged: boolean;
}

/** The one document in which version 1 kept all times and results. */
export const OLD_RECORDS: Format<OldRecords> = {
  version: 1,
  check(fields) {
    const [records, unread] = readRecords(fields, 1);
    return { records, unread: unread.concat(fields.setAside ?? []), isDamaged: unread.length > 0 };
  },
};
