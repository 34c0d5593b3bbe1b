import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { pressButton } from './support/game.js';
import { reveal, saveTime } from './support/mines.js';
import { visit } from './support/page.js';
import { DIST } from './support/server.js';
import { eventually, recordsOf } from './support/tabs.js';

const PAGE = pathToFileURL(`${DIST}index.html`).href;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const themeOf = (page) => page.locator('mines-frame').evaluate(({ theme }) => theme);

test('a backup takes the player to another browser, from either game', async (t) => {
  const { page: from } = await visit(t, PAGE);
  const game = from.locator('#minesweeper');
  await game.evaluate((element) => element.openBoard({ layout: ['X..', '...', '...'] }));
  await reveal(game, [2, 2]);
  await saveTime(game, 'Ann');
  await pressButton(game, 'Settings');
  await game.getByRole('radio', { name: 'Dark' }).check();
  await pressButton(game, 'Close');
  await from.goto(`${PAGE}#mahjongg`);
  await press(from, 'Files');
  const [download] = await Promise.all([
    from.waitForEvent('download'),
    press(from, 'Save a backup'),
  ]);
  const path = await download.path();
  assert.equal(JSON.parse(await readFile(path, 'utf8'))['mahjongg-game'].game, 'mahjongg-game');

  const { page } = await visit(t, PAGE);
  await press(page, 'Files');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Restore')]);
  await picker.setFiles(path);
  await page.getByText('Restored. Imported 1 new time.').waitFor();
  assert.equal((await recordsOf(page.locator('#minesweeper'))).scores[0].name, 'Ann');
  await eventually(() => themeOf(page), 'dark');

  // The picker for boards knows a backup too.
  await page.locator('body > dialog input').setInputFiles(path);
  await page.getByText('Restored. Imported 0 new times.').waitFor();
});
