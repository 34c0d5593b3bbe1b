import type { Translator } from './translator.js';

/** Milliseconds since 1970, of a date given as YYYY-MM-DD. No change of the clocks skips noon. */
export const noonOf = (date: string): number => Date.parse(`${date}T12:00`);

/** Such as "1/31/2027", from a date given as YYYY-MM-DD. */
export const dayText = (t: Translator, date: string): string =>
  new Date(noonOf(date)).toLocaleDateString(t.locale);

export const dailyName = (t: Translator, date: string): string =>
  `${t('daily')} ${dayText(t, date)}`;

export const untilTomorrow = (t: Translator, minutes: number): string =>
  t('untilTomorrow', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
