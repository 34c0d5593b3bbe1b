import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { minify } from 'terser';
import { minifiedTemplates } from './markup.mjs';
import { LIT_NOTICE, privateLit } from './private-lit.mjs';
import { BROWSERS, textAssets } from './text-assets.mjs';

const { version } = JSON.parse(await readFile('package.json', 'utf8'));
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
 * Makes the smallest script of `entry`. It runs as a classic script or a module, declares no
 * global, and does nothing unless the expression `guard` holds.
 * `modules` is the code as it was before minifying, with a comment above each source file.
 */
export async function bundleScript(entry, { guard = 'true', define } = {}) {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    // Imported for its effects alone, because a classic script can export nothing.
    stdin: { contents: `import './${entry}';`, resolveDir: '.' },
    target: ['es2022', ...BROWSERS],
    define: { VERSION: JSON.stringify(version), ...define },
    plugins: [minifiedTemplates, textAssets, privateLit],
    metafile: true,
  });
  const modules = outputFiles[0].text;
  const { code } = await minify(modules, {
    ecma: 2022,
    module: true,
    compress: { passes: 3 },
    // Plain ASCII reads the same whatever charset the host page declares.
    format: { ascii_only: true, comments: false },
  });
  const holdsLit = Object.keys(metafile.inputs).some((path) => path.includes('/lit-html/'));
  return {
    code: `${holdsLit ? LIT_NOTICE : ''}${guard}&&(()=>{"use strict";${code}})();\n`,
    modules,
  };
}
