import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { optimize } from 'svgo';

/** No browser that can run the game is older than these, the first with CSS nesting as it is now. */
const BROWSERS = ['chrome120', 'firefox120', 'safari17.2'];

export async function minifyCss(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    write: false,
    minify: true,
    target: BROWSERS,
    loader: { '.svg': 'dataurl' },
  });
  return outputFiles[0].text.trim();
}

// The art is painted by our style sheets and used by id from our templates. SVGO sees neither, so
// the steps that take a file to be the whole picture are off.
const SVGO_OVERRIDES = {
  cleanupIds: false,
  collapseGroups: false,
  convertPathData: { removeUseless: false },
  convertEllipseToCircle: false,
  convertShapeToPath: false,
  mergePaths: false,
  moveElemsAttrsToGroup: false,
  removeHiddenElems: false,
  removeUnknownsAndDefaults: false,
  removeUselessDefs: false,
  removeUselessStrokeAndFill: false,
};

export async function minifySvg(path) {
  const { data } = optimize(await readFile(path, 'utf8'), {
    path,
    multipass: true,
    plugins: [{ name: 'preset-default', params: { overrides: SVGO_OVERRIDES } }],
  });
  if (/[<\s]style[=>\s]/.test(data)) {
    throw new Error(`${path} has an inline style, which a strict content policy blocks.`);
  }
  return data;
}

/** The module that an imported file is: a style sheet as lit takes it, or a picture as text. */
export function assetModule(path, text) {
  const literal = JSON.stringify(text);
  if (path.endsWith('.svg')) return `export default ${literal};`;
  // Only this part of lit, so that the rest of it can stand beside the elements in a bundle.
  return `import { unsafeCSS } from '@lit/reactive-element/css-tag.js'; export default unsafeCSS(${literal});`;
}

/** By a file's text, because most are in several bundles. */
const minified = new Map();

/** Hands over an imported .css or .svg file, minified. */
export const textAssets = {
  name: 'text-assets',
  setup(build) {
    build.onLoad({ filter: /\.(css|svg)$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const minify = path.endsWith('.svg') ? minifySvg : minifyCss;
      if (!minified.has(source)) minified.set(source, minify(path));
      return { contents: assetModule(path, await minified.get(source)), resolveDir: '.' };
    });
  },
};
