import { levelOn } from '../../model/puzzle/riddle.js';
import type { LearnTranslator } from '../learn/text/translator.js';
import { shelfAddress } from './address.js';
import { isPerfect, type Help } from './progress.js';

export function helpText(t: LearnTranslator, help: Help): string {
  const [slips, hints] = help;
  return isPerfect(help) ? t('perfect') : t('helpTaken', { slips, hints });
}

/** A day's result, which gives no square away, with a link to the daily riddle of the `page`. */
export function sharedDay(
  t: LearnTranslator,
  date: string,
  help: Help,
  streak: number,
  page: string,
): string {
  return [
    `${t('minesweeper')} · ${t('riddle')} · ${date}`,
    `${t('riddleLevel', { level: levelOn(date) })} · ${helpText(t, help)}`,
    t('dayStreak', { count: streak }),
    page.split(/[?#]/)[0] + shelfAddress('daily'),
  ].join('\n');
}
