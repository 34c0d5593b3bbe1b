import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { publishedAt } from '../../scripts/build/page.mjs';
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

it('index.html describes itself to a link preview, with an image that is there', async () => {
  const page = await readFile('dist/index.html', 'utf8');
  const tag = (name, text = page) => text.match(`<meta\\s+\\w+="${name}"\\s+content="(.*?)"`)?.[1];
  assert.match(tag('description'), /daily board/);
  assert.equal(tag('og:description'), tag('description'));
  assert.equal(tag('og:title'), page.match(/<title>(.*?)</)[1]);
  assert.equal(tag('twitter:card'), 'summary_large_image');
  assert.equal(tag('og:url'), undefined);
  assert.match(await readFile(`dist/${basename(tag('og:image'))}`, 'latin1'), /^.PNG/);

  const unpublished = '<meta property="og:image" content="preview.png" />';
  assert.equal(publishedAt('', unpublished), unpublished);
  for (const end of ['', '/', '/index.html', '/?from=a#daily']) {
    const published = publishedAt(`https://example.org/play${end}`, unpublished);
    assert.equal(tag('og:image', published), 'https://example.org/play/preview.png');
  }
  assert.throws(() => publishedAt('example.org', page), /PAGE_URL must be an http or https/);
});
