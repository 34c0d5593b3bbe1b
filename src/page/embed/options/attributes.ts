import { givenRows, LONGEST_SHOWN_SIDE } from '../../../model/board/layout.js';
import { PUZZLE } from '../../../model/puzzle/setup.js';
import { orRefusal } from '../../../model/refusal.js';
import { hideWordsFor, tagOf, type Field, type Options } from './options.js';

export interface Attribute {
  /** Where the value was entered. */
  field: Field;
  name: string;
  /** Empty for a Boolean attribute. */
  value: string;
}

const NAMES: Partial<Record<Field, string>> = {
  opened: 'position',
  pile: 'layout',
  total: 'mines',
  solution: 'layout',
};
const SWITCHES: Field[] = ['readonly', 'chances'];
const ROWS: Field[] = ['position', 'solution', 'layout', 'opened'];

/** Rows go on one line. Those that cannot be read stay as typed, for the element to refuse. */
export function valueOf(field: Field, typed: string): string {
  if (SWITCHES.includes(field)) return '';
  if (!ROWS.includes(field)) return typed.trim().replace(/\s+/g, ' ');
  const rows = orRefusal(() => givenRows(typed, PUZZLE, LONGEST_SHOWN_SIDE));
  return Array.isArray(rows) ? rows.join(' ') : typed.trim();
}

/** The fields that choose the board, each after those that it depends on. */
function boardFields({ preset, tag, riddle }: Options): Field[] {
  if (preset === 'riddle') return ['riddle', riddle === 'daily' ? 'date' : 'game'];
  if (preset === 'puzzle') return ['position', 'total', 'solution', 'goal'];
  if (preset === 'diagram') return ['position', 'total', 'chances'];
  if (tag === 'mahjongg-game') return ['pile', preset === 'daily' ? 'date' : 'game'];
  if (preset === 'daily') return ['level', 'start', 'lives', 'date'];
  const size: Field[] = ['rows', 'columns', 'mines'];
  const kind: Field[] = ['logic', 'guesses'];
  return ['level', 'start', 'lives', ...size, ...kind, 'game', 'layout', 'opened', 'readonly'];
}

/** The fields that count for this preset and game. The others keep their values for later. */
export function fieldsOf(options: Options): Field[] {
  const ofGames: Field[] =
    tagOf(options) === 'mines-puzzle' ? [] : ['storage-key', 'save-key', 'hide'];
  return [...boardFields(options), 'theme', 'lang', ...ofGames];
}

/**
 * The level, start, lives, layout and theme are written even at their defaults. Otherwise what a
 * player has chosen in another game on the site would take their place. A start keeps out their
 * logic and guesses too, and is needless only where both of those are written.
 */
function isNeedless(field: Field, { preset, logic, guesses, riddle }: Options): boolean {
  if (field === 'riddle') return riddle === 'daily';
  if (field === 'logic') return logic === 'any';
  if (field === 'guesses') return guesses === 'luck';
  return field === 'start' && preset === 'game' && logic !== 'any' && guesses !== 'luck';
}

export function attributesOf(options: Options): Attribute[] {
  const hidden = options.hide.split(' ');
  const hide = hideWordsFor(options).filter((word) => hidden.includes(word));
  const values = { ...options, hide: hide.join(' ') };
  const attributes = fieldsOf(options)
    .filter((field) => values[field].trim() && !isNeedless(field, options))
    .map((field) => ({
      field,
      name: NAMES[field] ?? field,
      value: valueOf(field, values[field]),
    }));
  const riddle = options.riddle === 'daily' ? 'daily' : undefined;
  const name = { daily: 'daily', riddle, diagram: 'readonly' }[options.preset];
  return name ? [{ field: 'preset', name, value: '' }, ...attributes] : attributes;
}
