import { addDays } from '../months.js';
import { isUnderWay } from '../status.js';
import type { Entry } from './entry.js';
import type { DailyAttributes } from './game-kind.js';
import type { BoardSetup, Playable } from './playable.js';

/** The board of a link or of a date. A link from a time zone that is in tomorrow counts for that day. */
export function openedOn<Setup extends BoardSetup>(setup: Setup, today: string): Setup {
  const { date = today, runs } = setup;
  const isInTime = date === today || (runs !== undefined && date === addDays(today, 1));
  return isInTime ? setup : { ...setup, isOtherDay: true };
}

/** An untouched board whose day has gone by. */
export function isOutOfDate({ game, label }: Entry<Playable>, today: string): boolean {
  const isWanted = game.setup.isOtherDay || label.restartedOn === today;
  return game.status === 'ready' && !isWanted && !!openedOn(game.setup, today).isOtherDay;
}

/** A stored game that is not under way gives way to the daily board, where that is wanted. */
export function isStale(
  { game, label }: Entry<Playable>,
  given: DailyAttributes,
  today: string,
): boolean {
  const { date, isOtherDay, runs } = game.setup;
  const wantsDaily = !!(date ?? given.daily ?? given.date);
  const isWanted = date === (given.date ?? today) || (!!date && label.restartedOn === today);
  return wantsDaily && !isWanted && !isOtherDay && runs === undefined && !isUnderWay(game.status);
}

/** Milliseconds until the player's next day. */
export const untilMidnight = (now: number): number => new Date(now).setHours(24, 0, 0, 0) - now;
