import type { Stores } from '../../model/play/stores.js';
import { readRecordsFile, type RecordsFile } from '../../model/records/record-files.js';
import type { Records } from '../../model/records/records.js';
import { isId } from '../../model/records/score.js';
import { orRefusal, Refusal } from '../../model/refusal.js';
import type { Database } from '../../model/storage/database.js';
import { isFields, type Fields } from '../../model/storage/fields.js';
import { storageProblem } from '../../model/storage/problems.js';
import type { Format } from '../../model/storage/versioned-store.js';
import { FinishedLessons } from '../learn/lessons/finished-lessons.js';
import { areEntries, readRows, writeRow, type Entry } from '../learn/mistakes/mistake-rows.js';
import type { PageStorage } from '../page-storage.js';
import type { Part } from './backup.js';

/** In characters of JSON. More would take the room of the games in play. */
const LARGEST_DOCUMENT = 20_000;

const isSmall = (value: unknown): boolean => JSON.stringify(value).length <= LARGEST_DOCUMENT;

function ensureStored(isStored: boolean): void {
  if (!isStored) throw storageProblem('storageFailed');
}

/** The element exports them, since it also has what storage would not take. */
export function recordsPart(
  game: { localName: string; exportRecords(): Promise<RecordsFile> },
  open: () => Stores,
): Part<Records> {
  return {
    read: () => game.exportRecords(),
    check: (given) => readRecordsFile(given, game.localName, open().scores.recent?.isSound),
    async merge(records) {
      const { lasts, scores } = open();
      ensureStored(lasts);
      return scores.merge(records);
    },
  };
}

/** A choice that was made in this browser stands. Each `open` must read the storage anew. */
export function settingsPart(open: () => Stores): Part<Fields> {
  return {
    read: async () => open().settings.values,
    // The document's own version stands among the settings.
    check: (given) =>
      isFields(given) && isSmall(given) && !('version' in given) ? given : undefined,
    async merge(theirs) {
      const { settings } = open();
      const missing = Object.entries(theirs).filter(([name]) => !(name in settings.values));
      settings.remember(Object.fromEntries(missing));
      const stored = open().settings.values;
      ensureStored(missing.every(([name]) => name in stored));
    },
  };
}

export function lessonsPart(storage: () => Storage): Part<string[]> {
  const stored = (): string[] => new FinishedLessons(storage).read();
  return {
    read: async () => stored(),
    check: (given) =>
      Array.isArray(given) && isSmall(given) && given.every(isId) ? given : undefined,
    async merge(ids) {
      new FinishedLessons(storage).add(...ids);
      const finished = new Set(stored());
      ensureStored(ids.every((id) => finished.has(id)));
    },
  };
}

/** A document of the page's own storage, of which `merged` makes one from two. */
export function documentPart<Value extends object>(
  storage: PageStorage,
  name: string,
  format: Format<Value>,
  merged: (ours: Value, theirs: Value) => Value,
): Part<Value> {
  return {
    read: async () => storage.read(name, format),
    check(given) {
      const value = isFields(given) ? orRefusal(() => format(given, name)) : undefined;
      return value instanceof Refusal ? undefined : value;
    },
    async merge(theirs) {
      const ours = storage.read(name, format);
      ensureStored(storage.write(name, format, ours ? merged(ours, theirs) : theirs));
    },
  };
}

/** By game. Mistakes that the player has not touched are found again in the recent games. */
export function mistakesPart(database: Database): Part<Record<string, Entry[]>> {
  const isTouched = ({ isSolved, turn }: Entry): boolean => isSolved || turn > 0;
  return {
    async read() {
      const byGame = await database.transact((rows) => readRows(rows), true);
      return Object.fromEntries([...byGame].filter(([, entries]) => entries.some(isTouched)));
    },
    check: (given) =>
      isFields(given) && Object.values(given).every(areEntries)
        ? (given as Record<string, Entry[]>)
        : undefined,
    merge: (byGame) =>
      database.transact(async (rows) => {
        for (const [game, entries] of Object.entries(byGame))
          ensureStored(await writeRow(rows, game, entries));
      }),
  };
}
