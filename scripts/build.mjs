// Writes dist/. With --weights, also lists what weighs most in each game bundle.
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { bundleModel } from './build/bundle.mjs';
import { writeDeclarations, writeManifest } from './build/editor-support.mjs';
import { gameBundler } from './build/games.mjs';
import { writePage } from './build/page.mjs';
import { BUDGETS, printSizes, printWeights } from './build/sizes.mjs';

async function write(name, code) {
  await mkdir(dirname(`dist/${name}`), { recursive: true });
  await writeFile(`dist/${name}`, code);
}

await rm('dist', { recursive: true, force: true });

const tags = Object.keys(BUDGETS);
const { bundleGame, bundleLanguage } = gameBundler(tags);
for (const tag of tags) {
  const { code, pieces } = await bundleGame(tag);
  await write(`${tag}.js`, code);
  if (process.argv.includes('--weights')) printWeights(tag, pieces);
}

for (const file of await readdir('src/locales')) {
  // A file named for a language is an entry point. The others are code that they share.
  const language = /^([a-z]{2})\.ts$/.exec(file)?.[1];
  if (!language) continue;
  await write(`locales/${language}.js`, await bundleLanguage(`src/locales/${file}`));
}

await write('model.js', await bundleModel());
await writePage();
await writeDeclarations(tags);
await writeManifest(tags);
await printSizes();
