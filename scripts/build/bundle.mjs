import { readFile } from 'node:fs/promises';
import { build, transform } from 'esbuild';
import { minifiedTemplates } from './markup.mjs';
import { LIT_NOTICE, privateLit } from './private-lit.mjs';
import { splitByFile } from './shrink.mjs';
import { BROWSERS, textAssets } from './text-assets.mjs';

const { version } = JSON.parse(await readFile('package.json', 'utf8'));
const TARGET = ['es2022', ...BROWSERS];
const COMMON = { bundle: true, write: false, format: 'esm', legalComments: 'none' };

/** Left unminified, so that a stack trace names real functions. */
export async function bundleModel() {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: ['src/model/index.ts'],
    target: 'es2022',
  });
  return outputFiles[0].text;
}

/** The code of `entry` and its imports, in pieces that each name the file that they came from. */
export async function bundlePieces(
  entry,
  { plugins = [minifiedTemplates(), privateLit], define } = {},
) {
  const { outputFiles } = await build({
    ...COMMON,
    // Imported for its effects alone, because a classic script can export nothing.
    stdin: { contents: `import './${entry}';`, resolveDir: '.' },
    target: TARGET,
    define: { VERSION: JSON.stringify(version), ...define },
    plugins: [...plugins, textAssets],
    minifySyntax: true,
  });
  return splitByFile(outputFiles[0].text);
}

/**
 * Wraps the `code` made from `pieces`. It then runs as a classic script or a module, declares no
 * global, and does nothing unless the expression `guard` holds.
 */
export function asScript(code, pieces, guard = 'true') {
  const holdsLit = pieces.some(({ path }) => path.includes('node_modules/'));
  return `${holdsLit ? LIT_NOTICE : ''}${guard}&&(()=>{"use strict";${code}})();\n`;
}

/** Minifies quickly, for the files that have no budget. esbuild writes plain ASCII. */
export async function minifyPieces(pieces) {
  const source = pieces.map(({ text }) => text).join('');
  const { code } = await transform(source, { minify: true, format: 'esm', target: TARGET });
  return code.trim();
}

/** A script with the whole of lit, and all its property names and text keys. */
export async function bundleScript(entry, { define } = {}) {
  const pieces = await bundlePieces(entry, { define });
  return { code: asScript(await minifyPieces(pieces), pieces) };
}
