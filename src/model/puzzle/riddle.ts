import { Grid } from '../board/grid.js';
import { calendarDate, checkOptions, gameNumber, wholeNumber } from '../input.js';
import { placeInWeek } from '../months.js';
import { seededRandom } from '../random.js';
import { finish, type Work } from '../work.js';
import { dealRiddle, type RiddleLevel } from './riddle-dealer.js';

/** From level 1 up. */
export const RIDDLE_LEVELS: readonly RiddleLevel[] = [
  { side: 5, mines: 9, means: 'pair', steps: 2 },
  { side: 6, mines: 13, means: 'pair', steps: 3 },
  { side: 7, mines: 18, means: 'pair', steps: 5 },
  { side: 5, mines: 10, means: 'deep', steps: 1 },
  { side: 6, mines: 14, means: 'deep', steps: 2 },
  { side: 7, mines: 19, means: 'deep', steps: 2 },
  { side: 8, mines: 25, means: 'deep', steps: 3 },
];

export interface RiddleOptions {
  /** 1 to 7. */
  level?: number;
  /** 1 to 5000. Random by default. */
  game?: number;
  /** YYYY-MM-DD. It wins over the other two. */
  date?: string;
}

export interface Riddle {
  level: number;
  mines: number;
  /** Rows of `.` for a covered square, digits, and `!` for an open square with no number. */
  position: string[];
  /** Rows of `X` for a mine, `.` for a safe square, and `!` for one that opens with no number. */
  layout: string[];
}

/** Monday's is 1. */
export const levelOn = (date: string): number => placeInWeek(date, 1) + 1;

export const riddleLevel = (name: string, given: unknown): number =>
  wholeNumber(name, given, 1, RIDDLE_LEVELS.length);

export function* riddleWork(options: Partial<Record<keyof RiddleOptions, unknown>>): Work<Riddle> {
  const date = (options.date ?? undefined) === undefined ? '' : calendarDate('date', options.date);
  const level = date ? levelOn(date) : riddleLevel('level', options.level);
  const seeds = date ? date.split('-').map(Number) : [level, gameNumber(options.game)];
  const { side, mines } = RIDDLE_LEVELS[level - 1];
  const draft = yield* dealRiddle(RIDDLE_LEVELS[level - 1], seededRandom(...seeds));
  const grid = new Grid(side, side);
  const numbers = grid.countAround(draft.mines);
  return {
    level,
    mines,
    position: grid.spell((at) =>
      draft.covered[at] ? '.' : draft.blank[at] ? '!' : `${numbers[at]}`,
    ),
    layout: grid.spell((at) => (draft.mines[at] ? 'X' : draft.blank[at] ? '!' : '.')),
  };
}

/** A small, dense puzzle that logic alone solves, by its level and number or by its date. */
export function riddle(options: RiddleOptions = {}): Riddle {
  return finish(riddleWork(checkOptions(options)));
}
