// npm run bench cold-start [rounds]: from a cold cache to the first open square, in both builds.
import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../e2e/support/launch.js';
import { hostPage, serve } from '../e2e/support/server.js';
import { median } from './median.js';

const ROUNDS = Number(process.argv[2] ?? 9);
const BYTES_A_SECOND = 1_600_000 / 8;
/** The split build needs one more round trip, so it matters how long one takes. */
const LATENCIES_MS = [0, 40, 150];
const BUILDS = { single: 'mines-game.js', split: 'split/mines-game.js' };

const files = {};
for (const path of [BUILDS.single, ...(await readdir('dist/split')).map((name) => `split/${name}`)])
  files[`/${path}`] = gzipSync(await readFile(`dist/${path}`), { level: 9 });
for (const [name, path] of Object.entries(BUILDS)) {
  const head = `<script type="module" src="/${path}"></script>`;
  files[`/${name}.html`] = gzipSync(
    hostPage({ head, body: '<mines-game game="1" start="safe"></mines-game>', scripts: [] }),
  );
}
const server = await serve({ after() {} }, { files, headers: { 'Content-Encoding': 'gzip' } });
const browser = await launchChromium();

/** Runs in the page. It opens a square as soon as there is one, and notes when that is drawn. */
function playAtOnce() {
  window.firstSquare = customElements.whenDefined('mines-game').then(async () => {
    const game = document.querySelector('mines-game');
    await game.updateComplete;
    game.reveal(0, 0);
    await game.updateComplete;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    if (game.state.status !== 'playing') throw new Error('The move opened nothing.');
    return performance.now();
  });
}

async function coldStart(build, latency) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    ...{ offline: false, latency },
    ...{ downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND },
  });
  await page.addInitScript(playAtOnce);
  await page.goto(`${server.origin}/${build}.html`);
  const time = await page.evaluate('window.firstSquare');
  await page.close();
  return time;
}

const table = {};
for (const latency of LATENCIES_MS) {
  const times = { single: [], split: [] };
  for (let round = 0; round < ROUNDS; round++)
    for (const [build, all] of Object.entries(times)) all.push(await coldStart(build, latency));
  const [single, split] = Object.values(times).map((all) => Math.round(median(all)));
  const ratio = +(split / single).toFixed(2);
  table[`${latency} ms a round trip`] = { 'single ms': single, 'split ms': split, ratio };
}
console.log('Medians, on a line of 1.6 Mbit/s, CPU slowed 4 ×');
console.table(table);
await browser.close();
server.stop();
