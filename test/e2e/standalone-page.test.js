import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readBoard, writeMbf } from '../../dist/model.js';
import { axeViolations } from './support/axe.js';
import { clickSquare, pressButton, stateOf } from './support/game.js';
import { pressAccessKey } from './support/input.js';
import { reveal } from './support/mines.js';
import { openHost, visit } from './support/page.js';
import { DIST, serve } from './support/server.js';

const FILE = pathToFileURL(`${DIST}index.html`).href;
const LAYOUT = ['X...', '....', '..X.'];

async function openPage(t, url = FILE, options = {}) {
  const opened = await visit(t, url, options);
  return { ...opened, game: opened.page.locator('mines-game').first() };
}

const button = (page, name) => page.getByRole('button', { name }).last();

async function choose(page, content) {
  if (!(await button(page, 'Choose a file').isVisible())) await button(page, 'Files').click();
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a file').click(),
  ]);
  await picker.setFiles({ name: 'board', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

function send(page, type, text) {
  return page.evaluate(
    ([name, content]) => {
      const data = new DataTransfer();
      if (name === 'drop') data.items.add(new File([content], 'board.txt'));
      else data.setData('text', content);
      const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(
        new (name === 'drop' ? DragEvent : ClipboardEvent)(name, options),
      );
    },
    [type, text],
  );
}

const hasRows = (page, rows) =>
  page.waitForFunction((count) => document.querySelector('mines-game').state.rows === count, rows);

test('from a file, the page switches games, and the one out of sight is paused', async (t) => {
  const { page, game, requests } = await openPage(t);
  await game.evaluate((element) => (element.level = 'expert'));
  await clickSquare(game, 5, 5);
  await page.getByRole('link', { name: 'Mahjongg' }).click();
  await game.locator('[accesskey]').first().waitFor({ state: 'detached' });
  assert.equal((await stateOf(game)).status, 'paused');
  await pressAccessKey(page, 'a');
  assert.match(await page.getByRole('dialog').innerText(), /Mahjongg/);
  await page.goBack();
  await clickSquare(game, 0, 0, { button: 'right' });
  assert.equal((await stateOf(game)).status, 'playing');
  assert.deepEqual(
    requests.filter((url) => !url.startsWith('file:')),
    [],
  );
});

test('boards open by picker, drop and paste, and a bad one leaves the game in play', async (t) => {
  const { page, game } = await openPage(t);
  await choose(page, writeMbf(LAYOUT));
  await hasRows(page, 3);
  await send(page, 'drop', 'My board\r\n*;0\r\n0;0\r\n');
  await hasRows(page, 2);
  await send(page, 'paste', 'x..\n...\n...\n..m');
  await hasRows(page, 4);
  await reveal(game, [1, 1]);
  const refusals = {
    'cut off': writeMbf(LAYOUT).slice(0, -1),
    '5 MB': Buffer.alloc(6e6),
    'Row 2': 'X...\n...\n....',
  };
  for (const [cause, content] of Object.entries(refusals)) {
    await choose(page, content);
    await page.getByRole('alert').getByText(cause).waitFor();
  }
  await button(page, 'Close').click();
  const { status, moves } = await stateOf(game);
  assert.deepEqual([status, moves], ['playing', 1]);
});

test('a game saves in each format, and its RAWVF can be watched or played', async (t) => {
  const { page, game } = await openPage(t);
  await send(page, 'paste', LAYOUT.join('\n'));
  await reveal(game, [0, 3], [0, 0]);
  await button(page, 'Files').click();
  let saved;
  for (const format of ['Text grid', 'MBF', 'RAWVF']) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
    saved = await readFile(await file.path());
    assert.deepEqual(readBoard(saved), LAYOUT);
  }
  await choose(page, saved);
  await button(page, 'Watch the replay').click();
  await game.getByText('Step 2 of 2').waitFor();
  await choose(page, saved);
  await button(page, 'Play the board').click();
  assert.equal((await stateOf(game)).status, 'ready');
});

test("the builder's snippet gives the game that it shows", async (t) => {
  const { page } = await openPage(t, `${FILE}#embed`);
  await page.locator('[name=level]').selectOption('expert');
  await page.getByText('More options').click();
  await page.locator('[name=lang]').selectOption('de');
  await page.getByRole('checkbox', { name: 'Hint' }).check();
  const body = await page.getByLabel('Snippet').inputValue();
  const pasted = (await openHost(t, { body, scripts: [] })).page.locator('mines-game');
  const preview = page.getByRole('region', { name: 'Preview' }).locator('mines-game');
  for (const game of [preview, pasted]) {
    assert.equal((await stateOf(game)).mines, 99);
    await pressButton(game, 'Neu');
    const counts = ['Tipp', 'Graben'].map((name) => game.getByRole('button', { name }).count());
    assert.deepEqual(await Promise.all(counts), [0, 1]);
  }
});

test('the page wears the theme of the game on show', async (t) => {
  const { page, game } = await openPage(t);
  const colourOf = (each) => each.evaluate((element) => getComputedStyle(element).backgroundColor);
  const seen = new Set();
  const assertAlike = async (shown) => {
    await stateOf(shown);
    const colour = await colourOf(shown.locator('[part=frame]'));
    assert.equal(await colourOf(page.locator('html')), colour);
    assert.equal(await page.locator('[name=theme-color]').getAttribute('content'), colour);
    seen.add(colour);
  };
  for (const theme of ['dark', 'auto', 'text', 'classic']) {
    await game.evaluate((element, name) => (element.theme = name), theme);
    await assertAlike(game);
  }
  assert.equal(seen.size, 4);
  await page.getByRole('link', { name: 'Mahjongg' }).click();
  await page.locator('mahjongg-game').waitFor();
  await assertAlike(page.locator('mahjongg-game'));
});

test('in a narrow window the game has the whole page, and Files is behind one button', async (t) => {
  const context = { viewport: { width: 390, height: 664 } };
  const { page, game } = await openPage(t, FILE, { context });
  assert.deepEqual(await game.boundingBox(), { x: 0, y: 0, ...context.viewport });
  assert.equal(await page.getByRole('link').count(), 0);
  await button(page, 'Games').click();
  await button(page, 'Files').click();
  await page.getByRole('dialog', { name: 'Files' }).waitFor();
});

test("the page speaks the player's language", async (t) => {
  const { page } = await openPage(t, FILE, { context: { locale: 'ar-EG' } });
  assert.equal(await page.locator('html[lang|=ar][dir=rtl] .frame[lang=ar]').count(), 2);
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing on the ${colorScheme} page`, async (t) => {
    const { page } = await openPage(t, FILE, { context: { colorScheme } });
    // The dark page differs only in its colours.
    const rules = colorScheme === 'dark' ? ['color-contrast'] : undefined;
    for (const name of ['Mahjongg', 'Embed', 'Minesweeper']) {
      await page.getByRole('link', { name }).click();
      await page.locator('[aria-current=page]', { hasText: name }).waitFor();
      assert.deepEqual(await axeViolations(page, 'html', rules), [], name);
    }
    await button(page, 'Files').click();
    assert.deepEqual(await axeViolations(page, 'html', rules), []);
  });
}

test('served, the page can be installed, picks up a new version and plays offline', async (t) => {
  const server = await serve(t);
  const { page, context, game } = await openPage(t, `${server.origin}/`, { wholeBrowser: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );

  const read = (name) => readFile(DIST + name, 'utf8');
  server.files['/index.html'] = (await read('index.html')).replace('<main', '<main id="newer"');
  server.files['/service-worker.js'] = (await read('service-worker.js')).replace(
    /[\da-f]{16}/,
    'newer',
  );
  await page.reload();
  await page.locator('#newer').waitFor();
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== 'activated') await new Promise((done) => (worker.onstatechange = done));
  });
  server.stop();
  await page.reload();
  await page.locator('#newer').waitFor();
  await clickSquare(game, 0, 0);
  assert.equal((await stateOf(game)).moves, 1);
});
