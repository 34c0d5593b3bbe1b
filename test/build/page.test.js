import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { clickSquare, stateOf } from '../e2e/support/game.js';
import { visit } from '../e2e/support/page.js';

it('index.html plays as a file on its own', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'mines-page-'));
  t.after(() => rm(folder, { recursive: true }));
  await copyFile('dist/index.html', join(folder, 'game.html'));
  const url = pathToFileURL(join(folder, 'game.html')).href;
  const { page, requests } = await visit(t, url, { wholeBrowser: true });
  const game = page.locator('mines-game').first();
  await clickSquare(game, 0, 0);
  assert.equal((await stateOf(game)).moves, 1);
  assert.match(await page.locator('link[rel=icon]').getAttribute('href'), /^data:image/);
  assert.deepEqual(requests, [url]);
});

it('service-worker.js changes whenever index.html does', async () => {
  const hash = createHash('sha256')
    .update(await readFile('dist/index.html'))
    .digest('hex');
  assert.ok((await readFile('dist/service-worker.js', 'utf8')).includes(hash.slice(0, 16)));
});
