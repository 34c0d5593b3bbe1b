import { calendarDate, gameNumber, keyword } from '../input.js';
import { LAYOUT_NAMES, type LayoutName } from './layouts.js';
import type { BoardSetup } from '../play/playable.js';

export interface DealOptions {
  /** `flat` by default. */
  layout?: LayoutName;
  /** The deal, 1 to 5000; a random one by default. */
  game?: number;
  /** `YYYY-MM-DD`: that day's daily deal for the layout, in place of a numbered one. */
  date?: string;
  /** The text after the `#` of a shared link. It wins over the others. */
  challenge?: string;
}

/** All that fixes a deal. */
export interface DealSetup extends BoardSetup {
  layout: LayoutName;
  /** Null for a daily deal. */
  game: number | null;
}

export const checkLayoutName = (value: unknown): LayoutName =>
  keyword('layout', value, LAYOUT_NAMES);

export function dealSetup({ layout = 'flat', game, date }: DealOptions): DealSetup {
  const name = checkLayoutName(layout ?? 'flat');
  if ((date ?? null) === null) return { layout: name, game: gameNumber(game) };
  return { layout: name, game: null, date: calendarDate('date', date) };
}

/** With a deal's number or date after it, the name of its board. */
export const boardStartOf = (layout: LayoutName): string =>
  `${layout === 'flat' ? 'deal' : layout} `;

/** A daily table ends in a number, as Minesweeper's do in their lives. The flat game's has its first name. */
export function tableOf({ layout, date }: Pick<DealSetup, 'layout' | 'date'>): string {
  if (date) return `daily/${layout}/0`;
  return layout === 'flat' ? 'deals' : `deals/${layout}`;
}

/** Undefined for a name that is not ours, as an imported file may hold. */
export function kindOf(table: string): { layout: LayoutName; isDaily: boolean } | undefined {
  const [series, name = 'flat'] = table.split('/');
  const layout = LAYOUT_NAMES.find((each) => each === name);
  return layout && /^(daily|deals)$/.test(series)
    ? { layout, isDaily: series === 'daily' }
    : undefined;
}
