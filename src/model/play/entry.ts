import { stagesIn, type Course } from '../race/run.js';
import type { Ending, Outcome } from '../records/outcome.js';
import { digest } from '../storage/digest.js';
import { dateText } from '../time-text.js';
import { addDays } from '../months.js';
import type { BoardSetup, Playable } from './playable.js';
import type { GameLabel, Stage } from './stored-game.js';

/** A game with its label. */
export interface Entry<Game> {
  game: Game;
  label: GameLabel;
  /** The state that needs no storing. Missing where any state does. */
  stored?: { changeId: string; elapsedMs: number };
  /** It is on a daily board whose one try is gone. */
  isSecondTry?: boolean;
  /** The player's first game on its board, if that is another one, and is still in the history. */
  earlier?: Outcome;
}

export function entryOf<Game extends Playable>(game: Game, label: GameLabel): Entry<Game> {
  return { game, label, stored: { changeId: label.changeId, elapsedMs: game.elapsedMs } };
}

/** Whether it has changed since it was stored, or its clock has run for more than `ms`. */
export function isUnstored({ game, label, stored }: Entry<Playable>, ms = 0): boolean {
  return stored?.changeId !== label.changeId || game.elapsedMs - stored.elapsedMs > ms;
}

export function stageOf({ status, isFinal }: Playable): Stage {
  return isFinal ? 'over' : status === 'ready' ? 'fresh' : 'begun';
}

/** Rounded down, so that only a win is all of it. */
export const percentOf = ({ cleared, status }: Pick<Playable, 'cleared' | 'status'>): number =>
  status === 'won' ? 100 : Math.min(99, Math.floor(100 * cleared + 1e-9));

/** The same for all games on one board, however each came to it. Missing until the mines are laid. */
export function boardIdOf({ setup, boardName, boardKey }: Playable): string | undefined {
  return setup.date ? digest(boardName) : boardKey && digest(boardKey);
}

/** A race is also run in a game that came to its board by a number. */
export function isOnBoardOf(game: Playable, wanted: Playable): boolean {
  const isRaced = !!wanted.setup.runs && boardIdOf(game) === boardIdOf(wanted);
  return isRaced || game.boardName === wanted.boardName;
}

/** After a move. */
export function notePace({ game, label }: Entry<Playable>): void {
  const percent = percentOf(game);
  const upTo = (length: number, value: number, list?: number[]): number[] | undefined =>
    length > (list?.length ?? 0) ? Array.from({ length }, (_, at) => list?.[at] ?? value) : list;
  label.pace = upTo(stagesIn(percent), game.elapsedMs, label.pace);
  label.hitAt = upTo(game.hits?.length ?? 0, percent, label.hitAt);
}

/** As far as it has come. */
export function courseOf({ game, label: { id, pace } }: Entry<Playable>): Course {
  return { id, elapsedMs: game.elapsedMs, assisted: game.assisted, percent: percentOf(game), pace };
}

/** The day of the streak that a game can still win: it has until the end of the next. */
export function dayOpenTo({ date, isOtherDay }: BoardSetup, today: string): string | undefined {
  return date && !isOtherDay && today <= addDays(date, 1) ? date : undefined;
}

/** What the records keep of a game as it stands. One that could go on counts as left. */
export function endingOf(entry: Entry<Playable>, date: number): Ending {
  const { game, label, isSecondTry } = entry;
  const { table, status, setup, measures } = game;
  const { percent, ...course } = courseOf(entry);
  const common = { ...course, table, date };
  const day = dayOpenTo(setup, dateText(new Date(date)));
  const outcome: Outcome = {
    ...common,
    result: status === 'won' ? 'won' : game.isFinal ? 'lost' : 'left',
    day,
    lateDay: day ? undefined : setup.date,
    isPastTry: isSecondTry || undefined,
    threeBV: measures?.threeBV,
    clicks: measures?.clicks,
    flags: measures?.flags,
    board: boardIdOf(game),
    percent,
    hitAt: label.hitAt,
    runs: setup.runs,
  };
  if (status !== 'won') return { outcome };
  return { outcome, score: { ...common, name: '', boardDay: setup.date, ...game.scoreDetails() } };
}
