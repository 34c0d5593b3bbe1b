// npm run bench storage [pages]: the cost and the room of records, with 100 games on each page.
import { readFile } from 'node:fs/promises';
import { launchChromium } from '../e2e/support/launch.js';
import { hostPage, serve } from '../e2e/support/server.js';
import { median } from './median.js';

const PAGES = Number(process.argv[2] ?? 1000);
const RELOADS = 20;

const files = {
  '/bench.html': hostPage({
    body: '<main></main>',
    scripts: ['mines-game.js', 'mahjongg-game.js'],
  }),
  '/in-page.js': await readFile('test/bench/in-page.js'),
  '/storage.js': await readFile('test/bench/storage-in-page.js'),
};
const server = await serve({ after() {} }, { files });
const browser = await launchChromium();

/** A page in a profile of its own, and a function that calls into it. */
async function openProfile() {
  // Drawing the confetti of so many wins would take longer than all the rest.
  const reducedMotion = 'reduce';
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion });
  await page.goto(`${server.origin}/bench.html`);
  const call = (name, value) =>
    page.evaluate(`import('/storage.js').then((bench) => bench.${name}(${value ?? ''}))`);
  return { page, call };
}

async function compareStores() {
  const { page, call } = await openProfile();
  for (let turn = 0; turn < RELOADS; turn++) {
    await Promise.all([page.waitForEvent('load'), call('writeAndReload', turn)]);
  }
  console.log(`Of ${RELOADS} writes begun as a page reloads, kept:`, await call('countKept'));
}

async function timeScores() {
  const { page, call } = await openProfile();
  await call('fillScores', 10_000);
  await page.reload();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const tasks = [];
  for (let turn = 0; turn < 7; turn++) tasks.push(Math.round(await call('openScores')));
  console.log(`Longest task in opening Scores on 10,000 times, CPU slowed 4 ×: ${tasks} ms`);
  await page.close();
}

async function playAtLength() {
  const [few, many] = [await openProfile(), await openProfile()];
  await few.call('playPage', 0);
  for (let page = 0; page < PAGES; page++) await many.call('playPage', page);
  const bytes = await many.page.evaluate(
    () => 2 * Object.entries(localStorage).flat().join('').length,
  );
  console.log(`localStorage takes ${bytes} bytes after`, await many.call('countSaved'));
  const times = [[], []];
  for (const turn of [0, 1, 0, 1])
    times[turn].push(...(await [few, many][turn].call('timeEndings')));
  const [early, late] = times.map(median);
  console.table({
    'ending a game, ms': { 'after 100': early, 'after all': late, ratio: late / early },
  });
}

await compareStores();
await timeScores();
if (PAGES) await playAtLength();
await browser.close();
server.stop();
