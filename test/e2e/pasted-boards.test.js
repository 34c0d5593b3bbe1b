import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { writeMbf } from '../../dist/model.js';
import { pressButton, stateOf } from './support/game.js';
import { reveal } from './support/mines.js';
import { visit } from './support/page.js';
import { DIST } from './support/server.js';

const PAGE = pathToFileURL(`${DIST}index.html`).href;
const LINK = 'https://example.com/#/editor?b=32&m=g0';
const HEADER = '# MINESWEEPER-BOARD v0.1\n# v2 of my board\nrows: 2\ncolumns: 4\nmines: 1\n';
const [REAL, VIEW] = ['[real]\n*100\n1100\n', '[view]\nU100\nUU00\n'];
const MINE = '3x2x1\nH10\nHH0\n';

/** The page, with one move made on a board of 10 × 10. */
async function openPage(t, options) {
  const context = { permissions: ['clipboard-read', 'clipboard-write'], ...options };
  const { page, requests } = await visit(t, PAGE, { context });
  const game = page.locator('#minesweeper');
  await game.evaluate((element) => element.selectGame(1));
  await reveal(game, [5, 5]);
  const before = await stateOf(game);
  assert.equal(before.status, 'playing');
  const learn = page.locator('learn-view');
  return {
    page,
    game,
    learn,
    requests,
    hasColumns: (count) =>
      page.waitForFunction(
        (columns) => document.querySelector('#minesweeper').state.columns === columns,
        count,
      ),
    isKept: async () => assert.deepEqual((await stateOf(game)).board, before.board),
  };
}

async function paste(page, text) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press('ControlOrMeta+v');
}

async function choose(page, content) {
  await page.getByRole('button', { name: 'Files' }).click();
  const file = { name: 'board', mimeType: 'text/plain', buffer: Buffer.from(content) };
  await page.locator('body > dialog input').setInputFiles(file);
}

async function takeUpFirstGame(game) {
  await pressButton(game, 'Unfinished');
  await game.getByRole('button', { name: /^Game 1 / }).click();
}

/** Drops a link from outside the browser. */
async function dropLink(page, link) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [{ mimeType: 'text/uri-list', data: link }], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 500, y: 400, data });
  }
}

test('a link or a .board opens as a game, and the one in play is among the unfinished', async (t) => {
  const { page, game, requests, hasColumns, isKept } = await openPage(t);
  for (const [open, columns] of [
    [() => paste(page, LINK), 3],
    [() => dropLink(page, LINK), 3],
    [() => paste(page, HEADER + REAL + VIEW), 4],
    [() => choose(page, HEADER + REAL), 4],
  ]) {
    await open();
    await hasColumns(columns);
    await takeUpFirstGame(game);
    await hasColumns(10);
    await isKept();
  }
  assert.deepEqual(
    requests.filter((url) => !url.startsWith('file:')),
    [],
  );
});

test('a position opens in the analyser, and the game in play waits', async (t) => {
  const { page, learn, isKept } = await openPage(t);
  for (const [open, query, report] of [
    [() => paste(page, MINE), '.10+..0&mines=1', 'Best move'],
    [() => choose(page, HEADER + VIEW), '.100+..00&mines=1', 'Best move'],
    [() => paste(page, '1..\n...'), '1..+...&mines=', 'The mine total must be'],
  ]) {
    await open();
    await page.waitForURL(`${PAGE}#learn/analyser?position=${query}`);
    await learn.getByText(report).waitFor();
    await page.getByRole('link', { name: 'Minesweeper', exact: true }).click();
    await isKept();
  }
});

test('a faulty paste is refused by cause, in any view and in the language of the page', async (t) => {
  const { page, isKept } = await openPage(t, { locale: 'de' });
  for (const [view, text, cause] of [
    ['mines', LINK.slice(0, -1), 'Er hat 1, braucht aber 2'],
    ['mines', `${HEADER}[real]\n*100`, 'unter [real] aber 1'],
    ['mines', `31x1x1\n${'H'.repeat(31)}`, 'Eine Stellung hat 1 bis 30'],
    ['mines', 'X\t1\t\n\t1\tX', 'Zeile 2 hat ein leeres Feld'],
    ['mines', '1X..\n2..X', /[Nn]ummer/],
    ['mahjongg', `${HEADER}# Render: emoji`, 'Kopiere sie noch einmal als ASCII'],
  ]) {
    await page.goto(`${PAGE}#${view}`);
    await paste(page, text);
    await page.getByRole('alert').getByText(cause).waitFor();
    await page.keyboard.press('Escape');
    await isKept();
  }
});

test('with Files open, any paste is answered, and a link that is opened closes it', async (t) => {
  const { page, hasColumns } = await openPage(t);
  await page.getByRole('button', { name: 'Files' }).click();
  await paste(page, 'https://example.com/game/12345');
  const files = page.getByRole('dialog', { name: 'Files' });
  await files.getByRole('alert').getByText('No board found').waitFor();
  await page.goto(`${PAGE}#v2.3.1.9.9.2.0.40.4955.QIJIAAEBAgJAAA.795999`);
  await hasColumns(9);
  assert.equal(await files.count(), 0);
});

test('the analyser reads the forms wherever its focus is, with their mine total', async (t) => {
  const { page, learn } = await openPage(t);
  await page.goto(`${PAGE}#learn/analyser`);
  const text = learn.getByLabel('Or type or paste it');
  await text.waitFor();
  await paste(page, HEADER + REAL + VIEW);
  await page.waitForURL(/position=\.100\+\.\.00&mines=1$/);
  await text.click();
  await paste(page, MINE.replace('x1', 'x2'));
  await page.waitForURL(/position=\.10\+\.\.0&mines=2$/);
  await text.fill(LINK);
  await page.waitForURL(/position=X\.\.\+\.\.\.&mines=1$/);
  await text.fill(`${MINE}HHH`);
  await learn.getByText('The row count is 2 in the header, but 3').waitFor();
});

test("a file with a level's size and mines shows that level and the start mark", async (t) => {
  const { page, game } = await openPage(t);
  const layout = ['XXXXXXXXX', 'X........', ...Array(7).fill('.........')];
  for (const content of [layout.join('\n'), writeMbf(layout)]) {
    await choose(page, content);
    await game.locator('mines-status').getByText('Beginner').waitFor();
    await game.getByRole('gridcell', { name: /start here/i }).waitFor();
    assert.equal((await stateOf(game)).level, 'custom');
    await takeUpFirstGame(game);
  }
});
