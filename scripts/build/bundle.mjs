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

/**
 * One file that runs as a classic script or a module, and only if the expression `runsIf` holds.
 * It is plain ASCII, which reads the same whatever charset the host page declares.
 */
export async function bundleScript(entry, { runsIf = 'true', define } = {}) {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    // Imported for its effects alone, because a classic script can export nothing.
    stdin: { contents: `import './${entry}';`, resolveDir: '.' },
    // Older than the games need, so that such a browser can still be told why it cannot play.
    target: ['es2022', 'safari15'],
    // No minifier escapes the letters of a tagged template, but both escape those of a string.
    supported: { 'template-literal': false },
    define: { VERSION: JSON.stringify(version), ...define },
    plugins: [textAssets],
    minify: true,
    metafile: true,
  });
  // Terser escapes what esbuild leaves: regular expressions, and text that would end a <script>.
  const { code } = await minify(
    `if (${runsIf}) (() => { 'use strict'; ${outputFiles[0].text} })()`,
    {
      compress: false,
      format: { ascii_only: true, inline_script: true },
    },
  );
  const holdsLit = Object.keys(metafile.inputs).some((path) => path.includes('node_modules/lit'));
  return { code: `${holdsLit ? LIT_NOTICE : ''}${code}\n`, metafile };
}

/** A second copy must stop before lit starts: a page may allow lit's Trusted Types policy once. */
export function bundleGame(entry, tag) {
  const runsIf = `globalThis.document && globalThis.customElements && !customElements.get('${tag}')`;
  return bundleScript(entry, { runsIf });
}
