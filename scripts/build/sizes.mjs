import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';

/** The most that each game's bundle may weigh, in bytes after gzip. */
export const BUDGETS = { 'mines-game': 40_000, 'mahjongg-game': 25_000 };

export const gzippedSize = (content) => gzipSync(content, { level: 9 }).length;

const column = (number) => number.toLocaleString('en').padStart(9);

export async function printSizes() {
  const files = await readdir('dist', { recursive: true });
  console.log(`${''.padEnd(24)}    bytes  gzipped   budget`);
  for (const file of files.filter((name) => /\.(js|html)$/.test(name)).sort()) {
    const content = await readFile(`dist/${file}`);
    const budget = BUDGETS[file.replace('.js', '')] ?? [];
    const sizes = [content.length, gzippedSize(content), budget].flat();
    console.log(`dist/${file}`.padEnd(24) + sizes.map(column).join(''));
  }
}

/** Lists, for each source file, about how many gzipped bytes the bundle would lose without it. */
export function printWeights(tag, pieces) {
  const sizeWithout = (left) => {
    const code = pieces.map(({ path, text }) => (path === left ? '' : text)).join('');
    const options = { minify: true, format: 'iife', treeShaking: false };
    return gzippedSize(transformSync(code, options).code);
  };
  const whole = sizeWithout();
  const weights = [...new Set(pieces.map(({ path }) => path))].map((path) => [
    whole - sizeWithout(path),
    path,
  ]);
  console.log(`What weighs most in ${tag}.js, in gzipped bytes:`);
  for (const [weight, path] of weights.sort(([one], [other]) => other - one)) {
    console.log(`${column(weight)}  ${path}`);
  }
  console.log();
}
