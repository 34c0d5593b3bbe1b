import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { Minesweeper, readReplay, verify } from '../../dist/model.js';
import { pressButton, stateOf } from './support/game.js';
import { openMines } from './support/mines.js';
import { openHost, settled } from './support/page.js';
import { hostPage } from './support/server.js';
import { assertHolds, fill } from './support/stored.js';
import { recordsOf } from './support/tabs.js';

// What a player of the standalone page and of an embed has stored and saved. It is never edited.
// Its last win still waits in `localStorage`. The rest is what its release made of it all.
const { now, body, states, undone, files, exported, exportedByVersion2, ...stored } = JSON.parse(
  await readFile(new URL('fixtures/storage-v3-page.json', import.meta.url)),
);

async function openStored(t, path) {
  const host = await openHost(t, { body: '', scripts: [], context: { timezoneId: 'UTC' } });
  const scripts = ['mines-game.js', 'mahjongg-game.js'];
  host.server.files['/hard/index.html'] = hostPage({ body, scripts });
  await host.page.evaluate(fill, stored);
  await host.page.clock.setFixedTime(now);
  await host.page.goto(host.server.origin + path);
  await settled(host.page);
  return host;
}

function learnRow(key) {
  return new Promise((resolve) => {
    indexedDB.open('mines-learn').onsuccess = ({ target: { result: database } }) => {
      const request = database.transaction('rows').objectStore('rows').get(key);
      request.onsuccess = () => resolve(request.result);
      database.close();
    };
  });
}

test('version 3: both games, the offer of Undo and all records open, and go on as version 4', async (t) => {
  const { page, warnings } = await openStored(t, '/hard/');
  for (const [tag, state] of Object.entries(states)) {
    assertHolds(await stateOf(page.locator(tag)), state);
  }
  const game = page.locator('mines-game');
  assertHolds(await recordsOf(game), { ...exported, version: 4 });
  await pressButton(game, 'Undo');
  assertHolds(await stateOf(game), undone);

  const written = Object.entries(await page.evaluate(() => ({ ...localStorage })))
    .filter(([key, text]) => text !== stored.localStorage[key])
    .map(([, text]) => JSON.parse(text).version);
  assert.deepEqual([...new Set(written)], [4]);
  const databases = await page.evaluate(() => indexedDB.databases());
  assert.equal(databases.find(({ name }) => name === 'mines-game').version, 4);
  assert.deepEqual(warnings, []);
});

test('version 3: Learn has its finished lesson and its solved mistake', async (t) => {
  const { page, warnings } = await openStored(t, '/index.html#learn');
  await page.getByRole('link', { name: 'Your first game finished' }).waitFor();
  // One is stored as unsolved, and three are found in the games that were not yet looked through.
  await page.getByText('To solve: 4').first().waitFor();
  for (const [key, { mistakes }] of Object.entries(stored.databases['mines-learn'])) {
    assertHolds(await page.evaluate(learnRow, key), { mistakes });
  }
  assert.deepEqual(warnings, []);
});

for (const file of [exported, exportedByVersion2]) {
  test(`version 3: its times come with their replays from an export of version ${file.version}`, async (t) => {
    const { game } = await openMines(t);
    await game.evaluate((element, data) => element.importRecords(data), file);
    assertHolds((await recordsOf(game)).scores, exported.scores);
  });
}

test('version 3: a recording, a RAWVF file and a link give the same hard game', () => {
  const { recording, rawvf, challenge, verified } = files;
  assertHolds(verify(recording), verified);
  assertHolds(verify(readReplay(rawvf).recording), verified);
  const { layout, state } = new Minesweeper({ challenge });
  assert.deepEqual([layout, state.logic], [verified.layout, 'hard']);
});
