import type { StoredGame } from '../play/stored-game.js';
import { plainSlot, STORED_GAME } from '../play/stored-game.js';
import { readRecords, type Records } from '../records/records.js';
import { digest } from '../storage/digest.js';
import { ensure, isFields } from '../storage/fields.js';
import { UNBOUNDED } from '../storage/unbounded.js';
import type { Format } from '../storage/versioned-store.js';

/** The keys of version 1. They are on their way out, and so count as taking no room. */
export const OLD_KEYS = /:(records|game:".*")\+*$/;

/** Records of any version as ours. Version 1 kept a time only when Save was pressed. */
export function upgraded(records: Records, version: number): Records {
  if (version > 1) return records;
  for (const score of records.scores) Object.assign(score, { saved: true }, UNBOUNDED);
  return records;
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
    const unread: unknown[] = [];
    const records = upgraded(
      readRecords(fields, (entry) => unread.push(entry)),
      1,
    );
    return { records, unread: unread.concat(fields.setAside ?? []), isDamaged: unread.length > 0 };
  },
};

/** The game that version 1 kept for one slot. */
export function oldGameFormat(slot: string): Format<StoredGame> {
  return {
    version: 1,
    check({ attributes, id, paused, game }) {
      ensure(typeof attributes === 'string' && typeof id === 'string' && isFields(game));
      const isDaily = typeof game.date === 'string';
      // A flag is no move. Its code, the first of an action's two numbers, leaves 2 when divided by 3.
      const isMove = (code: unknown, at: number): boolean => at % 2 === 0 && Number(code) % 3 !== 2;
      const isBegun = Array.isArray(game.actions) ? game.actions.some(isMove) : !!game.started;
      return STORED_GAME.check({
        // A daily game's id was its date, whatever its level.
        id: isDaily ? `${game.date}-${digest(`${slot} ${game.level}`)}` : id,
        attributes,
        paused: !!paused,
        revision: 0,
        changeId: `version-1 ${digest(JSON.stringify(game))}`,
        isGuest: isDaily || game.origin === 'layout',
        ...UNBOUNDED,
        place: plainSlot(slot),
        stage: isBegun ? 'begun' : 'fresh',
        board: '',
        savedAt: 0,
        game,
      });
    },
  };
}
