// npm run bench moves [another mines-game.js] [rounds]: one square on Expert and the flood of
// 100 × 100, as a ratio to the other script, such as an earlier release.
import { readFile } from 'node:fs/promises';
import { launchChromium } from '../e2e/support/launch.js';
import { hostPage, serve } from '../e2e/support/server.js';
import { median } from './median.js';

const [PEER, ROUNDS = 7] = process.argv.slice(2);
const SCRIPTS = { ...(PEER && { other: PEER }), ours: 'dist/mines-game.js' };
const WORK = { 'one square, Expert': ['click', 16, 30], 'flood, 100 × 100': ['flood', 100, 100] };

const files = { '/in-page.js': await readFile('test/bench/in-page.js') };
for (const [name, path] of Object.entries(SCRIPTS)) {
  const head = `<script type="module" src="/${name}.js"></script>`;
  files[`/${name}.js`] = await readFile(path);
  files[`/${name}.html`] = hostPage({ head, body: '<main></main>', scripts: [] });
}
// Isolation gives the page a finer clock.
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
const server = await serve({ after() {} }, { files, headers });
const browser = await launchChromium();

/** Gives a function that runs a round there. The thread's CPU time hardly depends on other programs. */
async function open(build) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${server.origin}/${build}.html`);
  await page.evaluate("import('/in-page.js').then((bench) => void (window.bench = bench))");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpuMs = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  return async (work) => {
    await page.evaluate(async (work) => {
      window.play = (await window.bench.prepare('game', ...work)).play;
    }, work);
    const before = await cpuMs();
    const times = await page.evaluate('play().then((times) => bench.frame().then(() => times))');
    return { layout: median(times), cpu: ((await cpuMs()) - before) / times.length };
  };
}

const builds = {};
for (const build of Object.keys(SCRIPTS)) builds[build] = await open(build);
const table = {};
for (const [name, work] of Object.entries(WORK)) {
  const rounds = Object.fromEntries(Object.keys(builds).map((build) => [build, []]));
  for (let round = 0; round < ROUNDS; round++)
    for (const [build, all] of Object.entries(rounds)) all.push(await builds[build](work));
  for (const [measure, title] of [
    ['layout', 'to finished layout'],
    ['cpu', 'CPU with painting'],
  ]) {
    const middle = (all) => median(all.map((round) => round[measure]));
    const cell = (all) =>
      `${middle(all).toFixed(2)} ms, ${(middle(all) / middle(rounds.other ?? all)).toFixed(2)} ×`;
    const cells = Object.entries(rounds).map(([build, all]) => [build, cell(all)]);
    table[`${name}, ${title}`] = Object.fromEntries(cells);
  }
}
console.log('Medians');
console.table(table);
await browser.close();
server.stop();
