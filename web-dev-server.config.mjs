import { readFileSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { assetModule } from './scripts/build/text-assets.mjs';

const { version } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));
export const DEFINE = { VERSION: JSON.stringify(version) };

/** Serves an imported .css or .svg file as a module, as the build does. */
const textImports = {
  name: 'text-imports',
  transformImport: ({ source }) => (/\.(css|svg)$/.test(source) ? `${source}?text` : undefined),
  resolveMimeType: (context) => ('text' in context.query ? 'js' : undefined),
  transform: (context) =>
    'text' in context.query ? assetModule(context.path, context.body) : undefined,
};

/** This package is built as CommonJS, which a browser cannot import. Its source is modules. */
const xmlSource = {
  name: 'xml-source',
  resolveImport: ({ source }) =>
    source === '@rgrove/parse-xml' ? `/node_modules/${source}/src/index.ts` : undefined,
};

export default {
  // Given exactly `localhost` or `127.0.0.1`, this server listens on every interface instead.
  hostname: 'Localhost',
  nodeResolve: { browser: true, exportConditions: ['production'] },
  plugins: [textImports, xmlSource, esbuildPlugin({ ts: true, target: 'es2022', define: DEFINE })],
};
