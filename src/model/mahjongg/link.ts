/* mahjongg-v1.layout.deal.runs.check, where the deal is its number, or the date of a daily one. */
import { isWhole, LAST_GAME } from '../input.js';
import {
  dateField,
  ensureSound,
  findLink,
  linkFields,
  linkText,
  NONE,
  runsField,
} from '../race/link-text.js';
import { LAYOUT_NAMES } from './layouts.js';
import type { DealSetup } from './setup.js';

const LEAD = 'mahjongg-v';

/** The text after the `#`. */
export function writeDealLink(
  { layout, game, date, ...rest }: DealSetup,
  runs = rest.runs,
): string {
  return linkText([`${LEAD}1`, layout, date ?? game, runs || NONE]);
}

/** Whether the fragment is meant as a link, even one that cannot be read. */
export const looksLikeDealLink = (fragment: string): boolean => !!findLink(fragment, LEAD);

export function readDealLink(text: unknown): DealSetup {
  const [name, deal, runs] = linkFields(text, LEAD, [3]);
  const layout = LAYOUT_NAMES.find((each) => each === name);
  ensureSound(layout);
  const dealt = isWhole(+deal, 1, LAST_GAME)
    ? { game: +deal }
    : { game: null, date: dateField(deal) };
  return { layout, ...dealt, runs: runsField(runs) };
}
