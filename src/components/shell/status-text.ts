import type { Reading } from '../controls/readings.js';
import type { Lane } from '../frame/race-view.js';

/** The counters come first, so that the listener need not wait for the rest. */
export function statusText(readings: Reading[], lanes: Lane[]): string {
  const terms = (wanted?: string): string[] =>
    readings.filter(([, , kind]) => kind === wanted).map(([term, value]) => `${term} ${value}`);
  return [
    ...terms('counter'),
    ...terms(),
    ...lanes.map(({ name, text }) => `${name} ${text}`),
  ].join(', ');
}
