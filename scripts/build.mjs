// Writes dist/. With --weights, also lists what weighs most in each game bundle.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { analyzeMetafile } from 'esbuild';
import { bundleModel } from './build/bundle.mjs';
import { downloads } from './build/downloads.mjs';
import { writeDeclarations, writeManifest } from './build/editor-support.mjs';
import { englishTemplate } from './build/english.mjs';
import { writePage } from './build/page.mjs';
import { BUDGETS, printSizes } from './build/sizes.mjs';

await rm('dist', { recursive: true, force: true });
await mkdir('dist/locales', { recursive: true });

// A language file has two names.
const bundles = new Map();
for (const [name, bundle] of Object.entries(await downloads())) {
  if (!bundles.has(bundle)) bundles.set(bundle, await bundle());
  const { code, metafile } = bundles.get(bundle);
  await writeFile(`dist/${name}`, code);
  const showsWeights = process.argv.includes('--weights') && name.replace('.js', '') in BUDGETS;
  if (showsWeights) console.log(name, await analyzeMetafile(metafile));
}

await writeFile('dist/locales/en.js', await englishTemplate());
await writeFile('dist/model.js', await bundleModel());
await writePage();
await writeDeclarations(await writeManifest(Object.keys(BUDGETS)));
await printSizes();
