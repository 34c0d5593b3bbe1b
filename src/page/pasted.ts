import { looksForeign } from '../model/formats/foreign-board.js';
import { looksLikeLink } from '../model/mines/link.js';
import { LARGEST_FILE } from '../model/formats/read-board.js';
import type { Refusal } from '../model/refusal.js';

const LINK = /(^|#)v\d+(\.\d+){3}/;
const REPLAY = /^\s*(RawVF_Version|Width)\s*:/im;
const TWO_ROWS = /^\s*[.x*]{2,}\s*\n\s*[.x*]{2,}\s*$/im;
const MINE_CELL = /(^|[\t,;])[ "']*[x*m][ "']*($|[\t,;])/im;
const MINE_BESIDE_SAFE = /[x*] ?[.-]|[.-] ?[x*]/i;
const ABOUT_DRESS = /^(text(Numbered|Ruled|Second)|gridSymbol)$/;
const HEX = /^\s*([\da-f]{2}\s+){2}0[\da-f](\s+[\da-f]{2}){3}/im;

/** Whether it is meant as a board link, a `.board` or a `.mine`. */
export const isForeign = (text: string): boolean => looksForeign(text.slice(0, LARGEST_FILE));

/** Whether it is meant as one of our own links. A comment such as `# v2` in a `.board` is not. */
export const isChallenge = (text: string): boolean =>
  looksLikeLink(text) && (LINK.test(text) || !isForeign(text));

/** Whatever is on the clipboard can be pasted by a slip, so only a faulty board gets a message. */
export function isWorthTelling(pasted: File | string, refusal: Refusal): boolean {
  // Only what looks like a layout is read as one.
  if (refusal.key.startsWith('pile')) return true;
  if (typeof pasted !== 'string') return /^(mbf|rawvf|replay)/.test(refusal.key) && !pasted.type;
  const start = pasted.slice(0, 2000);
  // An empty cell in a table of numbers is no fault of a board.
  if (refusal.key === 'gridGap' && MINE_CELL.test(start)) return true;
  if (ABOUT_DRESS.test(refusal.key) && MINE_BESIDE_SAFE.test(start)) return true;
  return [LINK, REPLAY, TWO_ROWS, HEX].some((sign) => sign.test(start));
}
