import { isWhole, typedNumber } from '../../../model/input.js';
import { checkShown } from '../../../model/mines/configuration.js';
import { LONGEST_SHOWN_SIDE, SHORTEST_SIDE } from '../../../model/board/layout.js';
import { LEVELS, type Level, type Size } from '../../../model/board/levels.js';
import { defaultStart, type Logic } from '../../../model/board/rules.js';
import type { BoardOptions, Setup } from '../../../model/mines/setup.js';

export const SIZE_FIELDS = ['rows', 'columns', 'mines'] as const;
export type SizeField = (typeof SIZE_FIELDS)[number];

/** What the first click does, from the least help to the most. */
export const FIRST_CLICKS = ['fixed', 'safe-square', 'safe'] as const;
type FirstClick = (typeof FIRST_CLICKS)[number];

/** The board in the picker while it is being chosen, with its numbers as typed. */
export interface Draft extends Record<SizeField, number | string> {
  level: Level;
  lives: string;
  /** Missing while nobody has asked for one, so that each level brings its own. */
  start?: FirstClick;
  isNoGuess: boolean;
  /** Counts only with `isNoGuess`. */
  logic: Logic;
  isFair: boolean;
}

export function draftOf(setup: Setup): Draft {
  const { level, start, guesses, lives } = setup;
  const isNoGuess = start === 'no-guess';
  return {
    ...setup,
    start: isNoGuess || start === defaultStart(level, { guesses }) ? undefined : start,
    isNoGuess,
    isFair: guesses === 'fair',
    lives: `${lives}`,
  };
}

/** A level brings its size; `custom` is the size last used. Of two that clash, the later stays. */
export function edited(draft: Draft, name: string, value: string | boolean, custom?: Size): Draft {
  const next = { ...draft, [name]: value };
  const size = next.level === 'custom' ? custom : LEVELS[next.level];
  if (name === 'level' && size) Object.assign(next, size);
  if (name === 'logic') next.isNoGuess = true;
  if (name === 'start') {
    next.isNoGuess &&= value === 'safe';
    next.isFair &&= value !== 'fixed';
  }
  return next;
}

export function firstClickOf(draft: Draft): FirstClick {
  const start = draft.start ?? (defaultStart(draft.level) as FirstClick);
  return draft.isNoGuess || (draft.isFair && start === 'fixed') ? 'safe' : start;
}

/** The range that a field must be in, if it is not. */
export function missedRange(
  draft: Draft,
  field: SizeField,
): { least: number; most: number } | undefined {
  const side = (name: SizeField): number =>
    missedRange(draft, name) ? LONGEST_SHOWN_SIDE : typedNumber(draft[name]);
  const least = field === 'mines' ? 1 : SHORTEST_SIDE;
  const most = field === 'mines' ? side('rows') * side('columns') - 1 : LONGEST_SHOWN_SIDE;
  return isWhole(typedNumber(draft[field]), least, most) ? undefined : { least, most };
}

/** For a draft whose size is in range. */
export function setupOf(draft: Draft): Setup {
  const { level, rows, columns, mines, isNoGuess, logic, isFair, lives } = draft;
  // Numbers are read as they were typed.
  return checkShown({
    level,
    lives: +lives,
    ...(level === 'custom' && { rows, columns, mines }),
    guesses: isFair ? 'fair' : 'luck',
    ...(isNoGuess ? { start: 'no-guess', logic } : { start: firstClickOf(draft) }),
  } as BoardOptions);
}
