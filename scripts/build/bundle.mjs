import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { minify } from 'terser';
import { textAssets } from './text-assets.mjs';

const { version } = JSON.parse(await readFile('package.json', 'utf8'));
const NOTICES = {
  lit: 'Copyright 2017 Google LLC, BSD-3-Clause',
  '@exodus/bytes': 'Copyright 2024-2025 Exodus Movement, MIT',
  '@rgrove/parse-xml': 'Copyright Ryan Grove, ISC',
};
const COMMON = { bundle: true, write: false, format: 'esm', legalComments: 'none', metafile: true };

/** The licences of the libraries that a bundle holds. */
function noticesFor({ inputs }) {
  const holds = (name) => Object.keys(inputs).some((path) => path.includes(`node_modules/${name}`));
  return Object.entries(NOTICES)
    .map(([name, notice]) => (holds(name) ? `/*! Includes ${name}: ${notice} */\n` : ''))
    .join('');
}

/** Left unminified, so that a stack trace names real functions. */
export async function bundleModel() {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    entryPoints: ['src/model/index.ts'],
    target: 'es2022',
  });
  return noticesFor(metafile) + outputFiles[0].text;
}

const FOR_BROWSERS = {
  ...COMMON,
  // Older than the games need, so that such a browser can still be told why it cannot play.
  target: ['es2022', 'safari15'],
  define: { VERSION: JSON.stringify(version) },
  plugins: [textAssets],
  minify: true,
};

/** Files of one kind gzip better side by side. The elements come last. */
const KINDS = [
  /\.svg$/,
  /\.css$/,
  /^node_modules\/@?lit/,
  /^src\/text\//,
  /^src\/components\/mines\/remarks\//,
  /^src\/model\/solver\//,
  /^src\/model\/(board|mahjongg)\//,
  /^src\/model\//,
  /^src\/components\/dom\//,
  /^src\/components\/mines\/board\//,
  /^src\/components\/host\//,
  /^src\/components\/shell\//,
  /^src\/components\/mines\/replay\//,
  /dialog|scores/,
];

/** No minifier escapes the letters of a tagged template. Lit reads them the same either way. */
const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Makes code plain ASCII, which reads the same whatever charset the host page declares. */
async function finish(text, metafile, compress) {
  // Terser escapes strings, regular expressions, and text that would end a <script>.
  const format = { ecma: 2020, ascii_only: true, inline_script: true, wrap_func_args: false };
  const { code } = await minify(text, { compress, format });
  return `${noticesFor(metafile)}${code.replace(/[^\0-\x7f]/g, escaped)}\n`;
}

/** Bundles `entry` for its effects alone, because a classic script can export nothing. */
function bundle(entry, define, first = []) {
  const imports = first.map((path, index) => `import * as first${index} from './${path}';`);
  return build({
    ...FOR_BROWSERS,
    stdin: { contents: `${imports.join('')} import './${entry}';`, resolveDir: '.' },
    define: { ...FOR_BROWSERS.define, ...define },
  });
}

/** One file that runs as a classic script or a module, and only if the expression `runsIf` holds. */
export async function bundleScript(entry, { runsIf = 'true', define, compress = false } = {}) {
  const paths = Object.keys((await bundle(entry, define)).metafile.inputs);
  const first = KINDS.flatMap((kind) => paths.filter((path) => kind.test(path)));
  const { outputFiles, metafile } = await bundle(entry, define, first);
  const text = `if (${runsIf}) (() => { 'use strict'; ${outputFiles[0].text} })()`;
  return { code: await finish(text, metafile, compress), metafile };
}

/** A second copy must stop before lit starts: a page may allow lit's Trusted Types policy once. */
const isWanted = (tag) =>
  `globalThis.document && globalThis.customElements && !customElements.get('${tag}')`;

/** Compressing is slow, so only the games get it. */
export function bundleGame(entry, tag) {
  return bundleScript(entry, {
    runsIf: isWanted(tag),
    compress: { ecma: 2020, passes: 2, inline: 1, keep_fargs: false },
  });
}
