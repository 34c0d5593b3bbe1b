import { readRecording, refuse } from './recording-text.js';
import { calendarDate } from '../input.js';
import { seededRandom } from '../random.js';
import { orRefusal, Refusal } from '../refusal.js';
import { dailyMines } from '../solver/daily.js';
import { hasGrade } from '../solver/grading.js';
import { Referee } from '../solver/referee.js';
import { finish, type Work } from '../work.js';
import { Grid } from '../board/grid.js';
import { layoutOf, type Layout } from '../board/layout.js';
import { levelOf, type NamedLevel } from '../board/levels.js';
import { Minesweeper, type MinesState } from './minesweeper.js';
import type { Recording } from './recording.js';
import { fieldAfter } from './field-after.js';
import { areExtended } from '../board/rules.js';
import { numberedMines, safeSquareMines } from '../board/scatter.js';
import type { Setup } from './setup.js';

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
function checkMovedMines(recording: Recording, beforeGuess?: number): void {
  const { logic, layout, firstLayout } = recording;
  if (logic === 'any' || !firstLayout) return;
  const seenOn = (mines: Layout): string =>
    fieldAfter({ ...recording, layout: mines }, beforeGuess!)
      .board(false)
      .join();
  if (beforeGuess === undefined || seenOn(firstLayout) !== seenOn(layout))
    throw refuse('recordingMines');
}

/** The mines that its name gives a board; nothing for one that has no such name. */
function* minesNamedBy(setup: Setup, grid: Grid): Work<Uint8Array | undefined> {
  const { origin, level, mines, start, game, first, date } = setup;
  if (origin === 'daily') {
    if (first !== grid.centre || start !== 'no-guess' || areExtended(setup))
      throw refuse('recordingMines');
    return yield* dailyMines(level as NamedLevel, calendarDate('date', date));
  }
  if (origin !== 'numbered' || start === 'no-guess') return undefined;
  if ((start === 'fixed') !== (first === undefined)) throw refuse('recordingMines');
  return (start === 'safe-square' ? safeSquareMines : numberedMines)(grid, mines, game!, first!);
}

function* checkBoard(setup: Setup): Work<void> {
  const grid = new Grid(setup.rows, setup.columns);
  if (setup.level !== 'custom' && setup.level !== levelOf(setup)) throw refuse('recordingMines');
  const { logic, layout, first = -1 } = setup;
  if (areExtended(setup) && layout!.join('')[first] !== '.') throw refuse('recordingMines');
  if (logic !== 'any' && !(yield* hasGrade(logic, layout!, first))) throw refuse('recordingMines');
  const mines = yield* minesNamedBy(setup, grid);
  if (mines && layoutOf(grid, mines).join() !== setup.layout!.join())
    throw refuse('recordingMines');
}

/** @internal The game at the end of a recording, taken on trust. */
export function recordedGame(recording: unknown): Minesweeper {
  const saved = readRecording(recording);
  const game = orRefusal(() => Minesweeper.restore(saved));
  if (game instanceof Refusal) throw refuse('recordingDamaged');
  game.resume();
  return game;
}

/** @internal The same, of a recording that holds up. */
export function* checkedGame(recording: unknown): Work<Minesweeper> {
  const game = recordedGame(recording);
  if (recording === latestSound) return game;
  yield* checkBoard(game.setup);
  const { layout, first, guesses } = game.recording;
  if (guesses === 'fair' && layout.join('')[first!] !== '.') throw refuse('recordingMines');
  checkMovedMines(game.recording, yield* checkActions(game.recording));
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
