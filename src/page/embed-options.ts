import { HIDE_WORDS } from '../components/elements/hidden-controls.js';
import type { EmbedChoice } from './snippet.js';

export const USUAL_ACCENT = '#1f5fc4';
const ONLY_MINES = ['chances', 'replay', 'share', 'cheat', 'easy'];
const ONLY_MAHJONGG = ['shuffle'];

/** The builder's form. Most names are those of attributes; a box that is ticked holds `on`. */
export const FIRST_OPTIONS = {
  tag: 'mines-game',
  /** Mahjongg's `layout`. */
  pile: 'flat',
  level: 'classic',
  start: 'fixed',
  lives: '0',
  rows: '',
  columns: '',
  mines: '',
  daily: '',
  date: '',
  layout: '',
  position: '',
  readonly: '',
  theme: 'auto',
  lang: 'en',
  accent: USUAL_ACCENT,
  'storage-key': '',
  'save-key': '',
};
export type EmbedOptions = typeof FIRST_OPTIONS;

export function hideWordsFor({ tag }: EmbedOptions): string[] {
  const foreign = tag === 'mines-game' ? ONLY_MAHJONGG : ONLY_MINES;
  return HIDE_WORDS.filter((word) => word !== 'all' && !foreign.includes(word));
}

/**
 * The level, start, lives, layout and theme are always written, even at their defaults. Otherwise what a
 * player has chosen in another game on the site would take their place.
 */
export function choiceOf(options: EmbedOptions, hidden: ReadonlySet<string>): EmbedChoice {
  const {
    tag,
    lang,
    accent,
    pile,
    theme,
    'storage-key': storageKey,
    'save-key': saveKey,
    ...board
  } = options;
  const hide = hideWordsFor(options).filter((word) => hidden.has(word));
  const all = {
    ...(tag === 'mines-game' ? board : { layout: pile, daily: board.daily, date: board.date }),
    theme,
    lang,
    'storage-key': storageKey,
    'save-key': saveKey,
    hide: hide.join(' '),
  };
  const attributes = Object.entries(all)
    .filter(([, value]) => value.trim())
    .map(([name, value]): [string, string] => [
      name,
      name === 'daily' || name === 'readonly' ? '' : value.trim().replace(/\s+/g, ' '),
    ]);
  return {
    tag: tag as EmbedChoice['tag'],
    attributes,
    language: lang,
    accent: accent === USUAL_ACCENT ? undefined : accent,
  };
}
