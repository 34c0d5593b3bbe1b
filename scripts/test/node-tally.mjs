import { inspect } from 'node:util';
import { sum } from './tally.mjs';

/**
 * A reporter for node:test in a worker, where each file is one suite. It writes the failures, and
 * sends the runner the tally of each file.
 */
export default async function* nodeTally(events) {
  let tally = sum([]);
  for await (const { type, data } of events) {
    // This is how node:test tells of an error that came after its test had ended.
    if (type === 'test:diagnostic' && /^(Error|Warning)/.test(data.message)) {
      yield `${data.message}\n`;
    }
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const { error, type: kind } = data.details;
    // A suite is no test. It counts only when it fails by itself, as when its hook throws.
    if (!error && kind !== 'suite') tally[data.skip || data.todo ? 'skipped' : 'passed']++;
    if (error && error.failureType !== 'subtestsFailed') {
      tally.failed++;
      yield `\n✖ ${data.name}\n${inspect(error.cause ?? error)}\n\n`;
    }
    if (data.nesting === 0) {
      process.send(tally);
      tally = sum([]);
    }
  }
}
