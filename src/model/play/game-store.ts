import { isFurther, oldGames } from '../migration/version-1.js';
import type { Backend } from '../storage/backend.js';
import type { Job, Row, Transaction } from '../storage/database.js';
import { ensure } from '../storage/fields.js';
import { isUnbounded } from '../storage/unbounded.js';
import { ROOM, type Format, type Listed } from '../storage/versioned-store.js';
import { isAhead, isStoredGame, STORED_GAME, type StoredGame } from './stored-game.js';

const GAMES_KEPT = 50;
/** Past this, games move to the database, so that endings and settings always find room. */
const CROWDED = ROOM * 0.6;
const DAY_MS = 86_400_000;

/** Says that one element shows a game. */
const HOLD: Format<{ id: string }> = ({ id }) => {
  ensure(typeof id === 'string');
  return { id };
};

/** There may be thousands of unbounded games, so those are found by their slot. */
function archiveKey(scope: string, game: StoredGame): string {
  const { id, place } = game;
  return isUnbounded(game)
    ? `${scope}old-game ${JSON.stringify(place)} ${id}`
    : `${scope}game ${id}`;
}

/** Tabs do not hear of each other's rows, so a row may hold moves that this copy lacks. */
async function isOutrun(rows: Transaction, key: string, game: StoredGame): Promise<boolean> {
  const row = await rows.get(key);
  return isStoredGame(row) && isAhead(row, game);
}

async function putUnlessOutrun(rows: Transaction, scope: string, game: StoredGame): Promise<void> {
  const key = archiveKey(scope, game);
  if (!(await isOutrun(rows, key, game))) await rows.put(key, game);
}

/**
 * The games in play, one document each, so that no tab writes over another's game. They are
 * documents because a game must come back at once, and be stored as its tab closes. Those for which
 * there is no room wait in the database.
 */
export class GameStore {
  #backend: Backend;
  #holdName: string;
  /** What this element has read from the database, or put there. */
  #archived = new Map<string, StoredGame>();

  constructor(backend: Backend) {
    this.#backend = backend;
    this.#holdName = `${backend.scope}open:${backend.newId()}`;
  }

  get(id: string): StoredGame | undefined {
    const stored = this.#backend.documents.read(this.#nameOf(id), STORED_GAME);
    const archived = this.#archived.get(id);
    return archived && (!stored || isAhead(archived, stored)) ? archived : stored;
  }

