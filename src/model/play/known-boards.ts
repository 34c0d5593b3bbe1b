import type { Backend } from '../storage/backend.js';
import { digest } from '../storage/digest.js';
import { ensure } from '../storage/fields.js';
import type { Format } from '../storage/versioned-store.js';

const BOARDS_KEPT = 200;
/** Each takes up to 1,250 characters. */
const SERIES_KEPT = 40;
/** In place of a game's id: the board is known to every game. */
const SHOWN = '';

/** A `boardKey`, or the place of a numbered board in its series, which holds before its mines are laid. */
export type BoardKey = string | [series: string, number: number] | undefined;

/** By digest. The latest comes last. */
type Entries = [digest: string, value: string][];

interface Known {
  /** With the id of the one game that was played on each. */
  boards: Entries;
  /** For each series, a hexadecimal number with a bit for each board that every game knows. */
  series: Entries;
}

function isEntries(list: unknown, value: RegExp): list is Entries {
  const isEntry = (entry: unknown): boolean =>
    Array.isArray(entry) && typeof entry[0] === 'string' && value.test(entry[1]);
  return Array.isArray(list) && list.every(isEntry);
}

const KNOWN: Format<Known> = ({ boards, series = [] }) => {
  ensure(isEntries(boards, /^/) && isEntries(series, /^[\da-f]+$/));
  return { boards, series };
};

const valueIn = (entries: Entries, wanted: string): string | undefined =>
  entries.find(([name]) => name === wanted)?.[1];

const bitsIn = (hex = '0'): bigint => BigInt(`0x${hex}`);

const without = (entries: Entries, unwanted: string): Entries =>
  entries.filter(([name]) => name !== unwanted);

/** Shown boards have a bound of their own, so that they do not push out those still in play. */
const bounded = (boards: Entries): Entries =>
  [true, false].flatMap((isShown) =>
    boards.filter(([, game]) => (game === SHOWN) === isShown).slice(-BOARDS_KEPT),
  );

/**
 * The boards that the player knows something of. A game is assisted on a board that was shown, or
 * on which another game has had a move. All storage keys share the document, so its size is fixed.
 */
export class KnownBoards {
  #documents: Backend['documents'];
  #scope: string;
  /** What storage would not take. */
  #unstored?: Known;
  #shownInVisit = new Set<BoardKey>();

  constructor({ documents, scope }: Backend) {
    this.#documents = documents;
    this.#scope = scope;
  }

  isKnownTo(gameId: string, ...keys: BoardKey[]): boolean {
    return keys.some(
      (key) => this.#shownInVisit.has(key) || (this.#playerOf(key) ?? gameId) !== gameId,
    );
  }

  /** Its mines were shown, help was given on it, or its game was left. */
  noteShown(...keys: BoardKey[]): void {
    this.noteMove(SHOWN, ...keys);
  }

  /** The same, but only until the page is left. */
  noteShownForVisit(boardKey: string): void {
    this.#shownInVisit.add(boardKey);
  }

  noteMove(gameId: string, ...keys: BoardKey[]): void {
    for (const key of keys) {
      const before = this.#playerOf(key);
      const game = (before ?? gameId) === gameId ? gameId : SHOWN;
      if (!key || (game === before && !this.#unstored)) continue;
      const board = this.#digest(key);
      const boards = without(this.#known.boards, board);
      if (game !== SHOWN || typeof key === 'string') {
        this.#write({ boards: bounded([...boards, [board, game]]) });
      } else this.#writeSeries(key[0], this.#bitsOf(key[0]) | (1n << BigInt(key[1])), boards);
    }
  }

  /** For when none of its boards is new, so that a best time stays possible. */
  forgetSeries(series: string): void {
    this.#writeSeries(series, 0n, this.#known.boards);
  }

  get #known(): Known {
    const stored = this.#documents.read('known', KNOWN) ?? { boards: [], series: [] };
    if (!this.#unstored) return stored;
    // Another tab may have stored more since.
    const boards = new Map([...stored.boards, ...this.#unstored.boards]);
    const series = new Map(stored.series);
    for (const [name, bits] of this.#unstored.series) {
      series.set(name, (bitsIn(bits) | bitsIn(series.get(name))).toString(16));
    }
    return { boards: [...boards], series: [...series] };
  }

  #digest(key: BoardKey): string {
    return digest(this.#scope + key);
  }

  #bitsOf(series: string): bigint {
    return bitsIn(valueIn(this.#known.series, this.#digest(series)));
  }

  /** The id of the one game that knows the board, or `SHOWN`. */
  #playerOf(key: BoardKey): string | undefined {
    if (Array.isArray(key) && (this.#bitsOf(key[0]) >> BigInt(key[1])) & 1n) return SHOWN;
    return key && valueIn(this.#known.boards, this.#digest(key));
  }

  #writeSeries(name: string, bits: bigint, boards: Entries): void {
    const latest: Entries[number] = [this.#digest(name), bits.toString(16)];
    const series = [...without(this.#known.series, latest[0]), latest].slice(-SERIES_KEPT);
    this.#write({ boards, series });
  }

  #write(changes: Partial<Known>): void {
    const known = { ...this.#known, ...changes };
    // Without a word: if the store stays full, storing the game itself says so.
    this.#unstored = this.#documents.tryWrite('known', KNOWN, known) ? undefined : known;
  }
}
