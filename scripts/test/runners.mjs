// Each runner starts a process of its own, and gives a tally.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileLine, sum } from './tally.mjs';

const LONGEST_FILE_MS = 900_000;

async function succeeds(args, options) {
  const [status] = await once(
    spawn(process.execPath, args, { stdio: 'inherit', ...options }),
    'exit',
  );
  return status === 0;
}

/** Writes dist/, and says whether that went well. */
export const build = () => succeeds(['scripts/build.mjs']);

export async function runInBrowser(files) {
  const folder = await mkdtemp(join(tmpdir(), 'mines-tally-'));
  const file = join(folder, 'tally.json');
  const args = ['node_modules/@web/test-runner/dist/bin.js', ...files];
  const endedWell = await succeeds(args, { env: { ...process.env, TALLY_FILE: file } });
  const tally = JSON.parse((await readFile(file, 'utf8').catch(() => '')) || '{}');
  await rm(folder, { recursive: true });
  // A runner that crashed or ran nothing has failed, even with no failing test to show for it.
  if (!endedWell || !tally.passed) tally.failed ||= 1;
  return tally;
}

function startWorker(listsTests) {
  const report = (name, to) => [`--test-reporter=${name}`, `--test-reporter-destination=${to}`];
  const tally = './scripts/test/node-tally.mjs';
  // The list has the failures too.
  const execArgv = listsTests
    ? [...report('spec', 'stdout'), ...report(tally, devNull)]
    : report(tally, 'stdout');
  return fork('scripts/test/node-worker.mjs', { execArgv });
}

/** Waits for `promise`, and ends a worker that keeps us waiting too long. */
function inTime(worker, promise) {
  const timer = setTimeout(() => worker.kill('SIGKILL'), LONGEST_FILE_MS);
  return promise.finally(() => clearTimeout(timer));
}

/** Takes files from `waiting` until none is left. Other workers may take from the same list. */
export async function runInNode(waiting, { listsTests }) {
  if (!waiting.length) return {};
  const worker = startWorker(listsTests);
  const exit = once(worker, 'exit');
  const tallies = [];
  while (worker.connected && waiting.length) {
    const file = waiting.shift();
    const started = performance.now();
    worker.send(file);
    const crash = exit.then(() => [{}]);
    const [tally] = await inTime(worker, Promise.race([once(worker, 'message'), crash]));
    if (!tally.passed) tally.failed ||= 1;
    console.log(fileLine(file, tally, performance.now() - started));
    tallies.push(tally);
  }
  if (worker.connected) worker.disconnect();
  const [status] = await inTime(worker, exit);
  const total = sum(tallies);
  if (status !== 0) total.failed ||= 1;
  // After a crash, a new worker takes the rest.
  return sum([total, await runInNode(waiting, { listsTests })]);
}
