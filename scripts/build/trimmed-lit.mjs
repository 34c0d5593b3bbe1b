// Bundles lit without the parts that the games never use. lit-cuts.mjs lists those parts, and
// lit-use.mjs stops the build if our source comes to need one.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { cut } from './cut.mjs';
import { LIT_CUTS } from './lit-cuts.mjs';

const { resolve } = createRequire(import.meta.url);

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
