import { isWhole } from '../input.js';
import { isFields } from '../storage/fields.js';
import { isId } from './score.js';
import { excess, isRepeat, joined, NO_GAMES, withGame, type Tallies, type Tally } from './tally.js';

export interface Streaks {
  streak: number;
  bestStreak: number;
}

/** A daily table has no streak of its own: the calendar has one for all of them. */
export interface Statistics extends Partial<Streaks> {
  played: number;
  won: number;
}

/** 1 for a win or 0: for daily boards by date, and by id for games that have no outcome. */
export type Results = Record<string, number>;

/** The stored name of the tally that sums up the results by id. */
export const EARLIER = 'version-1';

export const isResult = (won: unknown): won is number => isWhole(won, 0, 1);

export function isResults(value: unknown): value is Results {
  return isFields(value) && Object.entries(value).every(([id, won]) => isId(id) && isResult(won));
}

export const isDaily = (table: string): boolean => table.startsWith('daily/');

/** How the names of a level's daily tables start. They differ only in lives, which come last. */
export const seriesOf = (table: string): string => table.replace(/\d+$/, '');

/** The key of a day that was played late. It is no date, so it counts for no streak. */
export const lateKey = (day: string): string => `late-${day}`;

/** A win is a game's last ending, so it is never taken back. */
export function mergedResults(...all: Results[]): Results {
  const merged = new Map<string, number>();
  for (const [id, won] of all.flatMap(Object.entries<number>))
    merged.set(id, merged.get(id) || won);
  return Object.fromEntries(merged);
}

/** Ids sort in the order of play. */
export function tallyOf(results: Results): Tally {
  const ids = Object.keys(results).sort();
  return ids.reduce((tally, id) => withGame(tally, id, !!results[id], 0), NO_GAMES);
}

/** The streak is that of this browser, whose tally is named `source`, once it has played. */
export function sumOf(tallies: Tallies, source: string): Statistics {
  const { [EARLIER]: earlier = NO_GAMES, [source]: own = NO_GAMES, ...others } = tallies;
  const counted = Object.keys(others).flatMap((name) => (isRepeat(name) ? [] : others[name]));
  const inOrder = [...counted.sort((a, b) => a.until - b.until), own];
  const join = (sum: Tally, next: Tally): Tally => joined(sum, next, sum.until <= next.from);
  const sum = inOrder.reduce(join, earlier);
  const played = sum.played - excess(tallies, 'played');
  const won = sum.won - excess(tallies, 'won');
  return {
    played,
    won,
    streak: Math.min(sum.streak, won),
    bestStreak: Math.min(sum.bestStreak, won),
  };
}
