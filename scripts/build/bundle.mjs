import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { wordsIn } from './inner-names.mjs';
import { minifiedTemplates } from './markup.mjs';
import { LIT_NOTICE, privateLit } from './private-lit.mjs';
import { shrink, splitByFile } from './shrink.mjs';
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
 * It shortens the properties in `innerNames`.
 * `pieces` is the code before minifying, with the source file that each piece came from.
 */
export async function bundleScript(entry, { guard = 'true', define, innerNames = [] } = {}) {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    // Imported for its effects alone, because a classic script can export nothing.
    stdin: { contents: `import './${entry}';`, resolveDir: '.' },
    target: ['es2022', ...BROWSERS],
    define: { VERSION: JSON.stringify(version), ...define },
    plugins: [minifiedTemplates, textAssets, privateLit],
    minifySyntax: true,
    metafile: true,
  });
  const libraries = Object.keys(metafile.inputs).filter((path) => path.includes('node_modules/'));
  const libraryCode = await Promise.all(libraries.map((path) => readFile(path, 'utf8')));
  const libraryWords = new Set(libraryCode.flatMap(wordsIn));
  const pieces = splitByFile(outputFiles[0].text);
  const code = await shrink(
    pieces,
    innerNames.filter((name) => !libraryWords.has(name)),
  );
  const notice = libraries.length ? LIT_NOTICE : '';
  return { code: `${notice}${guard}&&(()=>{"use strict";${code}})();\n`, pieces };
}
