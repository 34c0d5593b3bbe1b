// Times the built bundle in Chromium beside a plain grid of buttons, and looks for leaks.
import { readFile } from 'node:fs/promises';
import { launchChromium } from '../e2e/support/launch.js';
import { hostPage, serve } from '../e2e/support/server.js';
import { median } from './median.js';

const STYLE = `<style>
  .plain { display: grid; grid-template-columns: repeat(var(--columns), 24px); grid-auto-rows: 24px }
  .plain button { padding: 0; border: 1px solid #fff }
  .covered { background: #8db3e6 } .open { background: #fff }
</style>`;
const WORK = [
  ['first draw, Expert', 'draw', 16, 30, 41],
  ['first draw, Expert, board alone', 'draw', 16, 30, 41, 'board'],
  ['one square, Expert', 'click', 16, 30, 5],
  ['one square, 100 × 100', 'click', 100, 100, 3],
  ['flood, 100 × 100', 'flood', 100, 100, 7],
];
const FIRST_CLICK = 'game.reveal(8, 8)';
const CHANCES = "bench.press(game, 'Chances')";
const LARGE = 'rows="100" columns="100" mines="2000" game="1"';
const LOSS = `${FIRST_CLICK}; bench.guessUntilLost(game)`;
const REPLAY = "bench.press(game, 'Replay')";
const SOLVER_WORK = [
  ['no-guess Expert', 'level="expert" start="no-guess" game="1"', '', FIRST_CLICK],
  [
    'no-guess 30 × 16, 170',
    'level="expert" mines="170" start="no-guess" game="1"',
    '',
    FIRST_CLICK,
  ],
  ['no-guess 100 × 100, 2000', `${LARGE} start="no-guess"`, '', FIRST_CLICK],
  ['no-guess, too dense', 'level="expert" mines="400" start="no-guess" game="1"', '', FIRST_CLICK],
  ['daily Expert', 'level="expert"', '', 'game.daily = true'],
  ['hint, Expert', 'level="expert" game="1"', FIRST_CLICK, 'game.hint()'],
  ['hint, 100 × 100', LARGE, FIRST_CLICK, 'game.hint()'],
  ['chances, Expert', 'level="expert" game="1"', FIRST_CLICK, CHANCES],
  ['chances, 100 × 100', LARGE, FIRST_CLICK, CHANCES],
  [
    'hint with a guess, Expert',
    'level="expert" game="3"',
    'bench.playToGuess(game)',
    'game.hint()',
  ],
  ['review, Expert', 'level="expert" game="1"', LOSS, REPLAY],
  ['review, 100 × 100', LARGE, LOSS, REPLAY],
  ['a moment, Expert', 'level="expert" game="1"', `${LOSS}; ${REPLAY}`, 'bench.openMoment(game)'],
  ['a moment, 100 × 100', LARGE, `${LOSS}; ${REPLAY}`, 'bench.openMoment(game)'],
];

const FIRST_USES = [
  ['Scores', 'level="expert" game="1"', FIRST_CLICK, "bench.press(game, 'Scores')"],
  ...SOLVER_WORK.filter(([name]) => /^(no-guess|hint,|review,) Expert$/.test(name)),
];

const round = (value) => +value.toPrecision(3);

const files = {
  '/bench.html': hostPage({
    head: STYLE,
    body: '<main></main>',
    scripts: ['mines-game.js', 'mahjongg-game.js'],
  }),
  '/in-page.js': await readFile('test/bench/in-page.js'),
};
// Isolation gives the page a finer clock.
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
const server = await serve({ after() {} }, { files, headers });
const browser = await launchChromium();

