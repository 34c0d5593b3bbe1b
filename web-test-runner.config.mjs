import { chromeLauncher, defaultReporter } from '@web/test-runner';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { CHROMIUM_ARGS, findHeadlessShell } from './scripts/chromium.mjs';
import { browserTally } from './scripts/test/browser-tally.mjs';
import { bundleTests } from './scripts/test/bundle-tests.mjs';
import server, { DEFINE } from './web-dev-server.config.mjs';

const { TALLY_FILE } = process.env;

export default {
  hostname: server.hostname,
  plugins: [
    bundleTests(DEFINE),
    emulateMediaPlugin(),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
  ],
  files: 'test/{model,text,components,page}/**/*.test.ts',
  // Real keys and the focus go to one page at a time.
  concurrency: 1,
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: findHeadlessShell(), args: CHROMIUM_ARGS } }),
  ],
  reporters: TALLY_FILE
    ? [browserTally(TALLY_FILE), defaultReporter({ reportTestProgress: false })]
    : [defaultReporter()],
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
};
