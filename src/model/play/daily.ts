import { isUnderWay } from '../status.js';
import type { Entry } from './entry.js';
import type { DailyAttributes } from './game-kind.js';
import type { Playable } from './playable.js';

/** An untouched board of an earlier day gives way to today's, unless it was asked for. */
export function isOutOfDate(
  { game, label }: Entry<Playable>,
  given: DailyAttributes,
  today: string,
): boolean {
  const { date, isOtherDay } = game.setup;
  const isWanted = isOtherDay || [today, given.date].includes(date) || label.restartedOn === today;
  return !!date && game.status === 'ready' && !isWanted;
}

/** A stored game that is not under way gives way to the daily board, where that is wanted. */
export function isStale(
  { game, label }: Entry<Playable>,
  given: DailyAttributes,
  today: string,
): boolean {
  const { date, isOtherDay } = game.setup;
  const wantsDaily = !!(date ?? given.daily ?? given.date);
  const isWanted = date === (given.date ?? today) || (!!date && label.restartedOn === today);
  return wantsDaily && !isWanted && !isOtherDay && !isUnderWay(game.status);
}

/** Milliseconds until the player's next day. */
export const untilMidnight = (now: number): number => new Date(now).setHours(24, 0, 0, 0) - now;
