import assert from 'node:assert/strict';
import { after } from 'node:test';
import { findChromium, findHeadlessShell } from '../../../scripts/chromium.mjs';
import { closeBrowsers, sharedBrowser } from './launch.js';
import { hostPage, serve } from './server.js';

// A worker of `npm test` keeps its browsers for the next file, and closes them itself.
if (!process.send) after(closeBrowsers);

/**
 * Opens `url` in a browser profile that lasts for one test. `context` holds Playwright's options
 * for it, and `init` runs in each page before the page's own scripts. A test of what only the
 * whole browser does, such as reading a manifest or installing a page, asks for `wholeBrowser`.
 *
 * `errors` (uncaught, or logged as a policy violation is), `warnings` and `requests` fill as the
 * test runs. An error that is still listed when the test ends fails it.
 */
export async function visit(t, url, { context: options, init, wholeBrowser } = {}) {
  const browser = await sharedBrowser(wholeBrowser ? findChromium() : findHeadlessShell());
  const context = await browser.newContext({ viewport: { width: 1024, height: 900 }, ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
  const [errors, warnings, requests] = [[], [], []];
  context.on('weberror', (event) => errors.push(String(event.error().stack || event.error())));
  context.on('request', (request) => requests.push(request.url()));
  context.on('console', (message) => {
    // The browser asks for this by itself, perhaps after the server has stopped.
    if (message.location().url.endsWith('/favicon.ico')) return;
    if (message.type() === 'error') errors.push(message.text());
    if (message.type() === 'warning') warnings.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, [], `The page reported errors:\n${errors.join('\n')}`);
  });
  if (init) await context.addInitScript(init);
  const page = await context.newPage();
  await page.goto(url);
  return { page, context, errors, warnings, requests };
}

/**
 * Serves dist/ and opens a host page on it: `html` whole, or else one made of `body`, `head`,
 * `scripts` and `lang`. It also takes the options of `serve` and `visit`.
 */
export async function openHost(t, options = {}) {
  const files = { '/host.html': options.html ?? hostPage(options), ...options.files };
  const server = await serve(t, { ...options, files });
  const opened = await visit(t, `${server.origin}/host.html`, options);
  await settled(opened.page);
  return { ...opened, server };
}

/** Waits until each game in the page that is defined has been drawn. */
export function settled(page) {
  return page
    .locator('mines-game, mahjongg-game')
    .evaluateAll((games) => Promise.all(games.map((game) => game.updateComplete)));
}
