import type { Format } from '../storage/versioned-store.js';
import { readRecords, type Records } from './records.js';

/** Version 1 counted a Mahjongg dead end as a loss, though that game could still be won. */
export const canRevive = (table: string): boolean => table === 'deals';

export function hasEndedIn({ results }: Records, id: string): boolean {
  return Object.entries(results).some(
    ([table, games]) => games[id] === 1 || (games[id] === 0 && !canRevive(table)),
  );
}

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
