import type { Change } from '../board/field.js';
import { calendarDate, checkOptions } from '../input.js';
import type { Now } from '../stopwatch.js';
import { finish } from '../work.js';
import { tryGrade } from './deal.js';
import { readLink } from './link.js';
import { Round } from './round.js';
import { checkSetup, type BoardOptions, type Setup } from './setup.js';
import { dailySetup } from './special-boards.js';

export interface MinesweeperOptions extends BoardOptions {
  /** `YYYY-MM-DD`: that day's daily board for the level. */
  date?: string;
  /** The text after the `#` of a shared link. */
  challenge?: string;
  /** Gives milliseconds. Without it, no time passes. */
  now?: Now;
}

/** A challenge wins over a layout, and that over a date. */
function setupFrom(options: MinesweeperOptions): Setup {
  const { challenge, date, level } = checkOptions(options);
  if (challenge) return readLink(challenge);
  const setup = checkSetup(options);
  if (!setup.layout && (date ?? null) !== null) {
    return dailySetup(checkSetup({ level }).level, setup.lives, calendarDate('date', date));
  }
  finish(tryGrade(setup));
  return setup;
}

/**
 * One board of Minesweeper, for a program: it deals at once, where an element deals in slices. Each
 * action returns the squares that it changed, as flat indices.
 */
export class Minesweeper extends Round {
  constructor(options: MinesweeperOptions = {}) {
    super(setupFrom(options), undefined, options.now);
    if (this.setup.date) finish(this.lay());
  }

  reveal(row: number, column: number): Change {
    return this.play('reveal', this.squareAt(row, column));
  }

  toggleFlag(row: number, column: number): Change {
    return this.play('flag', this.squareAt(row, column));
  }

  chord(row: number, column: number): Change {
    return this.play('chord', this.squareAt(row, column));
  }
}
