import { Grid } from '../board/grid.js';
import { LEVELS, type Level } from '../board/levels.js';
import { PLAIN_RULES, type Rules } from '../board/rules.js';
import { layoutSetup, type Setup } from './setup.js';

/** A board of the same size with one mine, in the upper left corner. */
export function easySetup({ rows, columns, lives }: Setup): Setup {
  const layout = new Grid(rows, columns).spell((square) => (square ? '.' : 'X'));
  return { ...layoutSetup(layout, lives), origin: 'easy' };
}

/** Only named levels have a daily board, so a custom one gets the classic board. */
export function dailySetup(wanted: Level, lives: number, date: string): Setup {
  const level = wanted === 'custom' ? 'classic' : wanted;
  const size = LEVELS[level];
  const first = new Grid(size.rows, size.columns).centre;
  const rules: Rules = { ...PLAIN_RULES, start: 'no-guess' };
  return { origin: 'daily', level, ...size, ...rules, lives, game: null, first, date };
}
