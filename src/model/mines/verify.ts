import { readRecording, refuse } from './recording-text.js';
import { calendarDate } from '../input.js';
import { seededRandom } from '../random.js';
import { orRefusal, Refusal } from '../refusal.js';
import { hasGrade } from '../solver/grading.js';
import { Referee } from '../solver/referee.js';
import { finish, type Work } from '../work.js';
import { layoutOf, type Layout } from '../board/layout.js';
import { levelOf } from '../board/levels.js';
import { Round, type MinesState } from './round.js';
import type { Recording } from './recording.js';
import { fieldAfter } from './field-after.js';
import { areExtended } from '../board/rules.js';
import { dealMines } from './deal.js';

export interface Verified {
  /** At the end of the recording. */
  state: MinesState;
  layout: Layout;
  /** Null unless the board is a daily one. */
  date: string | null;
}

/** For all the fair moves of one recording: about ten positions at the solver's own limit. */
const MOST_JUDGING_STEPS = 100_000_000;

/** The latest recording that held up. One that was checked in slices is often shown next. */
let latestSound: unknown;

/**
 * Each action must change the board, and the clock must not run before the first move. A fair game
 * is played on its final layout, so the referee may find no reason to move a mine. Gives the number
 * of actions before the first fair guess, if there is one.
 */
function* checkActions(recording: Recording): Work<number | undefined> {
  const { guesses, mines, first, actions } = recording;
  const field = fieldAfter(recording, 0);
  const referee = guesses === 'fair' ? new Referee(field, mines!, first!) : undefined;
  let beforeGuess: number | undefined;
  for (const [index, { kind, square, at }] of actions.entries()) {
    const step = index + 1;
    const isEarly = !field.moves && at > 0;
    const ruling = referee && (yield* referee.rule(field.targets(kind, square), seededRandom()));
    const change = field.play(kind, square);
    if (isEarly || !change.length) throw refuse('recordingAction', { step });
    yield step / actions.length;
    if (!ruling) continue;
    if (ruling.mines) throw refuse('recordingUnfair', { step });
    if (referee.steps > MOST_JUDGING_STEPS) throw refuse('recordingIntricate', {}, 'limit');
    if (ruling.kind !== 'certain') beforeGuess ??= index;
    referee.follow(change);
  }
  return beforeGuess;
}

/** Only a guess moves mines, so until the first one the graded layout must show the same numbers. */
function wasPlayedAsGraded(recording: Recording, beforeGuess?: number): boolean {
  const { logic, layout, firstLayout } = recording;
  if (logic === 'any' || !firstLayout) return true;
  const seenOn = (mines: Layout): string =>
    fieldAfter({ ...recording, layout: mines }, beforeGuess!)
      .board(false)
      .join();
  return beforeGuess !== undefined && seenOn(firstLayout) === seenOn(layout);
}

/** Whether the mines are those of the level, the grade and the board that the game names. */
function* isAsNamed({ setup, grid, layout: finalLayout }: Round): Work<boolean> {
  const { origin, level, start, logic, guesses, layout, first, date } = setup;
  const startsSafely = (mines: Layout): boolean => mines.join('')[first!] === '.';
  if (level !== 'custom' && level !== levelOf(setup)) return false;
  if (areExtended(setup) && !startsSafely(layout!)) return false;
  if (logic !== 'any' && !(yield* hasGrade(logic, layout!, first!))) return false;
  if (guesses === 'fair' && !startsSafely(finalLayout!)) return false;
  if (origin === 'daily') {
    if (first !== grid.centre || start !== 'no-guess' || areExtended(setup)) return false;
    calendarDate('date', date);
  } else {
    // A release may change the no-guess boards.
    if (origin !== 'numbered' || start === 'no-guess') return true;
    if ((start === 'fixed') !== (first === undefined)) return false;
  }
  return layoutOf(grid, yield* dealMines(setup, first!)).join() === layout!.join();
}

/** @internal The game at the end of a recording, taken on trust. */
export function recordedGame(recording: unknown): Round {
  const saved = readRecording(recording);
  const game = orRefusal(() => Round.restore(saved));
  if (game instanceof Refusal) throw refuse('recordingDamaged');
  game.resume();
  return game;
}

/** @internal The same, of a recording that holds up. */
export function* checkedGame(recording: unknown): Work<Round> {
  const game = recordedGame(recording);
  if (recording === latestSound) return game;
  const hasItsMines =
    (yield* isAsNamed(game)) &&
    wasPlayedAsGraded(game.recording, yield* checkActions(game.recording));
  if (!hasItsMines) throw refuse('recordingMines');
  latestSound = recording;
  return game;
}

/**
 * Plays a recording by the rules, and throws if it does not hold up. That proves a game, but not
 * that a person played it, or how fast: whoever makes a recording can write any times into it.
 */
export function verify(recording: string): Verified {
  const { state, layout, setup, keepsGrade } = finish(checkedGame(recording));
  // A release may change the no-guess boards, and fair mines move, so their numbers prove nothing.
  const game = state.start === 'no-guess' || state.guesses === 'fair' ? null : state.game;
  const logic = keepsGrade ? state.logic : 'any';
  return { state: { ...state, game, logic }, layout: layout!, date: setup.date ?? null };
}
