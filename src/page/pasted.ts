import type { Refusal } from '../model/refusal.js';

const LINK = /(^|#)v\d+(\.\d+){3}/;
const REPLAY = /^\s*(RawVF_Version|Width)\s*:/im;
const TWO_ROWS = /^\s*[.x*]{2,}\s*\n\s*[.x*]{2,}\s*$/im;

/** Whatever is on the clipboard can be pasted by a slip, so only a faulty board gets a message. */
export function isWorthTelling(pasted: File | string, refusal: Refusal): boolean {
  if (typeof pasted !== 'string') return /^(mbf|rawvf)/.test(refusal.key) && !pasted.type;
  const start = pasted.slice(0, 2000);
  return [LINK, REPLAY, TWO_ROWS].some((sign) => sign.test(start));
}
