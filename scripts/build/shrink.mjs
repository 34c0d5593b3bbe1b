// Minifies a bundle for its size after gzip. Each step is here because it measurably helps.
import { transform } from 'esbuild';
import { minify } from 'terser';
import { rewrite } from './syntax.mjs';

/** Cuts esbuild's output at the comments that name each source file. */
export function splitByFile(bundle) {
  return bundle
    .split(/^(?=\/\/ \S+\.(?:ts|js|css|svg)$)/m)
    .map((text) => ({ path: /^\/\/ (\S+)/.exec(text)?.[1] ?? '', text }));
}

/**
 * Gzip looks back only 32 KB for a match, so like is put beside like. These groups may go first
 * because they import nothing from a later one, and each keeps its own order.
 */
const FIRST = [/^$/, /\.svg$/, /\.css$/, /^src\/model\//, /^src\/text\//];

function groupLikeWithLike(pieces) {
  const group = ({ path }) => [...FIRST, /^/].findIndex((pattern) => pattern.test(path));
  return pieces
    .toSorted((one, other) => group(one) - group(other))
    .map(({ text }) => text)
    .join('');
}

/** A public field with no value reads as undefined whether it is declared or not. */
function dropBareFields(code) {
  return rewrite(code, ({ type, key, value }) =>
    type === 'PropertyDefinition' && key.type === 'Identifier' && !value ? '' : undefined,
  );
}

const MODERN = { ecma: 2022, module: true };

/** `innerNames` are the properties to shorten. */
export async function shrink(pieces, innerNames = []) {
  const compressed = await minify(dropBareFields(groupLikeWithLike(pieces)), {
    ...MODERN,
    compress: {
      passes: 2,
      keep_fargs: false,
      // These save bytes before gzip but cost more after it, and would make closures in hot loops.
      inline: 1,
      reduce_funcs: false,
      sequences: false,
      // The style sheets and the art stay where they were put.
      top_retain: /_default\d*$/,
    },
    mangle: false,
  });
  // Only esbuild starts the #private names afresh in each class; terser picks better local names.
  const mangleProps = new RegExp(`^(${innerNames.join('|').replaceAll('$', '\\$')})$`);
  const renamed = await transform(compressed.code, { minify: true, format: 'esm', mangleProps });
  // Plain ASCII reads the same whatever charset the host page declares.
  const format = { ascii_only: true, comments: false };
  return (await minify(renamed.code, { ...MODERN, compress: false, format })).code;
}