  /** The latest first. A date that lies ahead came from a wrong clock, and counts as long ago. */
  all(): StoredGame[] {
    const start = this.#nameOf('');
    const stored = this.#backend.documents.names(start).map((name) => name.slice(start.length));
    const ids = new Set([...stored, ...this.#archived.keys()]);
    const tomorrow = this.#backend.now() + DAY_MS;
    const age = ({ savedAt }: StoredGame): number => (savedAt > tomorrow ? 0 : savedAt);
    return [...ids]
      .flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => age(b) - age(a) || (a.id < b.id ? 1 : -1));
  }

  put(game: Omit<StoredGame, 'savedAt'>): void {
    const { documents, now } = this.#backend;
    const stored = { ...game, savedAt: now() };
    if (documents.write(this.#nameOf(game.id), STORED_GAME, stored)) this.#unarchive(game.id);
    else this.#keepInDatabase(stored);
    if (documents.size() > CROWDED) this.#backend.queue.start(() => this.#makeRoom());
  }

  remove(id: string): void {
    this.#unarchive(id);
    this.#backend.documents.remove(this.#nameOf(id), STORED_GAME);
    for (const { remove } of this.#holdsOn(id)) remove();
  }

  /** Moves a game that cannot be restored to where it is kept, but never read. */
  setAside(game: StoredGame): void {
    const { documents, scope } = this.#backend;
    documents.warn('storageDamaged');
    this.#change(
      (rows) => rows.put(`${scope}aside game ${game.id}`, game),
      () => this.remove(game.id),
    );
  }

  /** Tells other tabs which game this element shows, or that it shows none. */
  hold(id?: string): void {
    const { documents } = this.#backend;
    if (documents.read(this.#holdName, HOLD)?.id === id) return;
    if (id) documents.tryWrite(this.#holdName, HOLD, { id });
    else documents.remove(this.#holdName, HOLD);
  }

  /**
   * Takes away the others' marks on a game. An element that still shows it hears that, and sets its
   * mark again. One in a tab that has crashed does not.
   */
  callRoll(id: string): void {
    for (const { name, remove } of this.#holdsOn(id)) if (name !== this.#holdName) remove();
  }

  isHeldElsewhere(id: string): boolean {
    return this.#holdsOn(id).some(({ name }) => name !== this.#holdName);
  }

  /**
   * Calls back with each game past the bound, once those in the database are known. Untouched and
   * finished games have a bound of their own, so that they do not push out those under way.
   */
  findSurplus(onEach: (game: StoredGame) => void): void {
    this.#backend.queue.start(async () => {
      const games = this.all().filter((game) => !isUnbounded(game));
      for (const isBegun of [true, false]) {
        games
          .filter(({ stage }) => (stage === 'begun') === isBegun)
          .slice(GAMES_KEPT)
          .forEach(onEach);
      }
    });
  }

  /** Makes the games of a slot ready to be found. Calls back if some come only later. */
  fetch(slot: string, onFound: () => void): void {
    const { database, queue, scope } = this.#backend;
    this.#takeOverOldGames(slot);
    const list: Job<Row[]> = async (rows) => [
      ...(await rows.list(`${scope}game `)),
      ...(await rows.list(`${scope}old-game ${JSON.stringify(slot)} `)),
    ];
    queue.start(async () => {
      const rows = await database.transact(list, true);
      const games = rows.map(([, game]) => game).filter(isStoredGame);
      for (const game of games) if (!this.#archived.has(game.id)) this.#archived.set(game.id, game);
      if (games.length) onFound();
    });
  }

  /** Those of `slot` are there at once, and the others go into the database. */
  #takeOverOldGames(slot: string): void {
    const { documents, scope } = this.#backend;
    const moving = new Map<StoredGame, () => void>();
    for (const { value: old, remove } of oldGames(this.#backend, STORED_GAME)) {
      const known = this.get(old.id);
      const game = { ...old, revision: known ? known.revision + 1 : 0 };
      const isOutdated = known && (known.stage === 'over' || isFurther(known.game, old.game));
      const isHere = !!known || old.place === slot;
      if (isOutdated || (isHere && documents.tryWrite(this.#nameOf(old.id), STORED_GAME, game))) {
        remove();
        continue;
      }
      if (isHere) this.#archived.set(game.id, game);
      moving.set(game, remove);
    }
    if (!moving.size) return;
    this.#change(
      async (rows) => {
        for (const game of moving.keys()) await rows.put(archiveKey(scope, game), game);
      },
      () => moving.forEach((remove) => remove()),
    );
  }

  /** Changes the database, and calls back once that is safe. */
  #change(job: Job<void>, onSafe?: () => void): void {
    const { database, queue } = this.#backend;
    queue.start(() => database.transact(job).then(onSafe));
  }

  #nameOf(id: string): string {
    return `${this.#backend.scope}play:${id}`;
  }

  #holdsOn(id: string): Listed<{ id: string }>[] {
    const { documents, scope } = this.#backend;
    return documents.all(`${scope}open:`, HOLD).filter(({ value }) => value.id === id);
  }

  #keepInDatabase(game: StoredGame): void {
    const old = this.#archived.get(game.id);
    if (old && old.place !== game.place) this.#unarchive(game.id);
    this.#archived.set(game.id, game);
    this.#change((rows) => putUnlessOutrun(rows, this.#backend.scope, game));
  }

  #unarchive(id: string): void {
    const game = this.#archived.get(id);
    if (!game) return;
    const key = archiveKey(this.#backend.scope, game);
    const latest = this.get(id)!;
    this.#archived.delete(id);
    this.#change(async (rows) => {
      if (!(await isOutrun(rows, key, latest))) await rows.delete(key);
    });
  }

  /** Moves the oldest games to the database, under whichever storage key they are. */
  async #makeRoom(): Promise<void> {
    const { documents, database } = this.#backend;
    const oldestFirst = documents
      .names()
      .filter((name) => /:play:[\w-]+$/.test(name))
      .flatMap((name) => documents.listed(name, STORED_GAME))
      .sort((a, b) => a.value.savedAt - b.value.savedAt);
    for (const { name, value: game, remove } of oldestFirst) {
      if (documents.size() <= CROWDED) return;
      const scope = name.slice(0, name.lastIndexOf('play:'));
      await database.transact((rows) => putUnlessOutrun(rows, scope, game));
      if (scope === this.#backend.scope) this.#archived.set(game.id, game);
      remove();
    }
  }
}
