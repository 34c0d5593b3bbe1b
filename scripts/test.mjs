// npm test             the source in a browser, then the built files
// npm test -- --all    also Firefox, WebKit and the installed package
// npm test -- <path>…  only these test files or folders
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from './chromium.mjs';

const EVERYDAY = [
  'test/model',
  'test/text',
  'test/components',
  'test/page',
  'test/build',
  'test/e2e',
];
const SLOW = ['test/engines', 'test/package'];

const total = { passed: 0, failed: 0, skipped: 0 };
const node = (args, env) =>
  spawnSync(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } }).status;

function testFiles(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true })
    .filter((name) => /\.test\.[jt]s$/.test(name))
    .sort()
    .map((name) => join(path, name).replaceAll('\\', '/'));
}

/** Runs a test runner, which writes its counts to the file that `start` is given. */
function count(start) {
  const folder = mkdtempSync(join(tmpdir(), 'mines-tally-'));
  const file = join(folder, 'tally.json');
  const status = start(file);
  const tally = JSON.parse((existsSync(file) && readFileSync(file, 'utf8')) || '{}');
  rmSync(folder, { recursive: true });
  // A runner that crashed or ran nothing has failed, even with no failing test to show for it.
  if (status !== 0 || !tally.passed) tally.failed ||= 1;
  for (const outcome in total) total[outcome] += tally[outcome] ?? 0;
}

function testSource(files) {
  const runner = 'node_modules/@web/test-runner/dist/bin.js';
  count((tally) => node([runner, ...files], { TALLY_FILE: tally }));
}

function testBuild(files) {
  if (node(['scripts/build.mjs']) !== 0) return total.failed++;
  count((tally) =>
    node([
      '--test',
      '--test-concurrency=1',
      '--test-timeout=900000',
      ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
      ...['--test-reporter=./scripts/test/node-tally.mjs', `--test-reporter-destination=${tally}`],
      ...files,
    ]),
  );
}

const args = process.argv.slice(2);
const paths = args.includes('--all') ? [...EVERYDAY, ...SLOW] : args.length ? args : EVERYDAY;
const files = paths.filter(existsSync).flatMap(testFiles);
const ofSource = files.filter((file) => file.endsWith('.ts'));
const ofBuild = files.filter((file) => file.endsWith('.js'));
if (!files.length) throw new Error(`There are no tests in ${paths.join(', ')}.`);

ensureChromium();
if (ofSource.length) testSource(ofSource);
if (ofBuild.length) testBuild(ofBuild);

const skipped = total.skipped ? `, ${total.skipped} skipped` : '';
console.log(`\n${total.passed} passed, ${total.failed} failed${skipped}`);
process.exitCode = total.failed ? 1 : 0;
