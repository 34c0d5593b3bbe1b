import type { Translator } from './translator.js';

/** Such as "1/31/2027", from a date given as YYYY-MM-DD. */
export const dayText = (t: Translator, date: string): string =>
  new Date(`${date}T12:00`).toLocaleDateString(t.locale);

export const dailyName = (t: Translator, date: string): string =>
  `${t('daily')} ${dayText(t, date)}`;
