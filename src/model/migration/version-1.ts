import type { GameStore } from '../play/game-store.js';
import type { StoredGame } from '../play/stored-game.js';
import type { Delivery, Sender } from '../records/inbox.js';
import type { Records } from '../records/records.js';
import type { Backend } from '../storage/backend.js';
import { parseFields, type Fields } from '../storage/fields.js';
import { isUnbounded } from '../storage/unbounded.js';
import { OLD_RECORDS, oldGameFormat, type OldRecords } from './version-1-formats.js';

/** Whether a game has come further than another state of it: by its moves, and then by its clock. */
function isFurther({ game }: StoredGame, { game: other }: StoredGame): boolean {
  const moves = ({ actions, moves }: Fields): number => [actions ?? moves ?? []].flat().length;
  return (moves(game) - moves(other) || game.elapsedMs - other.elapsedMs) > 0;
}

/** Version 1 counted a Mahjongg dead end as a loss, though that game could still be won. */
function hasEndedIn({ results }: Records, id: string): boolean {
  return Object.entries(results).some(
    ([table, games]) => games[id] === 1 || (games[id] === 0 && table !== 'deals'),
  );
}

/**
 * Takes over what version 1 stored, and what a tab with its script still writes. An old document
 * goes only when its copy is safe, and unless it has changed since. Doing so twice changes nothing.
 */
export class Version1 implements Sender {
  #backend: Backend;
  #games: GameStore;
  /** Records that an old tab has written, and may write over before we look. */
  #heard = new Set<OldRecords>();

  constructor(backend: Backend, games: GameStore) {
    this.#backend = backend;
    this.#games = games;
  }

  /** Says what another tab's document has brought, if it is an old one. */
  hear(name: string, text: string): 'records' | 'games' | undefined {
    if (name.startsWith('game:')) {
      this.takeOverGames();
      return 'games';
    }
    const old = name.startsWith('records') && this.#backend.documents.parse(text, OLD_RECORDS);
    if (!old) return undefined;
    this.#heard.add(old);
    return 'records';
  }

  /** Those of `slot` are there at once, and the others go into the database. */
  takeOverGames(slot?: string): void {
    const { documents, scope } = this.#backend;
    const moving = new Map<StoredGame, () => void>();
    for (const name of documents.names(`${scope}game:`)) {
      const oldSlot = parseFields(`{"slot":${name.slice(`${scope}game:`.length)}}`)?.slot;
      const format = oldGameFormat(String(oldSlot));
      const old = documents.read(name, format);
      if (!old) continue;
      const remove = (): void => {
        if (documents.read(name, format)?.changeId === old.changeId) documents.remove(name, format);
      };
      const known = this.#games.get(old.id);
      const game = { ...old, revision: known ? known.revision + 1 : 0 };
      const isOutdated = known && (known.stage === 'over' || isFurther(known, old));
      const isHere = !!known || old.place === slot;
      if (isOutdated || (isHere && this.#games.takeIn(game))) remove();
      else moving.set(game, remove);
    }
    if (moving.size)
      this.#games.archive([...moving.keys()], () => moving.forEach((remove) => remove()));
  }

  collect(): Delivery | undefined {
    const { documents, scope } = this.#backend;
    const read = (): OldRecords | undefined => documents.read(`${scope}records`, OLD_RECORDS);
    const stored = read();
    const all = [...this.#heard].concat(stored ?? []);
    if (!all.length) return undefined;
    if (stored?.isDamaged) documents.warn('storageDamaged');
    return {
      async deliver(tables) {
        for (const { records, unread } of all) {
          await tables.merge(records);
          if (unread.length) await tables.setAside('version-1', unread);
        }
      },
      confirm: () => {
        for (const old of all) this.#heard.delete(old);
        const isUnchanged = stored && JSON.stringify(read()) === JSON.stringify(stored);
        if (isUnchanged) documents.remove(`${scope}records`, OLD_RECORDS);
        for (const { id } of this.#games.all().filter(isUnbounded)) {
          if (all.some(({ records }) => hasEndedIn(records, id))) this.#games.remove(id);
        }
      },
    };
  }
}
