import { areWhole, isWhole } from '../input.js';
import { isDateText } from '../time-text.js';
import { isId, isOfGame, type Score } from './score.js';

/** `left` is a game given up or at a dead end: a loss, unless that game is won after all. */
export const RESULTS = ['won', 'lost', 'left'] as const;

/** How one game ended. The history is a list of these. */
export interface Outcome {
  id: string;
  table: string;
  result: (typeof RESULTS)[number];
  elapsedMs: number;
  /** Milliseconds since 1970. */
  date: number;
  assisted: boolean;
  /** A daily board's date, as YYYY-MM-DD. */
  day?: string;
  /** In place of `day`, for a daily board that was not begun on its day. */
  lateDay?: string;
  /** The day's one try was gone, so whatever becomes of this game leaves the day as it is. */
  isPastTry?: boolean;
  /** The player deleted the time of this win. */
  isTimeDeleted?: boolean;
  /** The name of the tally that counts it. Missing for a daily game, and before version 4. */
  source?: string;
  /** Of a win, the `game` of its time. With it, the time can be listed when its table has no room. */
  number?: number | null;
  threeBV?: number;
  clicks?: number;
  /** The squares that were flagged at any time. */
  flags?: number;
  /** The same for all games on one board. Missing before version 4, as is all below. */
  board?: string;
  /** How much was cleared. */
  percent?: number;
  /** When each stage of that was first cleared, in milliseconds. */
  pace?: number[];
  /** How many per cent were cleared at each mine that was hit. */
  hitAt?: number[];
  /** Those of the link that it came by. */
  runs?: string;
}

/** The end of a game, with its time if it was won. */
export interface Ending {
  outcome: Outcome;
  score?: Score;
}

/** The time of a win, unless that was deleted. Earlier versions did not always note a deletion. */
export function timeIn(outcome: Outcome): Score | [] {
  const { id, table, elapsedMs, date, assisted, number: game, threeBV, clicks } = outcome;
  if (game === undefined || outcome.isTimeDeleted) return [];
  return { id, table, name: '', elapsedMs, game, date, assisted, threeBV, clicks };
}

export function isOutcome(entry: unknown): entry is Outcome {
  return (
    isOfGame(entry) &&
    RESULTS.some((result) => result === entry.result) &&
    [entry.day, entry.lateDay].every((day) => day === undefined || isDateText(day)) &&
    isId(entry.source ?? entry.id) &&
    isId(entry.board ?? entry.id) &&
    isWhole(entry.percent ?? 0, 0, 100) &&
    areWhole(entry.hitAt) &&
    typeof (entry.runs ?? '') === 'string' &&
    isWhole(entry.number ?? 0) &&
    isWhole(entry.flags ?? 0)
  );
}
