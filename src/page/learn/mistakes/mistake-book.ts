import { Observable } from '../../../model/observable.js';
import { Refusal } from '../../../model/refusal.js';
import type { Database, Job } from '../../../model/storage/database.js';
import type { Work } from '../../../model/work.js';
import { findMistakes, type Mistake } from './find-mistakes.js';
import { hasRows, merged, positionKey, readRows, writeRow, type Entry } from './mistake-rows.js';

/** One of the recent games of an export. */
export interface PlayedGame {
  id: string;
  table: string;
  elapsedMs: number;
  date: number;
  game: unknown;
}

export interface Waiting extends Entry {
  from: PlayedGame;
}

export interface Sources {
  database: Database;
  /** Oldest first. Rejects with a `Refusal` if they cannot be read. */
  recentGames(): Promise<readonly PlayedGame[]>;
  run<Result>(work: Work<Result>): Promise<Result>;
}

/** A game that was left can end again, under the same id. */
const keyOf = ({ id, elapsedMs }: PlayedGame): string => `${id} ${elapsedMs}`;

/** The mistakes of the recent games, and which are solved. What storage refuses lasts for the visit. */
export class MistakeBook extends Observable<'change'> {
  #sources: Sources;
  /** The latest first. */
  #games: readonly PlayedGame[] = [];
  #entries = new Map<string, Entry[]>();
  #unsaved = new Set<string>();
  #search?: object;
  #isUnreadable = false;

  constructor(sources: Sources) {
    super();
    this.#sources = sources;
  }

  /** Each position once: the latest first, and then those that were put off. */
  get waiting(): Waiting[] {
    const byPosition = new Map<string, Waiting>();
    for (const from of this.#games) {
      const entries = this.#entries.get(keyOf(from));
      // An older mistake must not get ahead of a game that is still to be looked at.
      if (!entries && this.#search) break;
      for (const entry of entries ?? []) {
        const key = positionKey(entry);
        if (!entry.isSolved && !byPosition.has(key)) byPosition.set(key, { ...entry, from });
      }
    }
    return [...byPosition.values()].sort((a, b) => a.turn - b.turn);
  }

  get hasSolved(): boolean {
    return this.#all.some(({ isSolved }) => isSolved);
  }

  get isSearching(): boolean {
    return !!this.#search;
  }

  get problem(): 'unreadable' | 'unsaved' | undefined {
    if (this.#isUnreadable) return 'unreadable';
    return this.#unsaved.size ? 'unsaved' : undefined;
  }

  /** Forgets the games that have gone, and looks through those that are new. */
  async search(): Promise<void> {
    const search = (this.#search = {});
    this.notify('change');
    try {
      const games = await this.#sources.recentGames().catch(unlessBug);
      if (search !== this.#search) return;
      this.#isUnreadable = !games;
      if (!games) return;
      await this.#keepOnly(games);
      if (search !== this.#search) return;
      this.#games = games.toReversed();
      for (const played of this.#games) {
        if (search !== this.#search) return;
        if (!this.#entries.has(keyOf(played))) await this.#lookAt(played);
      }
      await this.#save();
    } finally {
      if (search === this.#search) this.#search = undefined;
      this.notify('change');
    }
  }

  /** Forgets the games that have gone. With nothing to forget, it does not ask for the games. */
  async prune(): Promise<void> {
    if (!this.#entries.size && !(await this.#transact(hasRows, true))) return;
    const games = await this.#sources.recentGames().catch(unlessBug);
    if (games) await this.#keepOnly(games);
  }

  /** Ends the search after the game that it is at. Nothing waits until the next. */
  close(): void {
    this.#search = undefined;
    this.#games = [];
    this.notify('change');
  }

  solve(mistake: Mistake): Promise<void> {
    return this.#mark(mistake, { isSolved: true });
  }

  /** Sends it behind all the others. */
  putOff(mistake: Mistake): Promise<void> {
    return this.#mark(mistake, { turn: Math.max(0, ...this.#all.map(({ turn }) => turn)) + 1 });
  }

  get #all(): Entry[] {
    return [...this.#entries.values()].flat();
  }

  async #keepOnly(games: readonly PlayedGame[]): Promise<void> {
    const keep = new Set(games.map(keyOf));
    for (const known of [this.#entries, this.#unsaved])
      for (const key of known.keys()) if (!keep.has(key)) known.delete(key);
    await this.#read(keep);
  }

  async #lookAt(played: PlayedGame): Promise<void> {
    const found = await this.#sources.run(findMistakes(played.game));
    const key = keyOf(played);
    const entries = found.map((mistake) => ({ ...mistake, isSolved: false, turn: 0 }));
    this.#entries.set(key, merged(entries, this.#entries.get(key)));
    await this.#save([key]);
  }

  async #mark(mistake: Mistake, progress: Partial<Entry>): Promise<void> {
    const isIt = (entry: Entry): boolean => positionKey(entry) === positionKey(mistake);
    const holders = [...this.#entries].filter(([, entries]) => entries.some(isIt));
    for (const [key, entries] of holders) {
      const marked = entries.map((entry) => (isIt(entry) ? { ...entry, ...progress } : entry));
      this.#entries.set(key, marked);
    }
    this.notify('change');
    await this.#save([...this.#unsaved, ...holders.map(([key]) => key)]);
    await this.#read();
  }

  /** Takes in what other tabs and earlier visits have stored. */
  async #read(keep?: ReadonlySet<string>): Promise<void> {
    const stored = await this.#transact((rows) => readRows(rows, keep), true);
    for (const [key, entries] of stored ?? [])
      this.#entries.set(key, merged(entries, this.#entries.get(key)));
    this.notify('change');
  }

  async #save(keys = [...this.#unsaved]): Promise<void> {
    if (!keys.length) return;
    const saved = await this.#transact(async (rows) => {
      const written = new Set<string>();
      for (const key of keys) {
        const entries = this.#entries.get(key);
        if (!entries || (await writeRow(rows, key, entries))) written.add(key);
      }
      return written;
    });
    for (const key of keys) this.#unsaved[saved?.has(key) ? 'delete' : 'add'](key);
    this.notify('change');
  }

  #transact<Result>(job: Job<Result>, onlyLooks?: boolean): Promise<Result | undefined> {
    return this.#sources.database.transact(job, onlyLooks).catch(unlessBug);
  }
}

function unlessBug(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}
