import assert from 'node:assert/strict';
import { it } from 'node:test';
import { startDevServer } from '@web/dev-server';
import { stateOf } from '../e2e/support/game.js';
import { visit } from '../e2e/support/page.js';

async function start(t) {
  const options = { readCliArgs: false, autoExitProcess: false, logStartMessage: false };
  const server = await startDevServer(options);
  t.after(() => server.stop());
  return server;
}

it('the development server listens on loopback alone', async (t) => {
  const { server } = await start(t);
  assert.match(server.address().address, /^(127\.0\.0\.1|::1)$/);
});

it('the development server shows a game', async (t) => {
  const { config } = await start(t);
  const { page } = await visit(t, `http://${config.hostname}:${config.port}`);
  assert.equal((await stateOf(page.locator('mines-game').first())).status, 'ready');
});