async function openPage(rate) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${server.origin}/bench.html`);
  await page.evaluate("import('/in-page.js').then((bench) => void (window.bench = bench))");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate });
  return { page, devTools };
}

async function compareDrawing(rate) {
  const { page } = await openPage(rate);
  const table = {};
  for (const [name, work, rows, columns, rounds, ours = 'game'] of WORK) {
    const times = { [ours]: [], baseline: [] };
    for (let turn = 0; turn < rounds; turn++) {
      for (const [subject, all] of Object.entries(times)) {
        all.push(
          ...(await page.evaluate(`bench.measure('${subject}', '${work}', ${rows}, ${columns})`)),
        );
      }
    }
    const [game, baseline] = Object.values(times).map(median);
    table[name] = {
      'game ms': round(game),
      'baseline ms': round(baseline),
      ratio: round(game / baseline),
    };
  }
  console.log(`From input to finished layout, medians, CPU slowed ${rate} ×`);
  console.table(table);
  const clicks = table['one square, 100 × 100']['game ms'] / table['one square, Expert']['game ms'];
  console.log(`One square on 100 × 100 against Expert: ${round(clicks)}`);
  await page.close();
}

async function findLongTasks() {
  const { page } = await openPage(4);
  const table = {};
  for (const [name, attributes, prepare, action] of SOLVER_WORK) {
    const call = `bench.longestTask('${attributes}', (game) => {${prepare}}, (game) => {${action}})`;
    const times = [];
    for (let turn = 0; turn < 3; turn++) times.push(await page.evaluate(call));
    table[name] = { 'median ms': round(median(times)), 'worst ms': round(Math.max(...times)) };
  }
  console.log('The longest that the page could not answer, drawing included, CPU slowed 4 ×');
  console.table(table);
  await page.close();
}

/** Each turn has a page of its own, in which none of the code has run yet. */
async function timeFirstUses() {
  const table = {};
  for (const [name, attributes, prepare, action] of FIRST_USES) {
    const call = `bench.longestTask('${attributes}', (game) => {${prepare}}, (game) => {${action}})`;
    const times = [];
    for (let turn = 0; turn < 5; turn++) {
      const { page } = await openPage(4);
      times.push(await page.evaluate(call));
      await page.close();
    }
    table[name] = { 'median ms': round(median(times)), 'worst ms': round(Math.max(...times)) };
  }
  console.log('The longest task of a first use on a fresh page, CPU slowed 4 ×');
  console.table(table);
}

async function timeMahjongg() {
  const { page } = await openPage(4);
  const table = {};
  const sum = (times) => {
    const worst = times.toSorted((a, b) => b - a);
    const [slow, slowest] = [worst[Math.floor(times.length / 100)], worst[0]].map(round);
    return {
      cases: times.length,
      'median ms': round(median(times)),
      '99% ms': slow,
      'worst ms': slowest,
    };
  };
  for (const layout of ['turtle', 'flat'])
    table[`longest stall in a deal, ${layout}`] = sum(
      await page.evaluate(`bench.dealStalls('${layout}')`),
    );
  table['until a hint shows, turtle'] = sum(await page.evaluate('bench.hintTimes()'));
  console.log('Mahjongg, CPU slowed 4 ×');
  console.table(table);
  await page.close();
}

async function findLeaks() {
  const { page, devTools } = await openPage(1);
  await page.evaluate(`document.querySelector('main').innerHTML = '<mines-game></mines-game>'`);
  await devTools.send('Performance.enable');
  const usage = async () => {
    for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devTools.send('Performance.getMetrics');
    const read = (wanted) => metrics.find(({ name }) => name === wanted).value;
    const heap = Math.round(read('JSHeapUsedSize') / 1000);
    return { 'heap kB': heap, nodes: read('Nodes'), listeners: read('JSEventListeners') };
  };
  const table = {};
  for (const name of await page.evaluate('Object.keys(bench.CHURN)')) {
    // The first rounds compile code and fill caches, which a later one must not do again.
    for (let turn = 0; turn < 3; turn++) await page.evaluate(`bench.CHURN['${name}']()`);
    table[`before ${name}`] = await usage();
    await page.evaluate(`bench.CHURN['${name}']()`);
    table[`after ${name}`] = await usage();
  }
  console.table(table);
  await page.close();
}

const PARTS = {
  drawing: () => compareDrawing(1).then(() => compareDrawing(4)),
  'long-tasks': findLongTasks,
  'first-uses': timeFirstUses,
  mahjongg: timeMahjongg,
  leaks: findLeaks,
};
for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(PARTS)) await PARTS[name]();
await browser.close();
server.stop();
