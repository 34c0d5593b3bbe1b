import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { pressButton, stateOf } from './support/game.js';
import { openHost, visit } from './support/page.js';
import { hostPage, serve } from './support/server.js';

async function openPage(t, path, context) {
  const { origin } = await serve(t);
  const { page } = await visit(t, origin + path, { context });
  return { page, origin, snippet: () => page.getByLabel('Snippet').inputValue() };
}

/** How far the page shifts when the script arrives after it has been drawn. */
async function layoutShift(t, snippet, viewport) {
  const text = `<p>${'Words before and after the game. '.repeat(6)}</p>`;
  const files = { '/late.html': hostPage({ body: snippet + text.repeat(9), scripts: [] }) };
  const { origin } = await serve(t, { files });
  const { page } = await visit(t, 'about:blank', { context: { viewport } });
  const drawn = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  const asked = new Promise((done) => page.route('**/mines-game.js', done));
  await page.goto(`${origin}/late.html`, { waitUntil: 'commit' });
  await page.locator('p').last().waitFor();
  await drawn();
  await (await asked).continue();
  await page.locator('mines-cell').first().waitFor();
  await drawn();
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}

const [, README_SNIPPET] = /```html\n(.*?)```/s.exec(await readFile('README.md', 'utf8'));
for (const level of ['classic', 'beginner', 'intermediate', 'expert']) {
  test(`neither the README's snippet nor the builder's moves the page at ${level}`, async (t) => {
    const { page, snippet } = await openPage(t, '/#embed');
    await page.locator('[name=level]').selectOption(level);
    await page.getByRole('radio', { name: 'script' }).check();
    for (const html of [
      README_SNIPPET.replace('<mines-game', `$& level="${level}"`),
      await snippet(),
    ]) {
      for (const viewport of [
        { width: 360, height: 740 },
        { width: 1280, height: 900 },
      ]) {
        const shift = await layoutShift(t, html, viewport);
        assert.ok(shift < 0.02, `${shift} at ${viewport.width}`);
      }
    }
  });
}

test('a tag with no height does move the page', async (t) => {
  const bare = '<script defer src="mines-game.js"></script><mines-game></mines-game>';
  assert.ok((await layoutShift(t, bare, { width: 360, height: 740 })) > 0.1);
});

test("the builder's downloads work as pasted, whatever the player has chosen elsewhere", async (t) => {
  const { page, snippet } = await openPage(t, '/#embed');
  await page.getByRole('radio', { name: 'script' }).check();
  await page.getByRole('checkbox', { name: 'Keep the files on my own site' }).check();
  await page.getByText('More options').click();
  await page.locator('[name=lang]').selectOption('es');
  await page.locator('[name=save-key]').fill('"><b>');
  const files = {};
  for (const link of await page.getByRole('link', { name: /\.js$/ }).all()) {
    const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
    files[`/${file.suggestedFilename()}`] = await readFile(await file.path());
  }
  const settings = {
    version: 1,
    theme: 'classic',
    board: { level: 'expert', lives: 2, start: 'no-guess' },
  };
  const init = `if (location.host) localStorage['mines-game:"default":settings'] = '${JSON.stringify(settings)}'`;
  const host = await openHost(t, { body: await snippet(), scripts: [], root: 'docs', files, init });
  const game = host.page.locator('mines-game');
  await game.getByRole('button', { name: 'Nuevo' }).waitFor();
  const { level, lives, start } = await stateOf(game);
  assert.deepEqual(
    [
      level,
      lives,
      start,
      await game.locator('.frame.auto').count(),
      await game.getAttribute('save-key'),
    ],
    ['classic', 0, 'fixed', 1, '"><b>'],
  );
});

test('leaving the view closes Files, and ends full screen', async (t) => {
  const { page } = await openPage(t, '/#mahjongg');
  const OPENERS = [
    () => page.getByRole('button', { name: 'Files' }).click(),
    () => pressButton(page.locator('mines-game'), 'Full screen'),
  ];
  const isLocked = (wanted) =>
    page.waitForFunction(
      (value) => !!document.querySelector(':modal, :fullscreen') === value,
      wanted,
    );
  for (const open of OPENERS) {
    await page.getByRole('link', { name: 'Minesweeper' }).click();
    await open();
    await isLocked(true);
    await page.goBack();
    await isLocked(false);
  }
});

test("the page's links leave its query behind, and a host's share-url keeps its own", async (t) => {
  const { page, origin } = await openPage(t, '/?from=mail', { locale: 'en-GB' });
  const game = page.locator('mines-game');
  await page.evaluate(
    () =>
      (navigator.clipboard.writeText = async (text) => void (window.shared = text.split('#')[0])),
  );
  for (const address of [`${origin}/`, `${origin}/play?club=1`]) {
    if (address.includes('?'))
      await game.evaluate((element, url) => (element.shareUrl = url), address);
    await pressButton(game, 'Share');
    assert.equal(await page.evaluate(() => window.shared), address);
  }
  assert.equal(await page.locator('html').getAttribute('lang'), 'en-GB');
});

test('the Japanese page is whole at 360 px', async (t) => {
  const { page } = await openPage(t, '/', { locale: 'ja', viewport: { width: 360, height: 740 } });
  const cutOff = await page
    .locator('nav, [part=toolbar], [part=toolbar] button')
    .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth));
  assert.deepEqual([...new Set(cutOff)], [false]);
});
