import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fileLine, sum } from './tally.mjs';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

function tallyOf({ testResults, errors }) {
  // The errors are outside any test, as when a file does not load.
  const tally = { passed: 0, failed: errors.length, skipped: 0 };
  for (const test of testsIn(testResults)) {
    tally[test.skipped ? 'skipped' : test.passed ? 'passed' : 'failed']++;
  }
  return tally;
}

/** A reporter for web-test-runner that prints a line for each file, and writes the total as JSON. */
export function browserTally(file) {
  // The files run one at a time, so each begins as the last one ends.
  let lastEnd = performance.now();
  return {
    reportTestFileResults({ testFile, sessionsForTestFile: [session] }) {
      const began = lastEnd;
      lastEnd = performance.now();
      process.stdout.write(
        `${fileLine(relative('.', testFile), tallyOf(session), lastEnd - began)}\n`,
      );
    },
    onTestRunFinished({ sessions }) {
      writeFileSync(file, JSON.stringify(sum(sessions.map(tallyOf))));
    },
  };
}
