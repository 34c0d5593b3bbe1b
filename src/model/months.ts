/* Arithmetic on dates as YYYY-MM-DD. It is done in UTC, where every day has 24 hours. */

export const DAY_MS = 86_400_000;

const textOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** As YYYY-MM. */
export const monthOf = (day: string): string => day.slice(0, 7);

export const addDays = (day: string, days: number): string =>
  textOf(Date.parse(day) + days * DAY_MS);

/** The same day of another month, or the last of a shorter one. */
export function addMonths(day: string, months: number): string {
  const [year, month, date] = day.split('-').map(Number);
  const last = Date.UTC(year, month + months, 0);
  return textOf(Math.min(last, Date.UTC(year, month - 1 + months, date)));
}

/** 0 to 6, in a week that begins on `firstWeekday`: 1 for Monday to 7 for Sunday. */
export const placeInWeek = (day: string, firstWeekday: number): number =>
  (new Date(day).getUTCDay() + 7 - firstWeekday) % 7;

/** The whole weeks that hold the month of this day. */
export function weeksAround(day: string, firstWeekday: number): string[][] {
  const first = `${monthOf(day)}-01`;
  const start = addDays(first, -placeInWeek(first, firstWeekday));
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, at) => addDays(start, 7 * week + at)),
  );
  return weeks.filter(([begin]) => monthOf(begin) <= monthOf(day));
}
