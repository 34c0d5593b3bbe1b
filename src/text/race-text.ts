import type { Race } from '../model/race/race.js';
import { isWin, type Run } from '../model/race/run.js';
import { timeText } from '../model/time-text.js';
import type { Translator } from './translator.js';

/** One that may run right to left is isolated, so that it turns nothing round it. */
export function runnerName(t: Translator, { name }: Run, unnamed = t('friend')): string {
  return /[\u0590-\uffff]/.test(name) || (name && t.direction === 'rtl')
    ? `\u2068${name}\u2069`
    : name || unnamed;
}

/** Such as "0:41.30" or "out at 44%". */
export function runText(t: Translator, run: Run): string {
  const result = isWin(run)
    ? timeText(run.elapsedMs)
    : t('outAt', { share: t.percent(run.percent / 100) });
  return run.assisted ? `${result} · ${t('assisted')}` : result;
}

/** Without a `rival`, it is the player who leads. */
export const leadText = (t: Translator, rival?: Run): string =>
  rival ? t('raceLeads', { name: runnerName(t, rival) }) : t('youLead');

/** Such as "Ana won by 4.2 s". */
export function raceHeading(t: Translator, { ranking: [first], own, gapMs }: Race): string {
  const isOwn = first === own;
  if (!isWin(first)) return leadText(t, isOwn ? undefined : first);
  if (gapMs === 0) return t('raceTie');
  const values = { name: runnerName(t, first), gap: (gapMs! / 1000).toLocaleString(t.locale) };
  return t(gapMs ? (isOwn ? 'youWonBy' : 'raceWonBy') : isOwn ? 'youWon' : 'raceWon', values);
}
