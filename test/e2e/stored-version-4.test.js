import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { Mahjongg, Minesweeper } from '../../dist/model.js';
import { pressButton, stateOf } from './support/game.js';
import { openHost, settled } from './support/page.js';
import { assertHolds, fill } from './support/stored.js';
import { eventually, recordsOf } from './support/tabs.js';

// What a player of the standalone page has stored, backed up and shared. It is never edited.
// A race is under way in each game: one with notes, and one on a layout from a file.
const { now, states, riddle, backup, links, ...stored } = JSON.parse(
  await readFile(new URL('fixtures/storage-v4.json', import.meta.url)),
);

async function openPage(t, storage) {
  const host = await openHost(t, { body: '', scripts: [], context: { timezoneId: 'UTC' } });
  const { page, server } = host;
  if (storage) await page.evaluate(fill, { ...storage, databaseVersion: 4 });
  await page.clock.setFixedTime(now);
  const go = (view) => page.goto(`${server.origin}/#${view}`).then(() => settled(page));
  await go('mines');
  return { ...host, go, mines: page.locator('#minesweeper'), tiles: page.locator('#solitaire') };
}

const countNotes = (board) => board.getByRole('gridcell', { name: /^perhaps/ }).count();

/** All that both storage and a backup hold. */
async function assertProgress({ page, go, mines, tiles, warnings }) {
  assertHolds(await recordsOf(mines), backup['mines-game']);
  assertHolds(await recordsOf(tiles), backup['mahjongg-game']);
  await mines.getByRole('button', { name: /^Daily, .*1/ }).waitFor();
  await go('mahjongg');
  await tiles.locator('.unindexed').waitFor();
  await pressButton(tiles, /, Layout$/);
  for (const name of [/^Ring 10 tiles Best/, /^Heart 44 tiles Best/])
    await tiles.getByRole('button', { name }).waitFor();
  await page.keyboard.press('Escape');
  await go('riddles');
  await page.getByRole('link', { name: /Level 1.*Solved: 1 · Perfect: 1/ }).waitFor();
  await page.getByRole('button', { name: 'Share' }).waitFor();
  await go('learn/drills/easy');
  await page.getByText('In a row: 1').first().waitFor();
  assert.deepEqual(warnings, []);
}

test('version 4: both races and a riddle go on, with their notes', async (t) => {
  const { page, go, mines, tiles, warnings } = await openPage(t, stored);
  assertHolds(await stateOf(mines), states['mines-game']);
  assertHolds(await stateOf(tiles), states['mahjongg-game']);
  await eventually(() => countNotes(mines), 2);
  await go('riddles/2');
  const puzzle = page.locator('mines-puzzle');
  await eventually(() => countNotes(puzzle), 1);
  assertHolds(await stateOf(puzzle), riddle);
  assert.deepEqual(warnings, []);
});

test('version 4: records, layouts, riddles and drills open', async (t) => {
  await assertProgress(await openPage(t, stored));
});

test('version 4: its backup gives the same to another browser', async (t) => {
  const opened = await openPage(t);
  const { page } = opened;
  await page.getByRole('button', { name: 'Files' }).click();
  const buffer = Buffer.from(JSON.stringify(backup));
  await page.locator('body > dialog input').setInputFiles({ name: 'b.json', mimeType: '', buffer });
  await page.getByText('Restored.').waitFor();
  await page.keyboard.press('Escape');
  await assertProgress(opened);
});

test('version 4: a link to a race that was run shows its ranking', async (t) => {
  const { go, mines } = await openPage(t, stored);
  await go(links.passedOn.challenge);
  await mines.getByRole('dialog', { name: 'You won by 0.05 s' }).waitFor();
});

test('version 4: its links give the same boards and runs', () => {
  for (const [name, { challenge, state }] of Object.entries(links)) {
    const Game = name === 'mahjongg-game' ? Mahjongg : Minesweeper;
    assertHolds(new Game({ challenge }).state, state);
  }
});
