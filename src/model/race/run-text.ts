/*
 * Runs as a link holds them, and as they are stored. Each is
 *
 *   id, assisted, percent, pace - milliseconds - name -
 *
 * Numbers are in base 36. Each stage of the pace has two digits, for its share of the whole time.
 * In a name, all but Latin letters and digits are `_` and four digits of the code unit.
 */
import { shortName } from '../records/names.js';
import { isWin, MOST_RUNS, PACER, ranked, stagesIn, type Run } from './run.js';

const WHOLE_TIME = 36 ** 2 - 1;
const RUN = /(\w{4})([01])([\da-z]{2})([\da-z]*)-([\da-z]{1,8})-(\w*)-/g;
/** These would break a line, or turn the text round the name. */
const UNRULY = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

const digits = (number: number, count = 2): string =>
  Math.round(number).toString(36).padStart(count, '0');

const numberIn = (text: string): number => parseInt(text, 36);

const runnersName = (typed: string): string => shortName(typed.replace(UNRULY, '')).trim();

function writeRun({ id, name, elapsedMs, percent, assisted, pace }: Run): string {
  const stages = pace.map((ms) => digits((WHOLE_TIME * ms) / (elapsedMs || 1)));
  const letters = runnersName(name).replace(
    /[\W_]/g,
    (unit) => `_${digits(unit.charCodeAt(0), 4)}`,
  );
  return `${id}${+assisted}${digits(percent)}${stages.join('')}-${digits(elapsedMs)}-${letters}-`;
}

export const writeRuns = (runs: Run[]): string => runs.map(writeRun).join('');

/** Passes over what is no run. */
export function runsIn(text = ''): Run[] {
  return [...text.matchAll(RUN)].map(([, id, assisted, percent, stages, time, letters]) => ({
    id,
    name: letters.replace(/_(.{4})/g, (_, unit: string) => String.fromCharCode(numberIn(unit))),
    elapsedMs: numberIn(time),
    percent: numberIn(percent),
    assisted: assisted === '1',
    pace: (stages.match(/../g) ?? []).map(
      (share) => (numberIn(time) * numberIn(share)) / WHOLE_TIME,
    ),
  }));
}

/** Whether games can have given this text. */
export function areRuns(text: unknown = ''): boolean {
  const runs = runsIn(`${text}`);
  const isPossible = ({ percent, pace }: Run): boolean =>
    percent <= 100 &&
    pace.length === stagesIn(percent) &&
    pace.every((ms, stage) => ms >= (pace[stage - 1] ?? 0));
  return runs.length <= MOST_RUNS && runs.every(isPossible) && writeRuns(runs) === text;
}

/** Of two links to one board. */
export const joinRuns = (known = '', added = ''): string =>
  writeRuns(ranked(runsIn(known + added), MOST_RUNS));

/** Ranked, and without a pacer. */
export const racersIn = (text?: string): Run[] =>
  ranked(runsIn(text)).filter(({ id }) => id !== PACER);

/** A run of the link that a game came by. */
export interface Rival {
  /** Empty if none was given. */
  name: string;
  status: 'won' | 'lost';
  elapsedMs: number;
}

export const rivalsIn = (runs?: string): Rival[] =>
  racersIn(runs).map((run) => ({
    name: run.name,
    status: isWin(run) ? 'won' : 'lost',
    elapsedMs: run.elapsedMs,
  }));
