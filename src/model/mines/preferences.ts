import { orRefusal, Refusal } from '../refusal.js';
import { isFields, type Fields } from '../storage/fields.js';
import { checkShown } from './configuration.js';
import type { Level, Size } from '../board/levels.js';
import { LEAST_ZOOM, MOST_ZOOM } from '../zoom.js';

export const HOLD_MS = { quick: 200, normal: 350, slow: 600 };
export type Hold = keyof typeof HOLD_MS;
export const HOLDS = Object.keys(HOLD_MS) as Hold[];

/** How a player likes to play. None of it changes a board or a table of times. */
export interface Preferences {
  /** How long a long press takes. */
  hold: Hold;
  /** A plain click on a number chords. */
  clickChords: boolean;
  questionMarks: boolean;
  /** A click flags and a long press digs. */
  flagMode: boolean;
  /** No dialog stands between games, and keys act under the pointer. */
  quickPlay: boolean;
}

/** Whatever is missing or makes no sense in the stored settings has its default. */
export function preferencesIn(settings: Readonly<Fields>): Preferences {
  return {
    hold: HOLDS.find((hold) => hold === settings.hold) ?? 'normal',
    clickChords: settings.clickChords !== false,
    questionMarks: settings.questionMarks === true,
    flagMode: settings.flagMode === true,
    quickPlay: settings.quickPlay === true,
  };
}

/** Each level has a zoom of its own. */
export function zoomIn({ zoom }: Readonly<Fields>, level: Level): number {
  const value = isFields(zoom) && zoom[level];
  return typeof value === 'number' && value >= LEAST_ZOOM && value <= MOST_ZOOM ? value : 1;
}

export function withZoom({ zoom }: Readonly<Fields>, level: Level, value: number): Fields {
  return { zoom: { ...(isFields(zoom) && zoom), [level]: value } };
}

/** The custom size last used, which may be stored only as the level's. */
export function customSizeIn({ custom, board }: Readonly<Fields>): Size | undefined {
  const stored = custom ?? board;
  if (!isFields(stored) || stored.rows === undefined) return undefined;
  const { rows, columns, mines } = stored as unknown as Size;
  const checked = orRefusal(() => checkShown({ rows, columns, mines }));
  if (checked instanceof Refusal) return undefined;
  return { rows: checked.rows, columns: checked.columns, mines: checked.mines };
}
