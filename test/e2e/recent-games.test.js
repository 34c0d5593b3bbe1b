import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { axeViolations } from './support/axe.js';
import { pressButton, stateOf } from './support/game.js';
import { clearAll, focused, layoutOf, openMines, reveal, squaresOf } from './support/mines.js';
import { openHost, settled } from './support/page.js';
import { hostPage } from './support/server.js';
import { assertHolds, fill } from './support/stored.js';
import { eventually, recordsOf } from './support/tabs.js';

// What players have stored. The fixture is never edited: a new format gets a new one beside it.
// Its last game still waits in `localStorage`. `exported` is what its release made of it all.
const { body, exported, ...stored } = JSON.parse(
  await readFile(new URL('fixtures/storage-recent-games.json', import.meta.url)),
);
const ENDINGS = ['Lost · needless guess', 'Left', 'Won · cleared', 'Lost · provable mine'];

async function openStored(t, storage = stored) {
  const host = await openHost(t, { body: '', scripts: [] });
  host.server.files['/game.html'] = hostPage({ body });
  await host.page.evaluate(fill, storage);
  await host.page.goto(`${host.server.origin}/game.html`);
  await settled(host.page);
  return { ...host, game: host.page.locator('mines-game') };
}

const rowsOf = (game) => game.getByRole('list', { name: 'Recent games' }).getByRole('listitem');
const endingsOf = async (game) =>
  (await rowsOf(game).allInnerTexts()).map((text) => text.split('\n')[0]);

async function openList(game) {
  await pressButton(game, 'Scores');
  await game.getByRole('button', { name: 'Recent games' }).click();
}

test('stored games are listed and exported, and Undo brings them back', async (t) => {
  const { page, game, warnings } = await openStored(t);
  await openList(game);
  await eventually(() => endingsOf(game), ENDINGS);
  assertHolds(await recordsOf(game), { ...exported, version: 4 });
  assert.deepEqual(await axeViolations(page, 'mines-game'), []);

  await clearAll(game);
  await game.getByText('No games yet.').waitFor();
  await game.getByRole('dialog', { name: 'Scores' }).getByRole('button', { name: 'Undo' }).click();
  await eventually(() => endingsOf(game), ENDINGS);
  assert.deepEqual([(await recordsOf(game)).recent, warnings], [exported.recent, []]);
});

test('a damaged game is set aside, and the list still opens', async (t) => {
  const damaged = structuredClone(stored);
  damaged.databases['mines-game'][`"default":recent ${exported.recent[0].id}`].game.actions = 'x';
  const { game } = await openStored(t, damaged);
  await openList(game);
  await eventually(() => endingsOf(game), ENDINGS.with(3, 'Lost'));
  assert.match(await rowsOf(game).last().innerText(), /moves not kept/);
  assert.deepEqual((await recordsOf(game)).recent, exported.recent.slice(1));
});

test('a lost game is reviewed and played again, and the game in play waits', async (t) => {
  const { page, game } = await openMines(t, 'level="classic" game="1"');
  const [lost, next] = [1, 2].map((number) => layoutOf({ game: number }));
  await reveal(game, squaresOf(lost, '.')[0], squaresOf(lost, 'X')[0]);
  await game.evaluate((element) => element.selectGame(2));
  await reveal(game, squaresOf(next, '.')[0]);
  const { board } = await stateOf(game);

  await openList(game);
  await rowsOf(game).getByRole('button', { name: /^Lost/ }).click();
  await game.getByText('Step 2 of 2').first().waitFor();

  // Scores opens on the game that was reviewed.
  await pressButton(game, 'Scores');
  await eventually(async () => (await focused(page)).slice(0, 4), 'Lost');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await reveal(game, ...squaresOf(lost, '.'));
  assertHolds(await stateOf(game), { status: 'won', assisted: true });

  await pressButton(game, 'Unfinished');
  await game.getByRole('button', { name: /^Game 2 / }).click();
  assertHolds(await stateOf(game), { board, status: 'playing', assisted: false });
});
