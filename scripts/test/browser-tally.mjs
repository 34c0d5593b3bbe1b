import { writeFileSync } from 'node:fs';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** A reporter for web-test-runner that writes its counts to `file` as JSON. */
export function browserTally(file) {
  return {
    onTestRunFinished({ sessions }) {
      const tally = { passed: 0, failed: 0, skipped: 0 };
      for (const { testResults, errors } of sessions) {
        for (const test of testsIn(testResults)) {
          tally[test.skipped ? 'skipped' : test.passed ? 'passed' : 'failed']++;
        }
        // These are outside any test, as when a file does not load.
        tally.failed += errors.length;
      }
      writeFileSync(file, JSON.stringify(tally));
    },
  };
}
