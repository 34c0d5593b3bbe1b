// npm run bench cold-start [rounds]: from a cold cache to the first open square, in both builds.
import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../e2e/support/launch.js';
import { hostPage, serve } from '../e2e/support/server.js';
import { median } from './median.js';

const ROUNDS = Number(process.argv[2] ?? 9);
const BYTES_A_SECOND = 1_600_000 / 8;
/** The split build needs one more round trip, unless the page preloads its core. */
const LATENCIES_MS = [0, 150];
const BODY = '<mines-game game="1" start="safe"></mines-game>';

const split = (await readdir('dist/split')).map((name) => `split/${name}`);
const script = (path) => `<script type="module" src="/${path}"></script>`;
const preload = `<link rel="modulepreload" href="/${split.find((path) => path.includes('chunk'))}">`;
const HEADS = {
  single: script('mines-game.js'),
  split: script('split/mines-game.js'),
  preloaded: preload + script('split/mines-game.js'),
};

const files = {};
for (const path of ['mines-game.js', ...split])
  files[`/${path}`] = gzipSync(await readFile(`dist/${path}`), { level: 9 });
for (const [name, head] of Object.entries(HEADS))
  files[`/${name}.html`] = gzipSync(hostPage({ head, body: BODY, scripts: [] }));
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
  const times = { single: [], split: [], preloaded: [] };
  for (let round = 0; round < ROUNDS; round++)
    for (const [build, all] of Object.entries(times)) all.push(await coldStart(build, latency));
  const cell = (all) =>
    `${Math.round(median(all))} ms, ${(median(all) / median(times.single)).toFixed(2)} ×`;
  const cells = Object.entries(times).map(([build, all]) => [build, cell(all)]);
  table[`${latency} ms a round trip`] = Object.fromEntries(cells);
}
console.log('Medians, on a line of 1.6 Mbit/s, CPU slowed 4 ×');
console.table(table);
await browser.close();
server.stop();
