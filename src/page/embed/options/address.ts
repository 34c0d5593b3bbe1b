import { THEMES } from '../../../components/controls/themes.js';
import { LEVEL_NAMES } from '../../../model/board/levels.js';
import { GUESSES_NAMES, LOGIC_NAMES, START_NAMES } from '../../../model/board/rules.js';
import { LAYOUT_NAMES } from '../../../model/mahjongg/layouts.js';
import type { Work } from '../../../model/work.js';
import { languages } from '../../language.js';
import { valueOf } from './attributes.js';
import { RIDDLE_CHOICES, type Field, type Options } from './options.js';
import { problemsOf } from './problems.js';

const CHOICES: Partial<Record<Field, readonly string[]>> = {
  preset: ['game', 'daily', 'puzzle', 'riddle', 'diagram'],
  riddle: RIDDLE_CHOICES,
  tag: ['mines-game', 'mahjongg-game'],
  level: LEVEL_NAMES,
  start: START_NAMES,
  logic: LOGIC_NAMES,
  guesses: GUESSES_NAMES,
  pile: LAYOUT_NAMES,
  goal: ['all', 'one'],
  theme: THEMES,
};

/** Whether the field's control could have given this value. What is typed is checked later. */
function isOffered(field: Field, value: string): boolean {
  if (field === 'accent') return /^#[\da-f]{6}$/i.test(value);
  if (field === 'lang') return languages().includes(value);
  return CHOICES[field]?.includes(value) ?? true;
}

const fieldsIn = (options: Options): Field[] => Object.keys(options) as Field[];

/** It names the preset, and each field that is not as at `first`. */
export function addressOf(options: Options, first: Options): string {
  const edited = fieldsIn(options).filter((field) => options[field] !== first[field]);
  if (!edited.length) return '#embed';
  const query = new URLSearchParams({ preset: options.preset });
  for (const field of edited) query.set(field, options[field]);
  return `#embed?${query}`;
}

/** A position with nothing to prove is still worth showing. */
function* withPosition(options: Options, given: string, total: string): Work<Options> {
  const position = valueOf('position', given).replaceAll(' ', '\n');
  const puzzle = { ...options, preset: 'puzzle', position, total, solution: '', chances: '' };
  const isUnprovable = (yield* problemsOf(puzzle)).get('position')?.key === 'puzzleUnprovable';
  return isUnprovable ? { ...puzzle, preset: 'diagram' } : puzzle;
}

/** The options for what follows `#embed?`: an `addressOf`, or the link of "Use as a puzzle". */
export function* optionsAt(query: string, current: Options, first: Options): Work<Options> {
  const given = new URLSearchParams(query);
  if (!given.has('preset')) {
    const position = given.get('position');
    if (position === null) return current;
    return yield* withPosition(current, position, given.get('mines') ?? '');
  }
  const options = { ...first };
  for (const field of fieldsIn(first)) {
    const value = given.get(field);
    if (value !== null && isOffered(field, value)) options[field] = value;
  }
  return options;
}
