import { chromeLauncher } from '@web/test-runner';
import server from './web-dev-server.config.mjs';

const args = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export default {
  ...server,
  files: 'test/{model,components}/**/*.test.ts',
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { args } })],
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 300_000,
};
