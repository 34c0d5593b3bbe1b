/*
 * v1.rows.columns.start.lives.first.time.mines.check
 * v2.logic.guesses.rows.columns… and so on, only for extended rules
 *
 * No character needs escaping in an address. The check has a fixed length and comes last, so a
 * link shows where it ends: one that is cut off is told from one with text stuck to it.
 */
import { checkLength, isWhole } from '../input.js';
import { Grid, type Square } from '../board/grid.js';
import { checkLayout, checkSize, LONGEST_SHOWN_SIDE, type Layout } from '../board/layout.js';
import { MOST_LIVES } from '../board/levels.js';
import { packLayout, unpackLayout } from './packed-layout.js';
import {
  areExtended,
  checkRules,
  GUESSES_NAMES,
  LOGIC_NAMES,
  START_NAMES,
  type Rules,
  type Start,
} from '../board/rules.js';
import { seededRandom } from '../random.js';
import { orRefusal, Refusal, refusals } from '../refusal.js';

export interface Challenge extends Partial<Rules> {
  layout: Layout;
  /** The "start here" square of a board whose start is not fixed. */
  first: Square | null;
  start: Start;
  lives: number;
  /** The time to beat. */
  timeMs: number | null;
}

export const LINK_PROBLEMS = {
  linkUnknown: 'This is not a link to a board.',
  linkNewer: 'This link is from a newer version of the game.',
  linkCutOff: 'This link is cut off.',
  linkDamaged: 'This link is damaged.',
};
const refuse = refusals(LINK_PROBLEMS);

const LATEST_VERSION = 2;
const NONE = 'n';
/** With the text around it. The link to the largest board has under 2000 characters. */
const LONGEST_TEXT = 100_000;

/** The text after the `#`. */
export function writeLink(challenge: Challenge): string {
  const { layout, first, start, logic = 'any', guesses = 'luck', lives, timeMs } = challenge;
  const extension = [LOGIC_NAMES.indexOf(logic), GUESSES_NAMES.indexOf(guesses)];
  const body = [
    ...(areExtended(challenge) ? ['v2', ...extension] : ['v1']),
    layout.length,
    layout[0].length,
    START_NAMES.indexOf(start),
    lives,
    first ?? NONE,
    timeMs === null ? NONE : Math.round(timeMs),
    packLayout(layout),
  ].join('.');
  const sixDigits = 1e5 + seededRandom(...[...body].map((letter) => letter.charCodeAt(0)))(9e5);
  return `${body}.${sixDigits}`;
}

/** Unlike `decodeURIComponent`, it takes a text with a stray percent sign. */
export const withoutPercentCodes = (text: string): string =>
  text.replace(/%(\w\w)/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** Finds the link, and its version, in what mail and chat programs made of it. */
function findLink(text: string): RegExpExecArray | null {
  const plain = withoutPercentCodes(String(text)).replace(/\s/g, '');
  return /(?:^|#)(v(\d+)\b.*)/.exec(plain);
}

/** Whether the fragment is meant as a link, even one that cannot be read. */
export function looksLikeLink(fragment: string): boolean {
  return !!findLink(String(fragment).slice(0, LONGEST_TEXT));
}

export function readLink(text: string): Challenge {
  checkLength('challenge', String(text), LONGEST_TEXT);
  const found = findLink(text);
  if (!found) throw refuse('linkUnknown');
  const [, link, version] = found;
  if (Number(version) > LATEST_VERSION) throw refuse('linkNewer');
  const fields = link.split('.', 11);
  const [logic, guesses] = +version === 2 ? fields.splice(1, 2).map(Number) : [];
  if (!/^\w{6}/.test(fields[8] ?? '')) throw refuse('linkCutOff');

  const [, rows, columns, start, lives, first, timeMs] = fields.map(Number);
  checkSize(rows, columns, LONGEST_SHOWN_SIDE);
  const layout = unpackLayout(new Grid(rows, columns), fields[7]);
  const challenge = layout && {
    layout: checkLayout(layout),
    first: layout.join('')[first] === '.' ? first : null,
    start: START_NAMES[start],
    ...(+version === 2 && { logic: LOGIC_NAMES[logic], guesses: GUESSES_NAMES[guesses] }),
    lives: isWhole(lives, 0, MOST_LIVES) ? lives : 0,
    timeMs: isWhole(timeMs) ? timeMs : null,
  };
  // A value out of range was replaced above, so it fails here just as a wrong check does.
  if (!challenge?.start || !link.startsWith(writeLink(challenge))) throw refuse('linkDamaged');
  const rules = orRefusal(() => checkRules(challenge, 'custom'));
  if (rules instanceof Refusal || (areExtended(rules) && challenge.first === null))
    throw refuse('linkDamaged');
  return challenge;
}
