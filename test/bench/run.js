// npm run bench [name [argument…]]: runs one benchmark, or each in turn.
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { ensureChromium } from '../../scripts/chromium.mjs';

const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

function inNode(name, args) {
  // From there, the bundle still finds the installed packages.
  const outfile = `node_modules/.cache/bench/${name}.mjs`;
  buildSync({
    entryPoints: [`test/bench/${name}.ts`],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
  });
  node('--expose-gc', outfile, ...args);
}

function inBrowser(name, args) {
  ensureChromium();
  node('scripts/build.mjs');
  node(`test/bench/${name}.js`, ...args);
}

const BENCHMARKS = {
  board: inNode,
  solver: inNode,
  logic: inNode,
  fair: inNode,
  'best-move': inNode,
  efficient: inNode,
  verify: inNode,
  replays: inNode,
  mahjongg: inNode,
  explain: inNode,
  riddles: inNode,
  tabs: inNode,
  browser: inBrowser,
  'cold-start': inBrowser,
  moves: inBrowser,
  'longest-task': inBrowser,
  storage: inBrowser,
};
const names = Object.keys(BENCHMARKS);
const [chosen, ...args] = process.argv.slice(2);

if (chosen && !names.includes(chosen)) {
  console.error(`There is no benchmark "${chosen}". Choose from: ${names.join(', ')}.`);
  process.exit(1);
}
for (const name of chosen ? [chosen] : names) {
  console.log(`\n# ${name}\n`);
  BENCHMARKS[name](name, args);
}
