import { isWhole, typedNumber } from '../../../model/input.js';
import { checkShown } from '../../../model/mines/configuration.js';
import { LONGEST_SHOWN_SIDE, SHORTEST_SIDE } from '../../../model/board/layout.js';
import { LEVELS, type Level, type Size } from '../../../model/board/levels.js';
import { defaultStart, START_NAMES, type Grade } from '../../../model/board/rules.js';
import type { BoardOptions, Setup } from '../../../model/mines/setup.js';
import { kindIn, type Kind } from '../kinds.js';

export const SIZE_FIELDS = ['rows', 'columns', 'mines'] as const;
export type SizeField = (typeof SIZE_FIELDS)[number];

/** The board in the picker while it is being chosen, with its numbers as typed. */
export interface Draft extends Record<SizeField | 'lives', string> {
  level: Level;
  kind: Kind;
  isFair: boolean;
  /** Nobody has asked for this kind, so another level brings its own. */
  followsLevel: boolean;
}

function sizeTexts({ rows, columns, mines }: Size): Record<SizeField, string> {
  return { rows: `${rows}`, columns: `${columns}`, mines: `${mines}` };
}

export function draftOf(setup: Setup): Draft {
  const { level, guesses, lives } = setup;
  const kind = kindIn(setup);
  const followsLevel = kind === defaultStart(level, { guesses });
  const isFair = guesses === 'fair';
  return { ...sizeTexts(setup), level, kind, isFair, followsLevel, lives: `${lives}` };
}

/**
 * A level brings its size; `custom` is the size last used. Of a fixed start and fair guesses, which
 * clash, the one chosen last stays.
 */
export function edited(draft: Draft, name: string, value: string | boolean, custom?: Size): Draft {
  const next = { ...draft, [name]: value };
  const size = next.level === 'custom' ? custom : LEVELS[next.level];
  if (name === 'level' && size) Object.assign(next, sizeTexts(size));
  if (name === 'kind') {
    return { ...next, followsLevel: false, isFair: next.isFair && next.kind !== 'fixed' };
  }
  if (next.followsLevel) next.kind = defaultStart(next.level);
  if (next.isFair && next.kind === 'fixed') next.kind = 'safe';
  return next;
}

/** The range that a field must be in, if it is not. */
export function missedRange(
  draft: Draft,
  field: SizeField,
): { least: number; most: number } | undefined {
  const side = (name: SizeField): number =>
    missedRange(draft, name) ? LONGEST_SHOWN_SIDE : typedNumber(draft[name]);
  const [least, most] =
    field === 'mines'
      ? [1, side('rows') * side('columns') - 1]
      : [SHORTEST_SIDE, LONGEST_SHOWN_SIDE];
  return isWhole(typedNumber(draft[field]), least, most) ? undefined : { least, most };
}

/** For a draft whose size is in range. */
export function setupOf(draft: Draft): Setup {
  const { level, kind, isFair, lives } = draft;
  const start = START_NAMES.find((name) => name === kind);
  const options: BoardOptions = {
    level,
    lives: +lives,
    guesses: isFair ? 'fair' : 'luck',
    ...(start ? { start } : { logic: kind as Grade }),
  };
  if (level === 'custom') {
    for (const field of SIZE_FIELDS) options[field] = typedNumber(draft[field]);
  }
  return checkShown(options);
}
