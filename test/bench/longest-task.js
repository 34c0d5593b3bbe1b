// npm run bench longest-task [part of a name]: the longest that each attribute or paste holds up the
// page, unthrottled: at a usual size, at ten times that, and at the worst that we know.
import { buildSync } from 'esbuild';
import { launchChromium } from '../e2e/support/launch.js';
import { hostPage, serve } from '../e2e/support/server.js';

/** Long work is sliced evenly, so its start tells enough. */
const MOST_WATCHED_MS = 1000;
const SIZES = ['usual', 'ten times', 'worst'];

const outfile = 'node_modules/.cache/bench/longest-task-inputs.mjs';
buildSync({ entryPoints: ['test/bench/large-inputs.ts'], outfile, bundle: true, format: 'esm' });
const { GAMES, PUZZLES, PASTES } = await import(`../../${outfile}`);

/** Runs in the page: the longest wait of a timer, from the input until all is drawn. */
async function longestTask({ tag, input, mostMs }) {
  const given = JSON.parse(input);
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const add = (properties) =>
    document.body.appendChild(Object.assign(document.createElement(tag), properties));
  async function paste() {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', given);
    const game = document.querySelector('mines-game');
    const answer = new Promise((resolve) => {
      game.addEventListener('mines-ready', resolve);
      new MutationObserver(resolve).observe(document.body, {
        subtree: true,
        attributeFilter: ['open'],
      });
    });
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    await answer;
    await game.updateComplete;
  }
  await document.querySelector('mines-game')?.updateComplete;
  await frame();
  let longest = 0;
  let last = performance.now();
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  setInterval(tick);
  const done = tag ? Promise.all([given].flat().map((each) => add(each).updateComplete)) : paste();
  await Promise.race([done, new Promise((resolve) => setTimeout(resolve, mostMs))]);
  await frame();
  tick();
  return Math.round(longest);
}

const host = hostPage({ body: '', scripts: ['mines-game.js', 'mines-puzzle.js'] });
const server = await serve({ after() {} }, { files: { '/host.html': host } });
const browser = await launchChromium();
const table = {};
for (const [tag, path, cases] of [
  ['mines-game', '/host.html', GAMES],
  ['mines-puzzle', '/host.html', PUZZLES],
  [undefined, '/', PASTES],
]) {
  for (const [name, inputs] of Object.entries(cases)) {
    if (!name.includes(process.argv[2] ?? '')) continue;
    const page = await browser.newPage({ serviceWorkers: 'block' });
    table[name] = {};
    for (const [at, given] of inputs.entries()) {
      await page.goto(server.origin + path);
      const job = { tag, input: JSON.stringify(given), mostMs: MOST_WATCHED_MS };
      table[name][SIZES[at]] = await page.evaluate(longestTask, job);
    }
    await page.close();
  }
}
console.log('The longest task in ms, on a page that was just loaded. Target: about 100.');
console.table(table);
await browser.close();
server.stop();
