/*
 * mahjongg-v1.layout.deal.runs.check, where the deal is its number, or the date of a daily one.
 * A picture is spelt with the `SIGNS` for its `PARTS`.
 */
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
import { orRefusal } from '../refusal.js';
import { checkLayout } from './picture.js';
import { dealOn, type DealSetup } from './setup.js';

const LEAD = 'mahjongg-v';
const PARTS = ['[]', '()', '..', '.', ' ', '/'];
const SIGNS = '1230-_';

/** The text after the `#`. */
export function writeDealLink(
  { layout, game, date, ...rest }: DealSetup,
  runs = rest.runs,
): string {
  const spelt = PARTS.reduce((text, part, at) => text.replaceAll(part, SIGNS[at]), layout);
  return linkText([`${LEAD}1`, spelt, date ?? game, runs || NONE]);
}

/** Whether the fragment is meant as a link, even one that cannot be read. */
export const looksLikeDealLink = (fragment: string): boolean => !!findLink(fragment, LEAD);

export function readDealLink(text: unknown): DealSetup {
  const [name, deal, runs] = linkFields(text, LEAD, [3]);
  const layout = orRefusal(() =>
    checkLayout(name.replace(/./g, (sign) => PARTS[SIGNS.indexOf(sign)] ?? sign)),
  );
  ensureSound(typeof layout === 'string');
  const dealt = isWhole(+deal, 1, LAST_GAME)
    ? { layout, game: +deal }
    : dealOn(layout, dateField(deal));
  return { ...dealt, runs: runsField(runs) };
}
