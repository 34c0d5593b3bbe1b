import { Refusal } from '../refusal.js';
import { chancesOnce } from '../solver/probabilities.js';
import { advise, withStart, type Advice } from '../solver/teaching/advice.js';
import { findGuess, judge, type Guess, type Situation, type Verdict } from '../solver/verdict.js';
import { resultOrRefusal, type Work } from '../work.js';
import { fieldAfter } from './field-after.js';
import type { Field } from '../board/field.js';
import type { Square } from '../board/grid.js';
import { countMines } from '../board/layout.js';
import type { Action } from '../board/action.js';
import type { Recording } from './recording.js';

/** A chord that opened a mine, because these flags were wrong. */
export interface BadChord {
  kind: 'badChord';
  flags: Square[];
}

/** An action that is worth a second look. */
export interface Moment {
  kind: Guess['kind'] | 'wrongFlag' | 'pause';
  /** Its index, which is also the number of actions before it. */
  step: number;
  square: Square;
  /** Without it, a mistake opened a square that was certain to be a mine. */
  badChord?: BadChord;
}

/** A pause is long if it lasts both this long and so many times the player's usual wait. */
const LONG_PAUSE_MS = 3000;
const LONG_PAUSE_WAITS = 5;
const MOST_PAUSES = 5;

function situationOn(field: Field, recording: Recording): Situation {
  const { layout, first, markedStart: start = first, guesses } = recording;
  return {
    board: field.board(false),
    mines: countMines(layout),
    start,
    isFair: guesses === 'fair',
  };
}

/** The time that the player took before an action. */
export function waitBefore(actions: readonly Action[], step: number): number {
  return actions[step].at - (actions[step - 1]?.at ?? 0);
}

function longPauses(actions: readonly Action[]): Set<number> {
  const waits = actions.map((_, step) => waitBefore(actions, step));
  const sorted = waits.toSorted((a, b) => a - b);
  const least = Math.max(LONG_PAUSE_MS, LONG_PAUSE_WAITS * sorted[(sorted.length - 1) >> 1]);
  const long = [...waits.keys()].filter((step) => waits[step] >= least);
  return new Set(long.sort((a, b) => waits[b] - waits[a]).slice(0, MOST_PAUSES));
}

function badChordIn(field: Field, { kind, square }: Action): BadChord | undefined {
  if (kind !== 'chord' || !field.targets(kind, square).length) return undefined;
  const flags = field.grid.neighbours(square).filter((near) => field.symbol(near, true) === '!');
  return flags.length ? { kind: 'badChord', flags } : undefined;
}

function* guessIn(recording: Recording, field: Field, action: Action): Work<Guess | undefined> {
  const opened = field.targets(action.kind, action.square);
  // With nothing to go by, the first click is no choice. It is marked only if it hit a mine.
  const { position, first, markedStart = first, guesses } = recording;
  const hasClues = field.moves || position || (markedStart !== undefined && guesses !== 'fair');
  if (!opened.length || !(hasClues || opened.some((square) => field.isMine(square))))
    return undefined;
  const guess = yield* resultOrRefusal(findGuess(situationOn(field, recording), opened));
  // A position too intricate to count gets no mark, and the review goes on.
  return guess instanceof Refusal ? undefined : guess;
}

/** The moments of a game, in order. An action is at most one; a slip outranks the pause before it. */
export function* review(recording: Recording): Work<Moment[]> {
  const { actions } = recording;
  const field = fieldAfter(recording, 0);
  const pauses = longPauses(actions);
  const moments: Moment[] = [];
  for (const [step, action] of actions.entries()) {
    const { kind, square } = action;
    const badChord = badChordIn(field, action);
    const guess = badChord ? undefined : yield* guessIn(recording, field, action);
    if (badChord) {
      const mine = field.targets(kind, square).find((target) => field.isMine(target))!;
      moments.push({ kind: 'mistake', step, square: mine, badChord });
    } else if (guess) {
      moments.push({ ...guess, step });
    } else if (kind === 'flag' && field.isCovered(square) && !field.isMine(square)) {
      moments.push({ kind: 'wrongFlag', step, square });
    } else if (pauses.has(step)) moments.push({ kind: 'pause', step, square });
    field.play(kind, square);
    yield step / actions.length;
  }
  return moments;
}

/** Why the last action of a game, which opened the mine at `hit`, lost it. */
export function* judgeLoss(recording: Recording, hit: Square): Work<Verdict | BadChord> {
  const before = fieldAfter(recording, recording.actions.length - 1);
  const badChord = badChordIn(before, recording.actions.at(-1)!);
  if (badChord && recording.guesses !== 'fair') return badChord;
  // Under fair guesses a flag that was only a guess turns out wrong because of the chord.
  const verdict = yield* judge(situationOn(before, recording), hit);
  return verdict.kind === 'needless' ? verdict : (badChord ?? verdict);
}

export interface Examined {
  board: readonly string[];
  chances: Float64Array;
  /** The verdict on a guess or a mistake; for another moment, what a hint would have said. */
  finding: Verdict | Advice;
}

/** The position before a moment's action, and what was to be known of it. */
export function* examine(recording: Recording, { kind, step, square }: Moment): Work<Examined> {
  const field = fieldAfter(recording, step);
  const situation = situationOn(field, recording);
  const lives = recording.lives - field.hits.length;
  const { board, mines, start, isFair } = situation;
  const chances = chancesOnce(withStart(board, start), mines);
  const isJudged = kind !== 'wrongFlag' && kind !== 'pause';
  const work = isJudged
    ? judge(situation, square, chances)
    : advise({ board, mines, chances, isFair, near: square }, start, lives);
  return { board, chances: yield* chances(), finding: yield* work };
}
