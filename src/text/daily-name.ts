import type { Translator } from './translator.js';

/** Such as "Daily 1/31/2027", from a date given as YYYY-MM-DD. */
export function dailyName(t: Translator, date: string): string {
  return `${t('daily')} ${new Date(`${date}T12:00`).toLocaleDateString(t.locale)}`;
}
