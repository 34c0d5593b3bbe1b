import { fieldAfter } from '../../../model/mines/field-after.js';
import { countMines } from '../../../model/board/layout.js';
import { Round } from '../../../model/mines/round.js';
import type { Recording } from '../../../model/mines/recording.js';
import { review, type Moment } from '../../../model/mines/review.js';
import { orRefusal, Refusal } from '../../../model/refusal.js';
import { findGuess } from '../../../model/solver/verdict.js';
import type { Work } from '../../../model/work.js';
import { pose, type Exercise, type Posed } from './exercise.js';

export const MOST_PER_GAME = 3;
/** Only so many of a game's last slips are tried, because each takes the solver. */
const MOST_TRIED = 20;

/** A provable `mine`, a bad `chord`, or a needless guess that was `lucky` or `unlucky`. */
export const FAULTS = ['mine', 'chord', 'lucky', 'unlucky'] as const;

export interface Mistake extends Exercise {
  fault: (typeof FAULTS)[number];
}

function* poseMoment(recording: Recording, moment: Moment): Work<Posed | undefined> {
  const field = fieldAfter(recording, moment.step);
  const [board, mines] = [field.board(false), countMines(recording.layout)];
  try {
    if (!moment.badChord) return yield* pose(board, mines, moment.square);
    // The wrong flag may have been a guess that had to be made.
    const opened = field.targets('chord', recording.actions[moment.step].square);
    const guess = yield* findGuess({ board, mines, isFair: recording.guesses === 'fair' }, opened);
    return guess && guess.kind !== 'forced' ? yield* pose(board, mines, guess.square) : undefined;
  } catch (error) {
    // A position too intricate to count cannot be a puzzle.
    if (!(error instanceof Refusal)) throw error;
  }
}

function faultOf({ layout }: Recording, { kind, square, badChord }: Moment): Mistake['fault'] {
  if (kind === 'mistake') return badChord ? 'chord' : 'mine';
  return layout.join('')[square] === 'X' ? 'unlucky' : 'lucky';
}

/**
 * The last mistakes of a saved game, the latest first. A damaged game has none. Nor has an assisted
 * one, whose player may have seen the mines.
 */
export function* findMistakes(saved: unknown): Work<Mistake[]> {
  const game = orRefusal(() => Round.restore(saved));
  if (game instanceof Refusal || game.assisted || !game.layout) return [];
  const { recording } = game;
  const slips = (yield* review(recording)).filter(({ kind }) => /mistake|needless/.test(kind));
  // Guesses that overlooked the same safe square are one mistake.
  const byAnswer = new Map<number, Mistake>();
  for (const moment of slips.slice(-MOST_TRIED).reverse()) {
    const posed = yield* poseMoment(recording, moment);
    if (posed && !byAnswer.has(posed.answer))
      byAnswer.set(posed.answer, { ...posed.exercise, fault: faultOf(recording, moment) });
    if (byAnswer.size === MOST_PER_GAME) break;
    yield 1;
  }
  return [...byAnswer.values()];
}
