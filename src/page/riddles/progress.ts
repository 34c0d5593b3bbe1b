import { areWhole } from '../../model/input.js';
import { addDays } from '../../model/months.js';
import { RIDDLE_LEVELS } from '../../model/puzzle/riddle.js';
import { ensure, isFields } from '../../model/storage/fields.js';
import type { Format } from '../../model/storage/versioned-store.js';
import { isDateText } from '../../model/time-text.js';

/** The slips and the hints that a riddle took. */
export type Help = [slips: number, hints: number];

/** The riddles that are solved. */
export interface Progress {
  /** A level's riddles come in the order of their numbers. Each has `p` if it was perfect, or else `s`. */
  levels: string[];
  /** By date. */
  days: Record<string, Help>;
}

/** So many perfect riddles suggest the next level. */
const PERFECT_TO_GO_ON = 3;

export const NO_PROGRESS: Progress = { levels: RIDDLE_LEVELS.map(() => ''), days: {} };

export const PROGRESS: Format<Progress> = ({ levels, days }) => {
  const isLevel = (marks: unknown): boolean => typeof marks === 'string' && /^[ps]*$/.test(marks);
  const isDay = ([date, help]: [string, unknown]): boolean =>
    isDateText(date) && areWhole(help) && help.length === 2;
  ensure(Array.isArray(levels) && levels.length === RIDDLE_LEVELS.length && levels.every(isLevel));
  ensure(isFields(days) && Object.entries(days).every(isDay));
  return { levels, days: days as Progress['days'] };
};

export const isPerfect = ([slips, hints]: Help): boolean => !slips && !hints;

export function countsAt({ levels }: Progress, level: number): { solved: number; perfect: number } {
  const marks = levels[level - 1];
  return { solved: marks.length, perfect: marks.replaceAll('s', '').length };
}

/** The one above the highest that has enough perfect riddles. */
export function suggestedLevel(progress: Progress): number {
  const passed = RIDDLE_LEVELS.findLastIndex(
    (_, at) => countsAt(progress, at + 1).perfect >= PERFECT_TO_GO_ON,
  );
  return Math.min(passed + 2, RIDDLE_LEVELS.length);
}

/** The days in a row that are solved. Those that are still `open` do not end them. */
export function streakOf({ days }: Progress, today: string, open: string[]): number {
  let streak = 0;
  for (let day = today; days[day] || open.includes(day); day = addDays(day, -1))
    if (days[day]) streak++;
  return streak;
}

/** All that either has solved. Of a day that both have, ours stands. */
export function merged(ours: Progress, theirs: Progress): Progress {
  const levels = ours.levels.map((own, at) => {
    const other = theirs.levels[at];
    const length = Math.max(own.length, other.length);
    const markOf = (game: number): string => (own[game] === 'p' || other[game] === 'p' ? 'p' : 's');
    return Array.from({ length }, (_, game) => markOf(game)).join('');
  });
  return { levels, days: { ...theirs.days, ...ours.days } };
}
