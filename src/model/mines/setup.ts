import { gameNumber, keyword, wholeNumber } from '../input.js';
import type { Square } from '../board/grid.js';
import {
  checkLayout,
  countMines,
  gridOf,
  LONGEST_SIDE,
  SHORTEST_SIDE,
  type Layout,
} from '../board/layout.js';
import { LEVEL_NAMES, LEVELS, MOST_LIVES, type Level, type Size } from '../board/levels.js';
import { checkStartPosition } from '../board/start-position.js';
import { checkRules, PLAIN_RULES, type Rules } from '../board/rules.js';
import type { BoardSetup } from '../play/playable.js';

export interface BoardOptions extends Partial<Rules> {
  level?: Level;
  rows?: number;
  columns?: number;
  mines?: number;
  game?: number;
  lives?: number;
  layout?: readonly string[] | string;
  /** With `layout`: where play begins. `.` is covered, `F` a flag and a digit open. */
  position?: readonly string[] | string;
}

export const ORIGINS = ['numbered', 'layout', 'easy', 'daily'] as const;
export type Origin = (typeof ORIGINS)[number];

/** All that fixes a board, checked and with no default left open. */
export interface Setup extends Size, Rules, BoardSetup {
  origin: Origin;
  level: Level;
  lives: number;
  game: number | null;
  /** Missing until the mines are laid. Fair guesses may move them later, but not here. */
  layout?: Layout;
  /** Where play begins on a given layout. Such a game is in no table of times. */
  position?: string[];
  /** The square that a board starts from, unless its start is fixed. */
  first?: Square;
}

/** What is left out comes from the level; a custom board keeps that level's density. */
function checkLevel(options: BoardOptions, longestSide: number): Size & { level: Level } {
  const level = keyword('level', options.level ?? 'classic', LEVEL_NAMES);
  const base = LEVELS[level === 'custom' ? 'classic' : level];
  const side = (name: 'rows' | 'columns'): number =>
    wholeNumber(name, options[name] ?? base[name], SHORTEST_SIDE, longestSide);
  const rows = side('rows');
  const columns = side('columns');
  const squares = rows * columns;
  const usual = Math.ceil((squares * base.mines) / (base.rows * base.columns));
  const mines = wholeNumber('mines', options.mines ?? usual, 1, squares - 1);
  const custom = (options.rows ?? options.columns ?? options.mines ?? null) !== null;
  return { level: custom ? 'custom' : level, rows, columns, mines };
}

export function checkSetup(options: BoardOptions, longestSide = LONGEST_SIDE): Setup {
  const lives = wholeNumber('lives', options.lives ?? 0, 0, MOST_LIVES);
  const layout =
    (options.layout ?? null) === null ? undefined : checkLayout(options.layout, longestSide);
  if ((options.position ?? null) !== null) {
    const position = checkStartPosition(options.position, layout);
    return { ...layoutSetup(layout!, lives), position };
  }
  if (layout) return layoutSetup(layout, lives);
  const size = checkLevel(options, longestSide);
  const rules = checkRules(options, size.level);
  return { origin: 'numbered', ...size, ...rules, lives, game: gameNumber(options.game) };
}

export function layoutSetup(layout: Layout, lives: number): Setup {
  const { rows, columns } = gridOf(layout);
  const size = { rows, columns, mines: countMines(layout) };
  return { origin: 'layout', level: 'custom', ...size, ...PLAIN_RULES, lives, game: null, layout };
}
