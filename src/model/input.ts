import { quote, refusals } from './refusal.js';

export const INPUT_PROBLEMS = {
  badNumber: '{name} must be a whole number from {least} to {most}, not {value}.',
  badKeyword: '{name} must be one of {allowed}, not {value}.',
  badDate: '{name} must be a date such as 2027-01-31, not {value}.',
  tooLong: '{name} is too long. The limit is {most}.',
  badOptions: 'The options must be an object, not {value}.',
};
const refuse = refusals(INPUT_PROBLEMS);

export const LAST_GAME = 5000;

/** A host's value as text. One that cannot be made text gives the name of its type. */
export function textOf(value: unknown): string {
  try {
    return String(value ?? '');
  } catch {
    return typeof value;
  }
}

/** Refuses a text or a list past its limit, before any work is spent on it. */
export function checkLength(name: string, { length }: { length: number }, most: number): void {
  if (length > most) throw refuse('tooLong', { name, most }, 'limit');
}

/** Reads a whole number as people type it: ` 42 `, `#42`, `0042`, `1,234`, `４２`. Else NaN. */
export function typedNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return NaN;
  const text = value
    .normalize('NFKC')
    // Arabic and Persian digits both start at a multiple of 16.
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .trim()
    .replace(/^#\s*/, '');
  // A point is no thousands mark here: 1.000 could be one or a thousand.
  return /^(\d+|[1-9]\d{0,2}([, '’٬]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : NaN;
}

export function isWhole(value: unknown, least = 0, most = Infinity): value is number {
  return Number.isSafeInteger(value) && (value as number) >= least && (value as number) <= most;
}

export const areWhole = (values: unknown = []): values is number[] =>
  Array.isArray(values) && values.every((value) => isWhole(value));

export function wholeNumber(name: string, value: unknown, least: number, most: number): number {
  const number = typedNumber(value);
  if (isWhole(number, least, most)) return number;
  throw refuse('badNumber', { name, least, most, value: quote(value) });
}

export function keyword<Word extends string>(
  name: string,
  value: unknown,
  allowed: readonly Word[],
): Word {
  const word = typeof value === 'string' && value.trim().toLowerCase();
  if (allowed.includes(word as Word)) return word as Word;
  throw refuse('badKeyword', { name, allowed: allowed.join(', '), value: quote(value) });
}

/** A day of the calendar, as YYYY-MM-DD. Only the year may come first: 01/02 could be either day. */
export function calendarDate(name: string, value: unknown): string {
  const text = typeof value === 'string' ? value.slice(0, 99).normalize('NFKC').trim() : '';
  const [, year, ...rest] = /^([1-9]\d{3})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? [];
  const date = [year, ...rest.map((part) => part.padStart(2, '0'))].join('-');
  if (year && new Date(date).toJSON()?.startsWith(date)) return date;
  throw refuse('badDate', { name, value: quote(value) });
}

/** A constructor's argument. Keys that are not known do no harm, but a bare value is a mistake. */
export function checkOptions<Options>(options: Options): Options {
  if (options && typeof options === 'object' && !Array.isArray(options)) return options;
  throw refuse('badOptions', { value: quote(options) });
}

/** The game with this number, or a random one when none is given. */
export function gameNumber(value?: unknown): number {
  return wholeNumber('game', value ?? 1 + Math.floor(Math.random() * LAST_GAME), 1, LAST_GAME);
}

export function nextGameNumber(game: number): number {
  return (game % LAST_GAME) + 1;
}
