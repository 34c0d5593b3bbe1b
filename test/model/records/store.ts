import { ScoreStore } from '../../../src/model/records/score-store.js';
import { VersionedStore } from '../../../src/model/records/versioned-store.js';

/** A key-value store that holds `room` characters. */
export function newStore(entries = {}, room = Infinity) {
  return {
    entries,
    room,
    getItem: (key) => entries[key] ?? null,
    removeItem: (key) => delete entries[key],
    setItem(key, value) {
      if (Object.values({ ...entries, [key]: value }).join('').length > this.room) {
        throw new Error('full');
      }
      entries[key] = value;
    },
  };
}

export function openBook(store) {
  const troubles = [];
  const documents = new VersionedStore(
    () => store,
    '',
    (trouble) => troubles.push(trouble.key),
  );
  return { book: new ScoreStore(documents), troubles };
}

export function score(id, fields = {}) {
  return {
    id,
    table: 't',
    name: id,
    elapsedMs: 5000,
    game: 1,
    date: 1,
    assisted: false,
    ...fields,
  };
}

export const idsIn = (store) => [...openBook(store).book.read().scores.keys()].sort();
