import { plainName } from './query.js';

/** Options of another element than the one on show, and other words for ours. */
const NEAR_NAMES =
  'level rows columns mines lives position goal chances cols language difficulty'.split(' ');

/** With one letter added, dropped or changed, or two swapped. A slip is seldom in the first. */
function isSlipFor(typed: string, name: string): boolean {
  let at = 0;
  while (at < name.length && typed[at] === name[at]) at++;
  const rest = typed.slice(at);
  const meant = name.slice(at);
  const isSwap = rest === meant[1] + meant[0] + meant.slice(2);
  const tails = [meant, meant.slice(1)];
  return at > 0 && (isSwap || tails.includes(rest.slice(1)) || tails.includes(rest));
}

/** Whether an unknown parameter is meant for us, and is not a mark that another site has added. */
export const looksMeant = (given: string, names: readonly string[]): boolean =>
  [...names, ...NEAR_NAMES].some((name) => isSlipFor(plainName(given), plainName(name)));
