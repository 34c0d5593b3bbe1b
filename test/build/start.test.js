import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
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

it("npm start serves the embed builder's downloads", async (t) => {
  const server = spawn(process.execPath, ['scripts/start.mjs']);
  t.after(() => server.kill());
  const [address] = /http\S+/.exec((await once(server.stdout, 'data')).join(''));
  for (const name of ['mines-game.js', 'mines-game.es.js']) {
    assert.equal(
      await (await fetch(address + name)).text(),
      await readFile(`dist/${name}`, 'utf8'),
    );
  }
});
