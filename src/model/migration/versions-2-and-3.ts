import type { Row, Transaction } from '../storage/database.js';
import { isFields } from '../storage/fields.js';

const BATCH = 1000;

/** Version 2 at first kept the offer of Undo in the game on show, and not with the tab. */
export const offerKeptIn = <Offer>(game?: object): Offer | undefined =>
  (game as { predecessor?: Offer } | undefined)?.predecessor;

/** A copy, so that such an offer is not stored again. */
export const withoutOffer = <Game>(game: Game): Game => ({ ...game, predecessor: undefined });

/** Version 3 hid some replays from version 2 as `replay3`, and version 2 exported them so. */
export function withReplay<Time extends object>(time: Time): Time {
  const { replay3, ...rest } = time as { replay3?: unknown };
  return replay3 ? ({ ...rest, replay: replay3 } as Time) : time;
}

/** Gives the rows of every storage key today's shapes. Version 3 hid some games as `game-3`. */
export async function upgradeRows(rows: Transaction): Promise<void> {
  let batch: Row[] = [];
  do {
    batch = await rows.list('', BATCH, batch.at(-1)?.[0]);
    for (const [oldKey, oldValue] of batch) {
      const key = oldKey.replace(/:game-3 (?=[\w/-]+$)/, ':game ');
      const value = isFields(oldValue) ? withReplay(oldValue) : oldValue;
      if (key !== oldKey) await rows.delete(oldKey);
      if (key !== oldKey || value !== oldValue) await rows.put(key, value);
    }
  } while (batch.length === BATCH);
}
