import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { minify } from 'terser';
import { textAssets } from './text-assets.mjs';

const { version } = JSON.parse(await readFile('package.json', 'utf8'));
const LIT_NOTICE = '/*! Includes lit: Copyright 2017 Google LLC, BSD-3-Clause */\n';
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

const FOR_BROWSERS = {
  ...COMMON,
  // Older than the games need, so that such a browser can still be told why it cannot play.
  target: ['es2022', 'safari15'],
  // No minifier escapes the letters of a tagged template, but both escape those of a string.
  supported: { 'template-literal': false },
  define: { VERSION: JSON.stringify(version) },
  plugins: [textAssets],
  minify: true,
  metafile: true,
};

/** Makes code plain ASCII, which reads the same whatever charset the host page declares. */
async function finish(text, inputs, options) {
  // Terser escapes what esbuild leaves: regular expressions, and text that would end a <script>.
  const format = { ascii_only: true, inline_script: true };
  const { code } = await minify(text, { ...options, format });
  const holdsLit = Object.keys(inputs).some((path) => path.includes('node_modules/lit'));
  return `${holdsLit ? LIT_NOTICE : ''}${code}\n`;
}

/** One file that runs as a classic script or a module, and only if the expression `runsIf` holds. */
export async function bundleScript(entry, { runsIf = 'true', define, compress = false } = {}) {
  const { outputFiles, metafile } = await build({
    ...FOR_BROWSERS,
    // Imported for its effects alone, because a classic script can export nothing.
    stdin: { contents: `import './${entry}';`, resolveDir: '.' },
    define: { ...FOR_BROWSERS.define, ...define },
  });
  const text = `if (${runsIf}) (() => { 'use strict'; ${outputFiles[0].text} })()`;
  return { code: await finish(text, metafile.inputs, { compress }), metafile };
}

/** A second copy must stop before lit starts: a page may allow lit's Trusted Types policy once. */
const isWanted = (tag) =>
  `globalThis.document && globalThis.customElements && !customElements.get('${tag}')`;

/** Compressing is slow, and is kept for the files whose size counts most. */
export function bundleGame(entry, tag) {
  return bundleScript(entry, { runsIf: isWanted(tag), compress: true });
}
