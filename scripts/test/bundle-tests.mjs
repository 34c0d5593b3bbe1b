import { build } from 'esbuild';
import { textAssets } from '../build/text-assets.mjs';

/**
 * A plugin for web-test-runner that serves each test file as one bundle. A page that fetches its
 * hundred modules one by one takes longer to load than most files take to run.
 */
export function bundleTests(define) {
  return {
    name: 'bundle-tests',
    async serve({ path }) {
      if (!path.endsWith('.test.ts')) return undefined;
      const { outputFiles } = await build({
        entryPoints: [`.${path}`],
        // Nothing is written. The source map's paths are relative to this.
        outfile: `.${path}.js`,
        write: false,
        bundle: true,
        format: 'esm',
        target: 'es2022',
        conditions: ['production'],
        define,
        plugins: [textAssets],
        external: ['/__web-dev-server__web-socket.js'],
        sourcemap: 'inline',
        sourcesContent: false,
        logLevel: 'silent',
      });
      return { body: outputFiles[0].text, type: 'js' };
    },
  };
}
