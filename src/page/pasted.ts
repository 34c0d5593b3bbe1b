import type { Refusal } from '../model/refusal.js';

const LINK = /(^|#)v\d+(\.\d+){3}/;
const REPLAY = /^\s*(RawVF_Version|Width)\s*:/im;
const TWO_ROWS = /^\s*[.x*]{2,}\s*\n\s*[.x*]{2,}\s*$/im;
const HEX = /^\s*([\da-f]{2}\s+){2}0[\da-f](\s+[\da-f]{2}){3}/im;

/** Whatever is on the clipboard can be pasted by a slip, so only a faulty board gets a message. */
export function isWorthTelling(pasted: File | string, refusal: Refusal): boolean {
  if (typeof pasted !== 'string') return /^(mbf|rawvf|replay)/.test(refusal.key) && !pasted.type;
  const start = pasted.slice(0, 2000);
  return [LINK, REPLAY, TWO_ROWS, HEX].some((sign) => sign.test(start));
}
