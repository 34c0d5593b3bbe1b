// Writes dist/. With --weights, also lists what weighs most in each game bundle.
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { analyzeMetafile } from 'esbuild';
import { bundleGame, bundleModel, bundleScript } from './build/bundle.mjs';
import { writeDeclarations, writeManifest } from './build/editor-support.mjs';
import { writePage } from './build/page.mjs';
import { BUDGETS, printSizes } from './build/sizes.mjs';

await rm('dist', { recursive: true, force: true });
await mkdir('dist/locales', { recursive: true });

const tags = Object.keys(BUDGETS);
for (const tag of tags) {
  const { code, metafile } = await bundleGame(`src/${tag}.ts`, tag);
  await writeFile(`dist/${tag}.js`, code);
  if (process.argv.includes('--weights')) console.log(tag, await analyzeMetafile(metafile));
}

for (const file of await readdir('src/locales')) {
  // A file named for a language is an entry point. The others are code that they share.
  const language = /^([a-z]{2})\.ts$/.exec(file)?.[1];
  if (!language) continue;
  const { code } = await bundleScript(`src/locales/${file}`, { runsIf: 'globalThis.document' });
  await writeFile(`dist/locales/${language}.js`, code);
}

await writeFile('dist/model.js', await bundleModel());
await writePage();
await writeDeclarations(tags);
await writeManifest(tags);
await printSizes();
