// Bundles lit without the parts that the games never use. lit-cuts.mjs lists those parts, and
// lit-use.mjs stops the build if our source comes to need one.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { LIT_CUTS } from './lit-cuts.mjs';
import { rewrite } from './syntax.mjs';

const { resolve } = createRequire(import.meta.url);

/** The code on one line, without comments, as the cuts quote it. */
const quoted = (code) => code.replace(/^\s*\/\/.*/gm, '').replace(/\s+/g, ' ');

function unwrap(source, identities) {
  const unwrapped = rewrite(source, ({ callee, arguments: given }) =>
    identities.includes(callee?.name) ? source.slice(given[0].start, given[0].end) : undefined,
  );
  return unwrapped === source ? source : unwrap(unwrapped, identities);
}

/** Makes the cuts in `source`. It throws if one of them finds nothing to cut. */
export function cut(source, { members = [], identities = [], code = [] }) {
  const unmade = new Set([...members, ...code.map(([from]) => from)]);
  const trimmed = rewrite(source, (node) => {
    if (node.type === 'MethodDefinition' && members.includes(node.key.name)) {
      unmade.delete(node.key.name);
      return '';
    }
    const text = quoted(source.slice(node.start, node.end));
    const [from, to] =
      code.find(([it]) => (it.endsWith('…') ? text.startsWith(it.slice(0, -1)) : text === it)) ??
      [];
    // An expression stands for the expression, not for the statement that it makes up.
    if (!from || (node.type === 'ExpressionStatement' && /[^;]$/.test(to))) return undefined;
    unmade.delete(from);
    return node.type === 'Property' ? '...{}' : to;
  });
  if (unmade.size) throw new Error(`lit no longer holds:\n${[...unmade].join('\n')}`);
  return unwrap(trimmed, identities);
}

/** What lit's directive does for a text that never changes, without the machinery of directives. */
const UNSAFE_HTML = `
  import { html } from 'lit';
  const results = new Map();
  export const unsafeHTML = (markup) =>
    results.get(markup) ?? results.set(markup, html([markup])).get(markup);
`;

async function trimmedFile(name) {
  const [, library, file] = /(.*)\/(.*)/.exec(name);
  const folder = dirname(resolve(library)).replace(/node$/, '');
  const { version } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  if (version !== LIT_CUTS[name].version) {
    throw new Error(`${library} is now ${version}: check scripts/build/lit-cuts.mjs against it.`);
  }
  return cut(await readFile(join(folder, 'development', file), 'utf8'), LIT_CUTS[name]);
}

export const trimmedLit = {
  name: 'trimmed-lit',
  setup(build) {
    build.onLoad({ filter: /lit.directives.unsafe-html\.js$/ }, () => ({ contents: UNSAFE_HTML }));
    for (const name of Object.keys(LIT_CUTS)) {
      const filter = new RegExp(`node_modules.${name.replaceAll('/', '.')}$`);
      build.onLoad({ filter }, async () => ({ contents: await trimmedFile(name) }));
    }
  },
};
