import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gnome, kmahjongg, kyodai, mah, mahBoard } from '../model/formats/layout-writers.js';
import { axeViolations } from './support/axe.js';
import { pressButton, stateOf } from './support/game.js';
import { PHONE } from './support/input.js';
import { selectAll, wayToWin, winDeal } from './support/mahjongg.js';
import { visit } from './support/page.js';
import { DIST, serve } from './support/server.js';
import { shared, withShareSheet } from './support/sharing.js';
import { eventually, openTab } from './support/tabs.js';

const PAGE = pathToFileURL(`${DIST}index.html`).href;
const MARKUP = '<img src=x onerror=alert(1)>';

const row = (count) => Array.from({ length: count }, (_, column) => ({ row: 0, column, layer: 0 }));
const BOARDS = JSON.stringify([mahBoard(row(6), MARKUP), mahBoard(row(8), 'Long row')]);

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const gameOf = (page) => page.locator('mahjongg-game');
const hasTiles = (page, count) =>
  eventually(async () => (await stateOf(gameOf(page))).tilesLeft, count);

async function openPage(t, url = `${PAGE}#mahjongg`, options = {}) {
  const context = { permissions: ['clipboard-read', 'clipboard-write'], ...options };
  return (await visit(t, url, { context })).page;
}

async function choose(page, content, name = 'file.txt') {
  await press(page, 'Files');
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
  await page.locator('body > dialog input').setInputFiles(file);
}

async function paste(page, text) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press('ControlOrMeta+v');
}

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'dropped.map'));
    return transfer;
  }, text);
  await page.locator('body').dispatchEvent('drop', { dataTransfer });
}

async function ownNames(page) {
  await pressButton(gameOf(page), /, Layout$/);
  const picker = gameOf(page).getByRole('dialog');
  await picker.waitFor();
  const names = await gameOf(page).locator('section:first-of-type b').allTextContents();
  await page.keyboard.press('Escape');
  return names;
}

test('a file that is picked, pasted or dropped is played at once, and joins the collection', async (t) => {
  const page = await openPage(t, PAGE);
  await choose(page, kmahjongg(row(4), ''), 'My row.layout');
  await hasTiles(page, 4);
  assert.equal(await gameOf(page).isVisible(), true);
  await paste(page, kyodai(row(6), 'Six'));
  await hasTiles(page, 6);
  await drop(page, gnome(row(8), 'Eight'));
  await hasTiles(page, 8);
  await paste(page, mah(row(4), 'The first again'));
  await hasTiles(page, 4);
  await page.reload();
  await hasTiles(page, 4);
  assert.deepEqual(await ownNames(page), ['My row', 'Six', 'Eight']);
});

test('a file of many adds them all, in every tab, and one can be deleted and brought back', async (t) => {
  const page = await openPage(t);
  const { page: other } = await openTab(page);
  await page.bringToFront();
  await choose(page, BOARDS);
  await page.getByText('New layouts: 2').waitFor();
  assert.deepEqual(await axeViolations(page, 'body > dialog'), []);
  assert.equal(await page.locator('img[src=x]').count(), 0);
  await press(page, 'Delete Long row');
  await page.locator('layouts-section').getByRole('button', { name: 'Undo' }).click();
  await press(page, `Delete ${MARKUP}`);
  await press(page, 'Long row');
  await hasTiles(page, 8);
  await other.bringToFront();
  assert.deepEqual(await ownNames(other), ['Long row']);
});

test('several files are added at once, or none if one is faulty, which is named', async (t) => {
  const page = await openPage(t);
  const pick = (texts) =>
    page.locator('body > dialog input').setInputFiles(
      Object.entries(texts).map(([name, text]) => ({
        name,
        mimeType: '',
        buffer: Buffer.from(text),
      })),
    );
  const files = {
    'four.desktop': '[KMahjonggLayout]\nName=Four',
    'four.layout': kmahjongg(row(4), ''),
    'six.layout': kmahjongg(row(6), ''),
  };
  await press(page, 'Files');
  await pick({ ...files, 'five.layout': kmahjongg(row(5), '') });
  await page.getByText(/^“five”: A layout needs an even number of tiles, not 5\.$/).waitFor();
  await pick({ ...files, 'cut.layout': files['six.layout'].slice(0, 99) });
  await page.getByText('“cut”: The KMahjongg file is cut off').waitFor();
  await pick(files);
  await page.getByText('New layouts: 2').waitFor();
});

test('a faulty file is refused by cause, and the game in play stays', async (t) => {
  const page = await openPage(t, undefined, { locale: 'de' });
  const game = gameOf(page);
  await selectAll(game, wayToWin({ game: (await stateOf(game)).game })[0]);
  const stack = [0, 1, 2, 3].map((layer) => ({ row: 0, column: 0, layer }));
  const causes = new Set();
  for (const text of [
    mah(row(5), 'A'),
    mah([...row(3), { row: 0.5, column: 0, layer: 0 }], 'A'),
    mah(stack, 'A'),
    mah(row(32), 'A'),
    kyodai(row(4), 'A').slice(0, 2000),
  ]) {
    await paste(page, text);
    causes.add(await page.locator('body > dialog [role=alert]:not(:empty)').first().innerText());
    await page.keyboard.press('Escape');
    await page.locator('body > dialog').waitFor({ state: 'hidden' });
  }
  assert.equal(causes.size, 5);
  assert.doesNotMatch([...causes].join(), /layout|tiles|\{/);
  await hasTiles(page, 82);
});

test('a link carries a layout to a friend, and a backup carries it with its time', async (t) => {
  const { origin } = await serve(t);
  const { page: from } = await visit(t, `${origin}/#mahjongg`, {
    context: PHONE,
    init: withShareSheet,
  });
  await drop(from, mah(row(8), MARKUP));
  await hasTiles(from, 8);
  const { tiles } = await stateOf(gameOf(from));
  await winDeal(gameOf(from), '[]'.repeat(8));
  await pressButton(gameOf(from), 'Share');
  const { hash } = new URL((await shared(from)).url);
  const friend = await openPage(t, PAGE + hash);
  assert.deepEqual((await stateOf(gameOf(friend))).tiles, tiles);

  await pressButton(gameOf(from), 'Close');
  await press(from, 'Games');
  await press(from, 'Files');
  const [download] = await Promise.all([
    from.waitForEvent('download'),
    press(from, 'Save a backup'),
  ]);
  const page = await openPage(t);
  await press(page, 'Files');
  await page.locator('body > dialog input').setInputFiles(await download.path());
  await page.getByText('Restored.').waitFor();
  await page.keyboard.press('Escape');
  await pressButton(gameOf(page), /, Layout$/);
  await page.getByRole('button', { name: `${MARKUP} 8 tiles Best` }).waitFor();
});
