import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';

/** The most that each game's bundle may weigh, in bytes after gzip. */
export const BUDGETS = { 'mines-game': 130_000, 'mahjongg-game': 88_000, 'mines-puzzle': 48_000 };

export const gzippedSize = (content) => gzipSync(content, { level: 9 }).length;

const column = (number) => number.toLocaleString('en').padStart(9);

export async function printSizes() {
  const files = await readdir('dist', { recursive: true });
  console.log(`${''.padEnd(32)}    bytes  gzipped   budget`);
  for (const file of files.filter((name) => /\.(js|html)$/.test(name)).sort()) {
    const content = await readFile(`dist/${file}`);
    const budget = BUDGETS[file.replace('.js', '')] ?? [];
    const sizes = [content.length, gzippedSize(content), budget].flat();
    console.log(`dist/${file}`.padEnd(32) + sizes.map(column).join(''));
  }
}
