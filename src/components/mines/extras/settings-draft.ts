import { isWhole, typedNumber } from '../../../model/input.js';
import { LONGEST_SHOWN_SIDE, SHORTEST_SIDE } from '../../../model/mines/layout.js';
import { LEVELS, type Level, type NamedLevel, type Size } from '../../../model/mines/levels.js';
import { defaultStart, type Start } from '../../../model/mines/rules.js';
import type { BoardOptions, Setup } from '../../../model/mines/setup.js';

export const SIZE_FIELDS = ['rows', 'columns', 'mines'] as const;
export type SizeField = (typeof SIZE_FIELDS)[number];

/** The board in Settings while it is being chosen, with its numbers as typed. */
export type Draft = Record<SizeField | 'lives', string> & { level: Level; start: Start };

function sizeTexts({ rows, columns, mines }: Size): Record<SizeField, string> {
  return { rows: `${rows}`, columns: `${columns}`, mines: `${mines}` };
}

export function draftOf(setup: Setup): Draft {
  return { ...sizeTexts(setup), level: setup.level, start: setup.start, lives: `${setup.lives}` };
}

/** A level brings its size and its own start; a typed size makes the level custom. `custom` is the size last used. */
export function edited(draft: Draft, name: string, value: string, custom?: Size): Draft {
  const next = { ...draft, [name]: value };
  if (SIZE_FIELDS.includes(name as SizeField)) next.level = 'custom';
  const size = value === 'custom' ? custom : LEVELS[value as NamedLevel];
  if (name === 'level' && size) Object.assign(next, sizeTexts(size));
  if (name !== 'start' && draft.start === defaultStart(draft.level)) {
    next.start = defaultStart(next.level);
  }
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

/** A start that is just the level's own is left out, so that it follows the level. */
export function optionsOf(draft: Draft): BoardOptions {
  const { level, start } = draft;
  const options: BoardOptions = { level, lives: +draft.lives };
  if (start !== defaultStart(level)) options.start = start;
  if (level === 'custom') {
    for (const field of SIZE_FIELDS) options[field] = typedNumber(draft[field]);
  }
  return options;
}
