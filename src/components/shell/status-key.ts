import { plainKey, takeKey } from '../dom/grid-keys.js';
import type { Reading } from '../controls/readings.js';
import type { Announcer } from './announcer.js';
import type { Look } from './look.js';

/** The counters come first, so that the listener need not wait for the rest. */
function statusText(readings: Reading[]): string {
  return ['counter', undefined]
    .flatMap((wanted) => readings.filter(([, , kind]) => kind === wanted))
    .map(([term, value]) => `${term} ${value}`)
    .join(', ');
}

/** Has S, on the board, read out the status line. Gives the board's `keydown` listener. */
export function statusKey<Key extends string>(
  look: Look<Key>,
  announcer: Announcer<Key>,
  readings: Reading[],
): (event: KeyboardEvent) => void {
  return (event) => {
    if (plainKey(event) !== 's' || !look.shows('status')) return;
    takeKey(event);
    if (!event.repeat) announcer.say(statusText(readings));
  };
}
