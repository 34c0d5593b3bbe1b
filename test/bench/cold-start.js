// npm run bench cold-start [another mines-game.js] [rounds]: from a cold cache to the first open
// square, as a ratio to the other script, such as an earlier release.
import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../e2e/support/launch.js';
import { hostPage, serve } from '../e2e/support/server.js';
import { median } from './median.js';

const [PEER, ROUNDS = 9] = process.argv.slice(2);
const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCIES_MS = [0, 150];
const BODY = '<mines-game game="1" start="safe"></mines-game>';

const SCRIPTS = { ...(PEER && { other: PEER }), ours: 'dist/mines-game.js' };

const files = {};
for (const [name, path] of Object.entries(SCRIPTS)) {
  const head = `<script type="module" src="/${name}.js"></script>`;
  files[`/${name}.js`] = gzipSync(await readFile(path), { level: 9 });
  files[`/${name}.html`] = gzipSync(hostPage({ head, body: BODY, scripts: [] }));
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
  const times = Object.fromEntries(Object.keys(SCRIPTS).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++)
    for (const [build, all] of Object.entries(times)) all.push(await coldStart(build, latency));
  const cell = (all) =>
    `${Math.round(median(all))} ms, ${(median(all) / median(times.other ?? all)).toFixed(2)} ×`;
  const cells = Object.entries(times).map(([build, all]) => [build, cell(all)]);
  table[`${latency} ms a round trip`] = Object.fromEntries(cells);
}
console.log('Medians, on a line of 1.6 Mbit/s, CPU slowed 4 ×');
console.table(table);
await browser.close();
server.stop();
