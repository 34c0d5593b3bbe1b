import { LAYOUT_PROBLEMS, LONGEST_SIDE, longestText } from '../board/layout.js';
import { SEPARATORS } from '../board/rows.js';
import { refusals } from '../refusal.js';
import { LONGEST_MBF_SIDE } from './mbf.js';

const refuse = refusals(LAYOUT_PROBLEMS);

/** More events than fit into the largest file. */
const MOST_REPLAY_LINES = 400_000;

const LINE_END = /\r\n|[\r\n\u2028\u2029]/;

/** It stops at the first piece too many. */
const hasMore = (text: string, between: RegExp, most: number): boolean =>
  text.split(between, most + 1).length > most;

export function checkReplayLines(text: string, most = LONGEST_SIDE): void {
  if (hasMore(text, LINE_END, MOST_REPLAY_LINES)) throw refuse('layoutLarge', { most }, 'limit');
}

/** Refuses, before it is parsed, a text that is far more than any board of `most` rows needs. */
export function checkBoardText(text: string, most = LONGEST_SIDE): void {
  // MBF in hex has two numbers for each mine, which may all be on one line.
  const pieces = 2 * Math.min(most, LONGEST_MBF_SIDE) ** 2;
  const mostLines = 20 * most;
  const tooLarge = refuse('layoutLarge', { most }, 'limit');
  if (text.length > longestText(most) || hasMore(text, LINE_END, 2 * most ** 2)) throw tooLarge;
  // A tag may stand for a line end.
  const lines = text.split(/[\r\n\u2028\u2029<]+/, mostLines + 1);
  if (lines.length > mostLines) throw tooLarge;
  if (lines.some((line) => line.length > pieces && hasMore(line, SEPARATORS, pieces)))
    throw tooLarge;
}
