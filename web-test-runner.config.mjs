import { chromeLauncher, defaultReporter } from '@web/test-runner';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { CHROMIUM_ARGS, findChromium } from './scripts/chromium.mjs';
import { browserTally } from './scripts/test/browser-tally.mjs';
import server from './web-dev-server.config.mjs';

const { TALLY_FILE } = process.env;

export default {
  ...server,
  plugins: [
    ...server.plugins,
    emulateMediaPlugin(),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
  ],
  files: 'test/{model,text,components,page}/**/*.test.ts',
  // Real keys and the focus go to one page at a time.
  concurrency: 1,
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS } }),
  ],
  reporters: [defaultReporter(), ...(TALLY_FILE ? [browserTally(TALLY_FILE)] : [])],
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
};
