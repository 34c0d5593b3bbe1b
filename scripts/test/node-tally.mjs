/** A reporter for node:test that gives its counts as JSON. */
export default async function* nodeTally(events) {
  const tally = { passed: 0, failed: 0, skipped: 0 };
  for await (const { type, data } of events) {
    // A suite is no test. It counts only when it fails by itself, as when its hook throws.
    if (type === 'test:pass' && data.details.type !== 'suite') {
      tally[data.skip || data.todo ? 'skipped' : 'passed']++;
    }
    if (type === 'test:fail' && data.details.error.failureType !== 'subtestsFailed') tally.failed++;
  }
  yield JSON.stringify(tally);
}
