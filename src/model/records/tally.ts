/*
 * The totals of a table stay the same size however many games are played. Each browser counts in a
 * tally of its own, which only grows, so merging keeps the larger of two and never counts twice.
 * A game that goes on after Clear all is in two tallies. Each of its counts is then noted as a tally
 * of that one game, so that all but one can be taken off the sum.
 */
import { isWhole } from '../input.js';
import { isFields } from '../storage/fields.js';
import type { Outcome } from './outcome.js';

export interface Tally {
  played: number;
  won: number;
  /** The wins before the first loss. */
  opening: number;
  /** The wins after the last loss. */
  streak: number;
  bestStreak: number;
  /** When the first and the last game ended. */
  from: number;
  until: number;
  /** The last game, with the streak before it, in case it is won after all. */
  last?: { id: string; streak: number };
}

/** By the id of the browser that counted them. */
export type Tallies = Record<string, Tally>;

export const NO_GAMES: Tally = {
  played: 0,
  won: 0,
  opening: 0,
  streak: 0,
  bestStreak: 0,
  from: 0,
  until: 0,
};

function isTally(value: unknown): value is Tally {
  if (!isFields(value) || !Object.keys(NO_GAMES).every((name) => isWhole(value[name])))
    return false;
  const { last, won, played } = value as unknown as Tally;
  return won <= played && (!last || isWhole(last.streak));
}

export function isTallies(value: unknown): value is Tallies {
  return isFields(value) && Object.values(value).every(isTally);
}

/** The games of `later` after those of `earlier`. A streak goes on only if they are `inOrder`. */
export function joined(earlier: Tally, later: Tally, inOrder = true): Tally {
  if (!earlier.played || !later.played) return earlier.played ? earlier : later;
  const carried = inOrder ? earlier.streak : 0;
  const isUnbroken = ({ played, won }: Tally): boolean => played === won;
  return {
    played: earlier.played + later.played,
    won: earlier.won + later.won,
    opening: earlier.opening + (isUnbroken(earlier) && inOrder ? later.opening : 0),
    streak: later.streak + (isUnbroken(later) ? carried : 0),
    bestStreak: Math.max(earlier.bestStreak, later.bestStreak, carried + later.opening),
    from: earlier.from,
    until: later.until,
  };
}

export function withGame(tally: Tally, id: string, hasWon: boolean, date: number): Tally {
  const won = +hasWon;
  const one = {
    played: 1,
    won,
    opening: won,
    streak: won,
    bestStreak: won,
    from: date,
    until: date,
  };
  return { ...joined(tally, one), last: { id, streak: tally.streak } };
}

/** Turns a game that was counted as lost into a win. Only the last one can mend the streak. */
export function withLateWin(tally: Tally, id: string): Tally {
  const won = Math.min(tally.played, tally.won + 1);
  if (tally.last?.id !== id) return { ...tally, won };
  const streak = tally.last.streak + 1;
  const opening = won === tally.played ? won : tally.opening;
  return { ...tally, won, opening, streak, bestStreak: Math.max(tally.bestStreak, streak) };
}

/** Notes that the tally named `source` counts this game, which another counts too. */
export const repeatOf = ({ id, source, result }: Outcome): Tallies => ({
  [`${id} ${source ?? ''}`]: { ...NO_GAMES, played: 1, won: +(result === 'won') },
});

/** No name of a browser's tally has a space. */
export const isRepeat = (name: string): boolean => name.includes(' ');

/** How many games, or wins, the tallies count too many. */
export function excess(tallies: Tallies, field: 'played' | 'won'): number {
  const repeats = Object.keys(tallies).filter((name) => isRepeat(name) && tallies[name][field]);
  return repeats.length - new Set(repeats.map((name) => name.split(' ')[0])).size;
}

export function mergedTallies(ours: Tallies, theirs: Tallies): Tallies {
  const merged = new Map(Object.entries(ours));
  const size = ({ played, won }: Tally): number => played + won;
  for (const [source, tally] of Object.entries(theirs)) {
    if (size(tally) > size(merged.get(source) ?? NO_GAMES)) merged.set(source, tally);
  }
  return Object.fromEntries(merged);
}
