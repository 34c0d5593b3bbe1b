import { ofKind, type Reading } from '../controls/readings.js';
import type { Lane } from '../frame/race-view.js';

/** The counters come first, so that the listener need not wait for the rest. */
export function statusText(readings: Reading[], lanes: Lane[]): string {
  const inOrder = [...ofKind(readings, 'counter'), ...ofKind(readings)];
  return [
    ...inOrder.map(([term, value]) => `${term} ${value}`),
    ...lanes.map(({ name, text }) => `${name} ${text}`),
  ].join(', ');
}
