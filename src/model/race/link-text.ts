/*
 * A link is fields parted by full stops: its version first, and a check last. No character needs
 * escaping in an address. The check has a fixed length, so a link shows where it ends: one that is
 * cut off is told from one with text stuck to it.
 */
import { calendarDate, checkLength, textOf } from '../input.js';
import { seededRandom } from '../random.js';
import { orRefusal, refusals } from '../refusal.js';
import { areRuns } from './run-text.js';

export const LINK_PROBLEMS = {
  linkUnknown: 'This is not a link to a board.',
  linkNewer: 'This link is from a newer version of the game.',
  linkCutOff: 'This link is cut off.',
  linkDamaged: 'This link is damaged.',
};
const refuse = refusals(LINK_PROBLEMS);

/** With the text around it. The longest link has under 13,000 characters. */
const LONGEST_TEXT = 100_000;

export function ensureSound(condition: unknown): asserts condition {
  if (!condition) throw refuse('linkDamaged');
}

/** The text after the `#`. */
export function linkText(fields: unknown[]): string {
  const body = fields.join('.');
  const sixDigits = 1e5 + seededRandom(...[...body].map((letter) => letter.charCodeAt(0)))(9e5);
  return `${body}.${sixDigits}`;
}

/** Unlike `decodeURIComponent`, it takes a text with a stray percent sign. */
export const withoutPercentCodes = (text: string): string =>
  text.replace(/%(\w\w)/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** Finds a link whose version follows `lead`, in what mail and chat programs made of it. */
export function findLink(text: unknown, lead: string): RegExpExecArray | null {
  const plain = withoutPercentCodes(textOf(text).slice(0, LONGEST_TEXT)).replace(/\s/g, '');
  return RegExp(`(?:^|#)(${lead}(\\d+)\\b.*)`).exec(plain);
}

/** The fields after the version. `counts` says how many each version has, from 1 up. */
export function linkFields(given: unknown, lead: string, counts: number[]): string[] {
  const text = textOf(given);
  checkLength('challenge', text, LONGEST_TEXT);
  const [, link, version] = findLink(text, lead) ?? [];
  if (!link) throw refuse('linkUnknown');
  if (+version > counts.length) throw refuse('linkNewer');
  const count = counts[+version - 1] ?? 0;
  const fields = link.split('.', count + 2);
  if (!/^\w{6}/.test(fields[count + 1] ?? '')) throw refuse('linkCutOff');
  ensureSound(link.startsWith(linkText(fields.slice(0, -1))));
  return fields.slice(1, -1);
}

/** In place of a field that is empty. */
export const NONE = 'n';

export function runsField(field: string): string {
  const runs = field === NONE ? '' : field;
  ensureSound(areRuns(runs));
  return runs;
}

export function dateField(field: string): string {
  ensureSound(orRefusal(() => calendarDate('date', field)) === field);
  return field;
}
