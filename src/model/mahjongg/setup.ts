import { calendarDate, gameNumber, LAST_GAME } from '../input.js';
import { DAY_MS } from '../months.js';
import { isBuiltIn, type LayoutName } from './layouts.js';
import type { BoardSetup } from '../play/playable.js';
import { checkLayout, idOf } from './picture.js';

export interface DealOptions {
  /** A built-in layout's name, `flat` by default, or a picture. */
  layout?: LayoutName | (string & {});
  /** The deal, 1 to 5000; a random one by default. */
  game?: number;
  /** `YYYY-MM-DD`: that day's daily deal for the layout, in place of a numbered one. */
  date?: string;
  /** The text after the `#` of a shared link. It wins over the others. */
  challenge?: string;
}

/** All that fixes a deal. */
export interface DealSetup extends BoardSetup {
  /** As `checkLayout` gives it. */
  layout: string;
  /** Null for a daily deal. */
  game: number | null;
}

/** Only the built-in layouts have a daily deal. On any other, a date stands for one of the numbers. */
export function dealOn(layout: string, date: string): DealSetup {
  if (isBuiltIn(layout)) return { layout, game: null, date };
  return { layout, game: 1 + (Math.abs(Date.parse(date) / DAY_MS) % LAST_GAME) };
}

export function dealSetup({ layout, game, date }: DealOptions): DealSetup {
  const checked = checkLayout(layout ?? 'flat');
  if ((date ?? null) === null) return { layout: checked, game: gameNumber(game) };
  return dealOn(checked, calendarDate('date', date));
}

/** With a deal's number or date after it, the name of its board. */
export const boardStartOf = (layout: string): string =>
  `${layout === 'flat' ? 'deal' : idOf(layout)} `;

/** A daily table ends in a number, as Minesweeper's do in their lives. The flat game's has its first name. */
export function tableOf({ layout, date }: Pick<DealSetup, 'layout' | 'date'>): string {
  if (date) return `daily/${layout}/0`;
  return layout === 'flat' ? 'deals' : `deals/${idOf(layout)}`;
}

/** The id of a table's layout. Undefined for a name that is not ours, as an imported file may hold. */
export function layoutIn(table: string): string | undefined {
  const [series, id = 'flat'] = table.split('/');
  return /^(daily|deals)$/.test(series) && (isBuiltIn(id) || id.startsWith('custom-'))
    ? id
    : undefined;
}
