// Writes dist/. With --weights, also lists what weighs most in each game bundle.
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { bundleModel, bundleScript } from './build/bundle.mjs';
import { classNameOf, writeDeclarations, writeManifest } from './build/editor-support.mjs';
import { findInnerNames } from './build/inner-names.mjs';
import { writePage } from './build/page.mjs';
import { typescriptProgram } from './build/program.mjs';
import { BUDGETS, printSizes, printWeights } from './build/sizes.mjs';

async function write(name, code) {
  await mkdir(dirname(`dist/${name}`), { recursive: true });
  await writeFile(`dist/${name}`, code);
}

await rm('dist', { recursive: true, force: true });

const tags = Object.keys(BUDGETS);
for (const tag of tags) {
  const guard = `globalThis.document&&globalThis.customElements&&!customElements.get("${tag}")`;
  const entry = `src/${tag}.ts`;
  const innerNames = findInnerNames(typescriptProgram([entry]), classNameOf(tag));
  const { code, pieces } = await bundleScript(entry, { guard, innerNames });
  await write(`${tag}.js`, code);
  if (process.argv.includes('--weights')) printWeights(tag, pieces);
}

for (const file of await readdir('src/locales')) {
  // A file named for a language is an entry point. The others are code that they share.
  const language = /^([a-z]{2})\.ts$/.exec(file)?.[1];
  if (!language) continue;
  const { code } = await bundleScript(`src/locales/${file}`, { guard: 'globalThis.document' });
  await write(`locales/${language}.js`, code);
}

await write('model.js', await bundleModel());
await writePage();
await writeDeclarations(tags);
await writeManifest(tags);
await printSizes();
