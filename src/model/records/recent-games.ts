import { isWhole } from '../input.js';
import type { Guard } from '../storage/fields.js';
import type { History } from './history.js';
import type { Outcome } from './outcome.js';
import { recentGame, type ListedGame, type RecentGame } from './recent-game.js';
import type { Rows } from './rows.js';
import { isId } from './score.js';
import type { Times } from './times.js';

export const RECENT_KEPT = 200;
/** In characters of JSON, which are all ASCII. */
export const RECENT_ROOM = 2_000_000;
/** So that one endless game does not push out all the others. */
export const LARGEST_GAME = RECENT_ROOM / 4;

/** Oldest first. With it, a new game finds its room without a look at the others. */
type Index = [id: string, size: number][];

const INDEX = 'recent-index';
const START = 'recent ';

const isIndex = (value: unknown): value is Index =>
  Array.isArray(value) &&
  value.every((entry) => Array.isArray(entry) && isId(entry[0]) && isWhole(entry[1]));

const indexOf = (games: RecentGame[]): Index =>
  games.map((game) => [game.id, JSON.stringify(game).length]);

const byDate = (a: RecentGame, b: RecentGame): number => a.date - b.date;

/** The latest that fit the bounds. */
function bounded(index: Index): Index {
  const kept = index.filter(([, size]) => size <= LARGEST_GAME).slice(-RECENT_KEPT);
  let total = kept.reduce((sum, [, size]) => sum + size, 0);
  while (total > RECENT_ROOM) total -= kept.shift()![1];
  return kept;
}

/** False for the moves of a game that has since ended otherwise, in another tab or browser. */
const agrees = (game: RecentGame, settled: ListedGame = game): boolean =>
  game.result === settled.result && game.elapsedMs === settled.elapsedMs;

/** The moves of the latest games. How a game ended is for the history to settle. */
export class RecentGames {
  #rows: Rows;
  #history: History;
  #isSound: Guard<RecentGame>;

  constructor(rows: Rows, history: History, isSound: Guard<RecentGame>) {
    this.#rows = rows;
    this.#history = history;
    this.#isSound = isSound;
  }

  /** Keeps a game if this is the very ending that the history took. */
  async keep(given: RecentGame): Promise<void> {
    const settled = await this.#history.find(given.id);
    if (settled?.date !== given.date || !agrees(given, settled)) return;
    const game = recentGame(settled, given.game);
    const [before, [entry]] = [await this.#index(), indexOf([game])];
    const isSame = ([id, size]: Index[number]): boolean => id === game.id && size === entry[1];
    const after = before.some(isSame)
      ? before
      : [...before.filter(([id]) => id !== game.id), entry];
    await this.#store(before, after, [game]);
  }

  /** Oldest first. */
  async all(): Promise<RecentGame[]> {
    return this.#settledBy(await this.#outcomes());
  }

  /** The latest games of all tables, oldest first, those without moves too. */
  async listing(times: Times): Promise<ListedGame[]> {
    const outcomes = await this.#outcomes();
    const kept = new Map((await this.#settledBy(outcomes)).map((game) => [game.id, game]));
    const forgotten = [...kept.values()].filter(({ id }) => !outcomes.has(id));
    const latest = [...forgotten, ...outcomes.values()].slice(-RECENT_KEPT);
    return Promise.all(latest.map((each) => kept.get(each.id) ?? this.#withReplay(each, times)));
  }

  /** After the history has been merged. */
  async merge(theirs: RecentGame[]): Promise<void> {
    if (!theirs.length) return;
    const outcomes = await this.#outcomes();
    const byId = new Map<string, RecentGame>();
    for (const game of [...theirs, ...(await this.#settledBy(outcomes))]) {
      const settled = outcomes.get(game.id);
      const isBehind = game.result === 'left' && (byId.get(game.id) ?? game).result !== 'left';
      if (agrees(game, settled) && !isBehind)
        byId.set(game.id, recentGame(settled ?? game, game.game));
    }
    const games = [...byId.values()].sort(byDate);
    await this.#store(await this.#index(), indexOf(games), games);
  }

  async clear(): Promise<void> {
    await this.#rows.deleteAll(START);
    await this.#rows.delete(INDEX);
  }

  async #outcomes(): Promise<Map<string, Outcome>> {
    return new Map((await this.#history.all()).map((outcome) => [outcome.id, outcome]));
  }

  /** Each row is read by itself, so that checking them all does not stall the page. */
  async #settledBy(outcomes: Map<string, Outcome>): Promise<RecentGame[]> {
    const index = await this.#index();
    const games = await Promise.all(index.map(([id]) => this.#rows.get(START + id, this.#isSound)));
    return games.flatMap((game) => (game && agrees(game, outcomes.get(game.id)) ? game : []));
  }

  /** A best time has its moves with it, however old it is. */
  async #withReplay(outcome: ListedGame, times: Times): Promise<ListedGame> {
    if (outcome.result !== 'won') return outcome;
    const time = await times.find({ ...outcome, name: '', game: null });
    const game = { ...outcome, game: time?.replay };
    return this.#isSound(game) ? game : outcome;
  }

  /** A lost index is made anew from the games. */
  async #index(): Promise<Index> {
    const index = await this.#rows.get(INDEX, isIndex);
    if (index) return index;
    const rows = await this.#rows.list(START, this.#isSound);
    return indexOf(rows.map(([, game]) => game).sort(byDate));
  }

  async #store(before: Index, wanted: Index, games: RecentGame[]): Promise<void> {
    const index = bounded(wanted);
    const ids = new Set(index.map(([id]) => id));
    for (const [id] of before) if (!ids.has(id)) await this.#rows.delete(START + id);
    for (const game of games) if (ids.has(game.id)) await this.#rows.put(START + game.id, game);
    await this.#rows.put(INDEX, index);
  }
}
