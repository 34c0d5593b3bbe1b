import { textOf } from '../../model/input.js';
import { quote, Refusal } from '../../model/refusal.js';
import { COMMON_TEXT } from '../../text/common.js';

/** The full address that a `share-url` or `puzzle-url` attribute names. */
export function pageAddress(
  given: unknown,
  problem: 'badUrl' | 'badPuzzleUrl',
): string | undefined {
  if (!given) return undefined;
  const address = textOf(given);
  const page = URL.canParse(address, document.baseURI) && new URL(address, document.baseURI).href;
  if (page && /^(https?|file):/.test(page)) return page;
  throw new Refusal(COMMON_TEXT[problem], problem, { value: quote(given) });
}
