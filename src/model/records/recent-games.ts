import { isWhole } from '../input.js';
import { isSameJson, type Guard } from '../storage/fields.js';
import * as history from './history.js';
import type { Outcome } from './outcome.js';
import { recentGame, type ListedGame, type RecentGame } from './recent-game.js';
import type { Rows } from './rows.js';
import { isId } from './score.js';
import * as times from './times.js';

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

async function store(rows: Rows, before: Index, wanted: Index, games: RecentGame[]): Promise<void> {
  const index = bounded(wanted);
  const ids = new Set(index.map(([id]) => id));
  for (const [id] of before) if (!ids.has(id)) await rows.delete(START + id);
  for (const game of games) if (ids.has(game.id)) await rows.put(START + game.id, game);
  await rows.put(INDEX, index);
}

/** The moves of the latest games. How a game ended is for the history to settle. */
export class RecentGames {
  constructor(readonly isSound: Guard<RecentGame>) {}

  /** Keeps a game if this is the very ending that the history took. */
  async keep(rows: Rows, given: RecentGame): Promise<void> {
    const settled = await history.find(rows, given.id);
    if (settled?.date !== given.date || !agrees(given, settled)) return;
    const game = recentGame(settled, given.game);
    const before = await this.#index(rows);
    const [entry] = indexOf([game]);
    const after = before.some((other) => isSameJson(other, entry))
      ? before
      : [...before.filter(([id]) => id !== game.id), entry];
    await store(rows, before, after, [game]);
  }

  /** Oldest first. Each row is read by itself, so that checking them all does not stall the page. */
  async all(rows: Rows, outcomes?: Map<string, Outcome>): Promise<RecentGame[]> {
    outcomes ??= await history.byId(rows);
    const index = await this.#index(rows);
    const games = await Promise.all(index.map(([id]) => rows.get(START + id, this.isSound)));
    return games.flatMap((game) => (game && agrees(game, outcomes.get(game.id)) ? game : []));
  }

  /** The latest games of all tables, oldest first, those without moves too. */
  async listing(rows: Rows): Promise<ListedGame[]> {
    const outcomes = await history.byId(rows);
    const kept = await this.all(rows, outcomes);
    const forgotten = kept.filter(({ id }) => !outcomes.has(id));
    const latest = [...forgotten, ...outcomes.values()].slice(-RECENT_KEPT);
    return Promise.all(
      latest.map((each) => kept.find(({ id }) => id === each.id) ?? this.#withReplay(rows, each)),
    );
  }

  /** After the history has been merged. */
  async merge(rows: Rows, theirs: RecentGame[] = []): Promise<void> {
    if (!theirs.length) return;
    const outcomes = await history.byId(rows);
    const byId = new Map<string, RecentGame>();
    for (const game of [...theirs, ...(await this.all(rows, outcomes))]) {
      const settled = outcomes.get(game.id);
      const isBehind = game.result === 'left' && (byId.get(game.id) ?? game).result !== 'left';
      if (agrees(game, settled) && !isBehind)
        byId.set(game.id, recentGame(settled ?? game, game.game));
    }
    const games = [...byId.values()].sort(byDate);
    await store(rows, await this.#index(rows), indexOf(games), games);
  }

  /** A best time has its moves with it, however old it is. */
  async #withReplay(rows: Rows, outcome: ListedGame): Promise<ListedGame> {
    if (outcome.result !== 'won') return outcome;
    const game = { ...outcome, game: (await times.find(rows, outcome))?.replay };
    return this.isSound(game) ? game : outcome;
  }

  /** A lost index is made anew from the games. */
  async #index(rows: Rows): Promise<Index> {
    const index = await rows.get(INDEX, isIndex);
    return index ?? indexOf((await rows.values(START, this.isSound)).sort(byDate));
  }
}
