import { writeLink } from './link.js';
import type { Setup } from './setup.js';

/** The text after the `#` of a link to a laid board. */
export function boardLink(setup: Setup, timeMs = setup.msToBeat): string {
  return writeLink({
    ...setup,
    layout: setup.layout!,
    first: setup.first ?? null,
    timeMs: timeMs ?? null,
  });
}
