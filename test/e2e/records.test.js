import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recordEvents } from './support/game.js';
import { openMines, readScores, reveal, saveTime, scoreRows } from './support/mines.js';
import { visit } from './support/page.js';
import { hostPage, serve } from './support/server.js';
import { eventually, openTab, recordsOf } from './support/tabs.js';

const SMALL = 'layout="X.. ... ..."';
const TABLE = 'layout/3/3/1/fixed/0';
const importInto = (game, data) =>
  game.evaluate((element, all) => element.importRecords(all), data);
const bytesUsed = (page) =>
  page.evaluate(() => 2 * Object.entries(localStorage).flat().join('').length);

function oldFile(count, name) {
  const scores = Array.from({ length: count }, (_, index) => ({
    ...{ id: `s${index}`, table: TABLE, name, elapsedMs: 1000 + index },
    ...{ game: null, date: index, assisted: false },
  }));
  return { game: 'mines-game', version: 1, scores, results: { [TABLE]: { a: 1, b: 0 } } };
}

test('30,000 saved times with Chinese names import and export whole, and leave the host its room', async (t) => {
  const { page, game } = await openMines(t, SMALL);
  const buffer = Buffer.from(JSON.stringify(oldFile(30_000, '张'.repeat(20))));
  assert.ok(buffer.length > 5 * 2 ** 20);
  await readScores(game);
  await game
    .locator('[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await game
    .getByRole('alert')
    .getByText('Imported 30000 new times.')
    .waitFor({ timeout: 120_000 });
  const exported = game.evaluate(async (element) => (await element.exportRecords()).scores.length);
  assert.equal(await exported, 30_000);
  assert.ok((await bytesUsed(page)) < 1000);
});

test('importRecords says how many times were new, and a second import changes no total', async (t) => {
  const { page, game } = await openMines(t, SMALL);
  const events = await recordEvents(page, 'mines-records-change', 'mines-error');
  const name = 'e\u0301'.repeat(20);
  assert.deepEqual(await importInto(game, oldFile(2, name)), { added: 2 });
  assert.deepEqual(await importInto(game, oldFile(5, name)), { added: 3 });
  await reveal(game, [2, 2]);
  const records = await recordsOf(game);
  for (const data of [records, JSON.stringify(records), { ...records, version: 9 }, null]) {
    assert.deepEqual(await importInto(game, data), { added: 0 });
  }
  assert.deepEqual(await recordsOf(game), records);
  const types = (await events()).map(({ type }) => type);
  assert.deepEqual(
    [types[0], ...types.slice(-2)],
    ['mines-records-change', 'mines-error', 'mines-error'],
  );
});

test('a time that another tab saves is told of, listed and exported', async (t) => {
  const { page, game } = await openMines(t, SMALL);
  const events = await recordEvents(page, 'mines-records-change');
  await readScores(game);
  const other = (await openTab(page)).game;
  await reveal(other, [2, 2]);
  await saveTime(other, 'Bo');
  await eventually(async () => (await scoreRows(game)).map((row) => row.split(' ')[1]), ['Bo']);
  assert.deepEqual([(await recordsOf(game)).scores.length, (await events()).length > 0], [1, true]);
});

test('a database from a newer version gets one message, and is left as it is', async (t) => {
  const { page, game, warnings } = await openMines(t, SMALL);
  await page.evaluate(() =>
    new Promise((done) => (indexedDB.open('mines-game', 5).onsuccess = done)).then(() => {}),
  );
  await page.reload();
  await reveal(game, [2, 2]);
  assert.equal((await readScores(game)).length, 1);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), [
    { name: 'mines-game', version: 5 },
  ]);
  assert.deepEqual([warnings.length, /newer version/.test(warnings[0])], [1, true]);
});

test('the standalone page asks for persistence once there are records, and an embed never', async (t) => {
  const init = () =>
    navigator.storage && (navigator.storage.persist = async () => (window.asked = true));
  const { origin } = await serve(t, { files: { '/host.html': hostPage() } });
  for (const [path, asks] of [
    ['/host.html', false],
    ['/', true],
  ]) {
    const { page } = await visit(t, origin + path, { init });
    const asked = () => page.evaluate(() => !!window.asked);
    assert.equal(await asked(), false);
    await importInto(page.locator('mines-game'), oldFile(1, ''));
    assert.equal(await asked(), asks);
  }
});
