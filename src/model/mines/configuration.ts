import { readLink } from '../formats/link.js';
import type { Refusal } from '../refusal.js';
import { LONGEST_SHOWN_SIDE } from './layout.js';
import { checkSetup, type BoardOptions, type Setup } from './setup.js';
import { challengeSetup, dailySetup } from './special-boards.js';

/** The attributes that shape a board. `mines` follows the size, which sets its range. */
export const BOARD_ATTRIBUTES = [
  'level',
  'rows',
  'columns',
  'mines',
  'game',
  'lives',
  'start',
  'layout',
  'daily',
  'challenge',
] as const;
export type BoardAttribute = (typeof BOARD_ATTRIBUTES)[number];

export interface Configuration extends BoardOptions {
  daily?: boolean;
  challenge?: string;
}

export const checkShown = (options: BoardOptions): Setup => checkSetup(options, LONGEST_SHOWN_SIDE);

/** The values that are good, in their clean form. Each bad one is reported and left out. */
export function checkConfiguration(
  given: Partial<Record<BoardAttribute, unknown>>,
  report: (name: BoardAttribute, refusal: Refusal) => void,
): Configuration {
  const clean: Record<string, unknown> = {};
  for (const name of BOARD_ATTRIBUTES) {
    const value = given[name] ?? false;
    if (value === false) continue;
    try {
      if (name === 'daily') clean.daily = true;
      else if (name === 'challenge') {
        if (value && readLink(String(value))) clean.challenge = String(value);
      } else clean[name] = checkShown({ ...clean, [name]: value })[name];
    } catch (refusal) {
      report(name, refusal as Refusal);
    }
  }
  return clean;
}

/** The options of the numbered boards: the host's attributes over the player's settings. */
export function numberedOptions(given: Configuration, settings: BoardOptions): BoardOptions {
  const hasSize = given.level ?? given.rows ?? given.columns ?? given.mines;
  const { level, rows, columns, mines } = hasSize ? given : settings;
  const { lives = settings.lives, start = settings.start, game } = given;
  return { level, rows, columns, mines, lives, start, game };
}

/** The board to begin with: a challenge wins over a layout, and that over the daily board. */
export function firstSetup(given: Configuration, numbered: BoardOptions, today: string): Setup {
  if (given.challenge) return challengeSetup(readLink(given.challenge));
  const setup = checkShown({ ...numbered, layout: given.layout });
  if (given.layout || !given.daily) return setup;
  return dailySetup(given.level ?? setup.level, setup.lives, today);
}
