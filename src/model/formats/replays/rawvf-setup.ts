/* Our own header keys, by which a game comes back as it was. Other programs pass over them. */
import { calendarDate, gameNumber, keyword, wholeNumber } from '../../input.js';
import { gridOf, type Layout } from '../../board/layout.js';
import { LEVEL_NAMES, MOST_LIVES } from '../../board/levels.js';
import { packLayout } from '../../mines/packed-layout.js';
import { checkStartPosition } from '../../board/start-position.js';
import type { Recording } from '../../mines/recording.js';
import { areExtended, checkRules, START_NAMES } from '../../board/rules.js';
import type { Setup } from '../../mines/setup.js';
import type { Header } from './rawvf-board.js';

export function setupLines({
  level,
  start,
  logic,
  guesses,
  game,
  date,
  first,
  firstLayout,
  position,
  lives,
  assisted,
}: Recording): string[] {
  const values = {
    ExtraLives: lives || undefined,
    GameLevel: level,
    GameStart: areExtended({ start, logic, guesses }) ? `${start} ${logic} ${guesses}` : start,
    GameNumber: game ?? undefined,
    GameDate: date,
    StartSquare: first,
    FirstMines: firstLayout && packLayout(firstLayout),
    StartPosition: position?.join(' '),
    Assisted: assisted ? 'On' : undefined,
  };
  return Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${value}`,
  );
}

export function readSetup(header: Header, layout: Layout): Partial<Setup> {
  const readers: Record<string, (value: string, key: string) => Partial<Setup>> = {
    ExtraLives: (value, key) => ({ lives: wholeNumber(key, value, 0, MOST_LIVES) }),
    GameLevel: (value, key) => ({ level: keyword(key, value, LEVEL_NAMES) }),
    GameStart: (value, key) => {
      // Files that were saved beside storage version 3 have a word in front.
      const [start, logic, guesses] = value.replace('newer-version', '').trim().split(/\s+/);
      return checkRules({ start: keyword(key, start, START_NAMES), logic, guesses }, 'custom');
    },
    GameNumber: (value) => ({ origin: 'numbered', game: gameNumber(value) }),
    GameDate: (value, key) => ({ origin: 'daily', date: calendarDate(key, value) }),
    StartSquare: (value, key) => ({
      first: wholeNumber(key, value, 0, gridOf(layout).squares - 1),
    }),
    StartPosition: (value) => ({ position: checkStartPosition(value, layout) }),
  };
  const setup: Partial<Setup> = {};
  for (const [key, read] of Object.entries(readers)) {
    const value = header.get(key.toLowerCase());
    if (value !== undefined) Object.assign(setup, read(value, key));
  }
  return setup;
}
