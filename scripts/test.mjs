// npm test             the source in a browser, and the built files
// npm test -- --all    also Firefox, WebKit and the installed package
// npm test -- <path>…  only these test files or folders
// TEST_JOBS sets how many test files run at once.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from './chromium.mjs';
import { build, runInBrowser, runInNode } from './test/runners.mjs';
import { inWords, seconds, sum } from './test/tally.mjs';

// The long files come first, so that none is left to run alone at the end.
const SLOW = ['test/package', 'test/engines'];
const EVERYDAY = [
  'test/e2e',
  'test/build',
  'test/model',
  'test/text',
  'test/components',
  'test/page',
];

// One more than the cores, because a test in a browser often waits for a frame.
const JOBS = Number(process.env.TEST_JOBS) || availableParallelism() + 1;

function testFiles(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true })
    .filter((name) => /\.test\.[jt]s$/.test(name))
    .sort()
    .map((name) => join(path, name).replaceAll('\\', '/'));
}

const args = process.argv.slice(2);
const paths = args.includes('--all') ? [...SLOW, ...EVERYDAY] : args.length ? args : EVERYDAY;
const files = paths.filter(existsSync).flatMap(testFiles);
const ofSource = files.filter((file) => file.endsWith('.ts'));
const ofBuild = files.filter((file) => file.endsWith('.js'));
if (!files.length) throw new Error(`There are no tests in ${paths.join(', ')}.`);

ensureChromium();
const isBuilt = ofBuild.length ? build() : true;

/** The first job runs the tests of the source. Then it joins the others, which share out the rest. */
async function job(_, place) {
  const inBrowser = place === 0 && ofSource.length ? await runInBrowser(ofSource) : {};
  const inNode = (await isBuilt)
    ? await runInNode(ofBuild, { listsTests: files.length === 1 })
    : {};
  return sum([inBrowser, inNode]);
}

const tallies = await Promise.all(Array.from({ length: JOBS }, job));
const total = sum([...tallies, { failed: (await isBuilt) ? 0 : 1 }]);

console.log(`\nThat took ${seconds(performance.now())}.\n${inWords(total)}`);
process.exitCode = total.failed ? 1 : 0;
