import { readLink } from './link.js';
import { calendarDate, checkOptions } from '../input.js';
import { finish } from '../work.js';
import { tryGrade } from './deal.js';
import { checkSetup, type BoardOptions, type Setup } from './setup.js';
import { dailySetup } from './special-boards.js';

export interface GameOptions extends BoardOptions {
  /** `YYYY-MM-DD`: that day's daily board for the level. */
  date?: string;
  /** The text after the `#` of a shared link. */
  challenge?: string;
}

/** The board that the model's options ask for: a challenge wins over a layout, and that over a date. */
export function setupFrom(options: GameOptions): Setup {
  const { challenge, date, level } = checkOptions(options);
  if (challenge) return readLink(challenge);
  const setup = checkSetup(options);
  if (!setup.layout && (date ?? null) !== null) {
    return dailySetup(checkSetup({ level }).level, setup.lives, calendarDate('date', date));
  }
  finish(tryGrade(setup));
  return setup;
}
