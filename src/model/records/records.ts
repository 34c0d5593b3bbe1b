import { ensure, isFields, type Fields } from '../fields.js';
import { isWhole } from '../input.js';

export const LONGEST_NAME = 20;
const LAST_DATE = 8.64e15;

export interface Score {
  id: string;
  table: string;
  name: string;
  elapsedMs: number;
  game: number | null;
  /** Milliseconds since 1970. */
  date: number;
  assisted: boolean;
  threeBV?: number;
  clicks?: number;
  /** The saved game. It is checked when it is watched. */
  replay?: unknown;
}

/** 1 for a win and 0 otherwise, by game id. Ids sort in the order of play. */
export type Results = Map<string, number>;

const isId = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w/-]{1,60}$/.test(value);

function isScore(entry: unknown): entry is Score {
  return (
    isFields(entry) &&
    isId(entry.id) &&
    isId(entry.table) &&
    typeof entry.name === 'string' &&
    [...entry.name].length <= LONGEST_NAME &&
    typeof entry.assisted === 'boolean' &&
    isWhole(entry.elapsedMs) &&
    isWhole(entry.date, 0, LAST_DATE) &&
    [entry.game, entry.threeBV, entry.clicks].every((number) => isWhole(number ?? 0))
  );
}

/** Saved times and the results of games. Every entry has an id, so merging never makes doubles. */
export class Records {
  readonly scores = new Map<string, Score>();
  readonly results = new Map<string, Results>();
  /** Entries that could not be read. They are kept as they are. */
  setAside: unknown[] = [];
  /** Counts deletions, so that another tab can tell a deleted entry from an overwritten one. */
  removals = 0;
  /** True if this reading had to set an entry aside. */
  damaged = false;

  /** Throws if the document as a whole is not records. */
  static from({ scores, results, setAside, removals }: Fields): Records {
    ensure(Array.isArray(scores) && isFields(results));
    const records = new Records();
    const unread: unknown[] = [];
    for (const entry of scores) {
      if (isScore(entry)) records.scores.set(entry.id, entry);
      else unread.push(entry);
    }
    for (const [table, games] of Object.entries(results)) {
      if (!isId(table) || !isFields(games)) unread.push([table, games]);
      else {
        for (const [id, won] of Object.entries(games)) {
          if (isId(id) && isWhole(won, 0, 1)) records.count(table, id, won);
          else unread.push([table, id, won]);
        }
      }
    }
    records.damaged = unread.length > 0;
    records.setAside = unread.concat(setAside ?? []);
    if (isWhole(removals)) records.removals = removals;
    return records;
  }

  /** A win is a game's last ending, so it is never taken back. True if this was news. */
  count(table: string, id: string, won: number): boolean {
    const games: Results = this.results.get(table) ?? new Map();
    const isNews = won > (games.get(id) ?? -1);
    if (isNews) this.results.set(table, games.set(id, won));
    return isNews;
  }

  /** Takes in what it lacks of `other`, and says how many entries that was. */
  merge(other: Records): number {
    let added = -this.scores.size;
    for (const [id, score] of other.scores) if (!this.scores.has(id)) this.scores.set(id, score);
    for (const [table, games] of other.results) {
      for (const [id, won] of games) added += Number(this.count(table, id, won));
    }
    return added + this.scores.size;
  }

  /** Fastest first to a hundredth of a second, ties by name; assisted times come last. */
  ranking(table: string): Score[] {
    const hundredths = (score: Score): number => Math.floor(score.elapsedMs / 10);
    return [...this.scores.values()]
      .filter((score) => score.table === table)
      .sort(
        (a, b) =>
          +a.assisted - +b.assisted ||
          hundredths(a) - hundredths(b) ||
          a.name.localeCompare(b.name),
      );
  }

  bestTimes(table: string, count: number): Score[] {
    return this.ranking(table)
      .slice(0, count)
      .filter((score) => !score.assisted);
  }

  tables(): string[] {
    const scored = [...this.scores.values()].map((score) => score.table);
    return [...new Set([...scored, ...this.results.keys()])].sort();
  }

  /** The entries as plain JSON. */
  fields(): Fields {
    const results = [...this.results].map(([table, games]) => [table, Object.fromEntries(games)]);
    return { scores: [...this.scores.values()], results: Object.fromEntries(results) };
  }
}
