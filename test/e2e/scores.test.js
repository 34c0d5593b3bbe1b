import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { pressButton, stateOf, unfoldResult } from './support/game.js';
import { pressAccessKey } from './support/input.js';
import {
  clearAll,
  notice,
  openMines,
  readings,
  readScores,
  reveal,
  saveTime,
  scoreRows,
} from './support/mines.js';
import { openHost } from './support/page.js';
import { hostPage } from './support/server.js';
import { eventually, recordsOf } from './support/tabs.js';

const LAYOUT = 'layout="X.. ... ..."';

async function winAs(game, name) {
  await reveal(game, [2, 2]);
  await saveTime(game, name);
  await pressButton(game, 'Restart');
}

async function download(game, button) {
  const [file] = await Promise.all([
    game.page().waitForEvent('download'),
    pressButton(game, button),
  ]);
  return readFile(await file.path(), 'utf8');
}

async function importFile(game, content, answer) {
  const file = { name: 'records.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await game.locator('[type=file]').setInputFiles(file);
  await game.getByRole('alert').getByText(answer).waitFor();
}

test('Scores marks the new entry, lists assisted times last, and deletes', async (t) => {
  const { game } = await openMines(t, LAYOUT);
  await winAs(game, 'Zed');
  await reveal(game, [2, 2]);
  assert.equal(await game.getByRole('textbox').inputValue(), 'Zed');
  await winAs(game, '');
  const rows = await readScores(game);
  assert.match(rows[0], /^1 Zed 0:00\.00/);
  assert.match(rows[1], /^2 – new assisted 0:00\.00/);

  await game.getByRole('button', { name: 'Delete' }).last().click();
  await eventually(async () => (await scoreRows(game)).length, 1);
  await clearAll(game);
  await eventually(() => scoreRows(game), []);
  assert.equal((await readings(game.getByRole('dialog'))).Played, '0');
});

test('records are exported, and imported without doubles or damage', async (t) => {
  const from = (await openMines(t, LAYOUT)).game;
  await winAs(from, '=1+1');
  await readScores(from);
  assert.match(await download(from, 'Export CSV'), /\r\n1,"'=1\+1",0,/);
  const json = await download(from, 'Export JSON');

  const { game } = await openMines(t, LAYOUT);
  await readScores(game);
  await importFile(game, json.slice(0, -20), 'cut off');
  await importFile(game, '{}', 'no records of this game');
  assert.deepEqual(await scoreRows(game), []);
  await importFile(game, `\uFEFF${json}\r\n`, 'Imported 1 new time.');
  await importFile(game, Buffer.from(`\uFEFF${json}`, 'utf16le'), 'Imported 0 new times.');
  await eventually(async () => (await scoreRows(game)).length, 1);
});

test('what is wrong with a file is said in Scores alone', async (t) => {
  const { game } = await openMines(t, LAYOUT);
  await readScores(game);
  await importFile(game, await download(game, 'Export CSV'), 'A CSV file cannot be imported');
  await pressButton(game, 'Close');
  assert.doesNotMatch(await notice(game), /CSV/);
});

test('in a frame that allows no downloads, an export can be copied as text', async (t) => {
  const files = { '/game.html': hostPage({ body: `<mines-game ${LAYOUT}></mines-game>` }) };
  const body =
    '<iframe sandbox="allow-scripts allow-same-origin" src="game.html" width="900" height="700"></iframe>';
  const { page } = await openHost(t, { body, files, scripts: [] });
  const game = page.frameLocator('iframe').locator('mines-game');
  await winAs(game, 'Ann');
  await readScores(game);
  for (const [buttons, text] of [
    [['Export CSV'], /\n1,"Ann",/],
    [['Clear all', 'Export JSON'], /^{"game":"mines-game".*"name":"Ann"/],
  ]) {
    for (const name of buttons) await game.getByRole('button', { name }).click();
    await game.getByRole('alert').getByText('If no file was saved').waitFor();
    await game.getByRole('button', { name: 'Show the text' }).click();
    assert.match(await game.getByRole('textbox', { name: 'Copy this text' }).inputValue(), text);
    await page.keyboard.press('Escape');
  }
});

test('two tabs that save at once both keep their times and counts', async (t) => {
  const { page, context, game } = await openMines(t, LAYOUT);
  const other = await context.newPage();
  await other.goto(page.url());
  const games = [game, other.locator('mines-game')];
  await Promise.all(games.map((each) => reveal(each, [2, 2])));
  const save = (each) =>
    each.getByRole('button', { name: 'Save' }).evaluate((button) => button.click());
  await Promise.all(games.map(save));
  await eventually(
    async () => (await recordsOf(game)).scores.filter(({ saved }) => saved).length,
    2,
  );
  await page.reload();
  assert.equal((await readScores(game)).length, 2);
  assert.equal((await readings(game.getByRole('dialog'))).Won, '2');
});

const FAILURES = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
};
for (const [name, init] of Object.entries(FAILURES)) {
  test(`with storage ${name}, the game plays and says so once`, async (t) => {
    const { game, warnings } = await openMines(t, LAYOUT, { init });
    if (name === 'full') await reveal(game, [2, 2]);
    assert.match(await notice(game), /scores will not be kept/);
    await reveal(game, [2, 2]);
    await saveTime(game, 'A');
    await game.getByRole('dialog').getByText('Kept for this visit only.').waitFor();
    await pressButton(game, 'Restart');
    await winAs(game, 'B');
    assert.equal((await readScores(game)).length, 2);
    assert.equal(warnings.length, 1);
  });
}

test('storage-key keeps games apart, and none keeps nothing', async (t) => {
  const { page, game } = await openMines(t, `${LAYOUT} storage-key=" None "`);
  await winAs(game, 'A');
  await page.reload();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await game.evaluate((element) => (element.storageKey = 'club'));
  await winAs(game, 'B');
  await game.evaluate((element) => (element.storageKey = 'other'));
  assert.deepEqual(await readScores(game), []);
});

test('a win after Cheat is never a best time', async (t) => {
  const { page, game } = await openMines(t, LAYOUT);
  await pressAccessKey(page, 'c');
  await reveal(game, [2, 2]);
  await saveTime(game, 'A');
  assert.equal((await stateOf(game)).assisted, true);
  assert.doesNotMatch(await (await unfoldResult(game)).innerText(), /Best times/);

  const honest = (await openMines(t, LAYOUT)).game;
  await reveal(honest, [2, 2]);
  await saveTime(honest, 'A');
  assert.match(await (await unfoldResult(honest)).innerText(), /Best times/);
});

test('an imported table with a name that is not ours is listed as it is', async (t) => {
  const { game } = await openMines(t, LAYOUT);
  await readScores(game);
  const records = {
    game: 'mines-game',
    version: 1,
    scores: [],
    results: { constructor: { a: 1 } },
  };
  await importFile(game, JSON.stringify(records), 'Imported 0 new times.');
  await game.getByRole('combobox').selectOption({ label: 'constructor' });
  await eventually(async () => (await readings(game.getByRole('dialog'))).Won, '1');
});

test('watching the replay of the board in play makes the game assisted', async (t) => {
  const { page, game } = await openMines(t, LAYOUT);
  await reveal(game, [2, 2]);
  await saveTime(game, 'A');
  await page.reload();
  await reveal(game, [1, 1]);
  await readScores(game);
  await game.getByRole('button', { name: 'Replay' }).click();
  await game.getByText('Step 1 of 1').waitFor();
  await page.keyboard.press('Escape');
  await reveal(game, [2, 2]);
  const { status, assisted } = await stateOf(game);
  assert.deepEqual([status, assisted], ['won', true]);
});
