import { RecordBook } from '../../../src/model/records/record-book.js';
import { Shelf } from '../../../src/model/records/shelf.js';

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
  const shelf = new Shelf(
    () => store,
    '',
    (trouble) => troubles.push(trouble.key),
  );
  return { book: new RecordBook(shelf), troubles };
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
