import type { Outcome } from './outcome.js';

/** The win rate is taken over so many games at a time. */
export const RATE_SPAN = 20;

/** How a player's unassisted games went, oldest first. */
export interface PlayerProgress {
  /** Of each win, unless its time was deleted. */
  times: number[];
  /** 3BV per second. */
  speeds: number[];
  /** 3BV per click. */
  efficiencies: number[];
  /** After each game, of the latest ones. */
  winRates: number[];
  bestWithoutFlagsMs?: number;
}

export function progressOf(history: readonly Outcome[]): PlayerProgress {
  const games = history.filter(({ assisted }) => !assisted);
  const wins = games.filter(({ result, isTimeDeleted }) => result === 'won' && !isTimeDeleted);
  const threeBVPer = (amount: (win: Outcome) => number | undefined): number[] =>
    wins.flatMap((win) => (win.threeBV && amount(win) ? win.threeBV / amount(win)! : []));
  const withoutFlags = wins.filter(({ flags }) => flags === 0).map(({ elapsedMs }) => elapsedMs);
  const winRates = games.map((_, last) => {
    const span = games.slice(Math.max(0, last + 1 - RATE_SPAN), last + 1);
    return span.filter(({ result }) => result === 'won').length / span.length;
  });
  return {
    times: wins.map(({ elapsedMs }) => elapsedMs),
    speeds: threeBVPer(({ elapsedMs }) => elapsedMs / 1000),
    efficiencies: threeBVPer(({ clicks }) => clicks),
    // The first few games swing from 0 to 100 %, so they give way once there are enough.
    winRates: winRates.slice(games.length >= RATE_SPAN ? RATE_SPAN - 1 : 0),
    bestWithoutFlagsMs: withoutFlags.length ? Math.min(...withoutFlags) : undefined,
  };
}
