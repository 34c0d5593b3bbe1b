import type { Challenge } from '../formats/link.js';
import { Grid } from './grid.js';
import { levelOf, LEVELS, type Level } from './levels.js';
import { layoutSetup, type Setup } from './setup.js';

/** A board of the same size with one mine, in the upper left corner. */
export function easySetup({ rows, columns, lives }: Setup): Setup {
  const layout = Array.from({ length: rows }, (_, row) => (row ? '' : 'X').padEnd(columns, '.'));
  return { ...layoutSetup(layout, lives), origin: 'easy' };
}

/** Only named levels have a daily board, so a custom one gets the classic board. */
export function dailySetup(wanted: Level, lives: number, date: string): Setup {
  const level = wanted === 'custom' ? 'classic' : wanted;
  const size = LEVELS[level];
  const first = new Grid(size.rows, size.columns).centre;
  return { origin: 'daily', level, ...size, start: 'no-guess', lives, game: null, first, date };
}

export function challengeSetup({ layout, lives, start, first, timeMs }: Challenge): Setup {
  const setup = layoutSetup(layout, lives);
  const level = levelOf(setup);
  return { ...setup, level, start, first: first ?? undefined, msToBeat: timeMs ?? undefined };
}
