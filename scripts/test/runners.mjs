// Each runner starts a process of its own, and gives its tally.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileLine } from './tally.mjs';

const LONGEST_FILE_MS = 900_000;

/** Unless it `isLive`, what it prints is held back, so that two processes do not mix their lines. */
async function node(args, { isLive, ...options }) {
  const stdio = isLive ? 'inherit' : ['ignore', 'pipe', 'pipe'];
  const child = spawn(process.execPath, args, { stdio, ...options });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (part) => chunks.push(part));
  const [status] = await once(child, 'close');
  return { status, printed: Buffer.concat(chunks) };
}

/** Runs a test runner, which writes its counts to the file that `start` is given. */
async function count(start) {
  const folder = await mkdtemp(join(tmpdir(), 'mines-tally-'));
  const file = join(folder, 'tally.json');
  const { status, printed } = await start(file);
  const tally = JSON.parse((await readFile(file, 'utf8').catch(() => '')) || '{}');
  await rm(folder, { recursive: true });
  // A runner that crashed or ran nothing has failed, even with no failing test to show for it.
  if (status !== 0 || !tally.passed) tally.failed ||= 1;
  return { tally, printed };
}

/** Writes dist/, and says whether that went well. */
export async function build() {
  const { status, printed } = await node(['scripts/build.mjs'], {});
  process.stdout.write(printed);
  return status === 0;
}

export async function runInBrowser(files) {
  const args = ['node_modules/@web/test-runner/dist/bin.js', ...files];
  const start = (file) => node(args, { isLive: true, env: { ...process.env, TALLY_FILE: file } });
  return (await count(start)).tally;
}

/** A file that runs alone lists its tests as they end. Among others, it does so only if it fails. */
export async function runInNode(file, { isAlone }) {
  const started = performance.now();
  const { tally, printed } = await count((destination) =>
    node(
      [
        ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
        '--test-reporter=./scripts/test/node-tally.mjs',
        `--test-reporter-destination=${destination}`,
        file,
      ],
      { isLive: isAlone, timeout: LONGEST_FILE_MS, killSignal: 'SIGINT' },
    ),
  );
  if (tally.failed) process.stdout.write(printed);
  console.log(fileLine(file, tally, performance.now() - started));
  return tally;
}
