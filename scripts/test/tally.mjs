// A tally is `{ passed, failed, skipped }`. A count that is missing is 0.

export function sum(tallies) {
  const total = { passed: 0, failed: 0, skipped: 0 };
  for (const tally of tallies) for (const outcome in total) total[outcome] += tally[outcome] ?? 0;
  return total;
}

export function inWords({ passed = 0, failed = 0, skipped = 0 }) {
  return `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`;
}

export const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

export function fileLine(file, tally, ms) {
  return `${tally.failed ? '✖' : '✔'} ${seconds(ms).padStart(7)}  ${file} (${inWords(tally)})`;
}
