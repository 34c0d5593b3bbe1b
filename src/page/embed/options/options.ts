import { HIDE_WORDS } from '../../../components/controls/hidden-controls.js';
import type { Tag } from '../../../frame/elements.js';
import { LEVELS, type Level, type NamedLevel, type Size } from '../../../model/board/levels.js';
import { defaultStart, PLAIN_RULES, type Rules } from '../../../model/board/rules.js';
import { RIDDLE_LEVELS } from '../../../model/puzzle/riddle.js';

export const USUAL_ACCENT = '#0f6880';
const NO_SIZE = { rows: '', columns: '', mines: '' };

/** The builder's fields, as text. A box that is ticked holds `on`. */
export const FIRST_OPTIONS = {
  preset: 'game',
  tag: 'mines-game',
  level: 'classic',
  start: 'fixed',
  logic: 'any',
  guesses: 'luck',
  lives: '0',
  ...NO_SIZE,
  game: '',
  layout: '',
  /** The game's `position`. */
  opened: '',
  readonly: '',
  date: '',
  /** Mahjongg's `layout`. */
  pile: 'flat',
  position: '.....\n11211\n00000',
  /** The puzzle's `mines`. */
  total: '',
  /** The puzzle's `layout`. */
  solution: '',
  /** A level, or `daily`. */
  riddle: 'daily',
  goal: 'all',
  chances: '',
  theme: 'auto',
  lang: 'en',
  accent: USUAL_ACCENT,
  'storage-key': '',
  'save-key': '',
  hide: '',
};
export type Options = typeof FIRST_OPTIONS;
export type Field = keyof Options;

export const RIDDLE_CHOICES = ['daily', ...RIDDLE_LEVELS.map((_, at) => `${at + 1}`)];

const sizeFields = ({ rows, columns, mines }: Size): typeof NO_SIZE => ({
  rows: `${rows}`,
  columns: `${columns}`,
  mines: `${mines}`,
});

const ONLY_MINES = ['chances', 'replay', 'cheat', 'easy'];
const ONLY_MAHJONGG = ['shuffle'];

export function tagOf({ preset, tag }: Options): Tag {
  return ['puzzle', 'riddle', 'diagram'].includes(preset) ? 'mines-puzzle' : (tag as Tag);
}

export function hideWordsFor({ tag }: Options): string[] {
  const foreign = tag === 'mines-game' ? ONLY_MAHJONGG : ONLY_MINES;
  return HIDE_WORDS.filter((word) => word !== 'all' && !foreign.includes(word));
}

/** Where two rules clash, the one that was just chosen stays, and the other gives way. */
function fittingRules(next: Options, changes: Partial<Options>): Rules {
  const rules = next as Options & Rules;
  const { start, logic, guesses } = rules;
  const fitsLogic = logic === 'any' || start === 'no-guess';
  const fitsGuesses = guesses === 'luck' || start !== 'fixed';
  if (fitsLogic && fitsGuesses) return { start, logic, guesses };
  if (!changes.start) return { start: defaultStart(next.level as Level, rules), logic, guesses };
  return { ...PLAIN_RULES, start, ...(fitsGuesses && { guesses }) };
}

/** The options after a change of some fields, which others may have to follow. */
export function changed(options: Options, changes: Partial<Options>): Options {
  const next = { ...options, ...changes };
  if (next.preset === 'daily' && next.level === 'custom') next.level = 'classic';
  if (next.level !== options.level) {
    const isCustom = next.level === 'custom';
    Object.assign(next, isCustom ? sizeFields(LEVELS[options.level as NamedLevel]) : NO_SIZE);
    if (['fixed', 'safe'].includes(next.start)) next.start = defaultStart(next.level as Level);
  }
  return { ...next, ...fittingRules(next, changes) };
}
