import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { verify } from '../../dist/model.js';
import { pressButton, stateOf } from './support/game.js';
import { reveal, scoreRows } from './support/mines.js';
import { openHost, settled } from './support/page.js';
import { hostPage } from './support/server.js';
import { assertHolds, fill } from './support/stored.js';
import { eventually, recordsOf } from './support/tabs.js';

// What players have stored. The fixture is never edited: a new format gets a new one beside it.
// `states` and `exported` are what the release that wrote it made of it; `toWin` are winning moves.
const { now, pages, states, toWin, exported, ...stored } = JSON.parse(
  await readFile(new URL('fixtures/storage-v3.json', import.meta.url)),
);

/** A test in a profile filled from the fixture, which allows no warning. */
function testStored(name, run) {
  test(`version 3: ${name}`, async (t) => {
    const { page, server, warnings } = await openHost(t, { body: '', scripts: [] });
    for (const [at, body] of Object.entries(pages)) {
      server.files[`${at}index.html`] = hostPage({ body });
    }
    await page.evaluate(fill, stored);
    await page.clock.setFixedTime(now);
    const game = page.locator('mines-game');
    const go = async (to) => {
      await page.goto(server.origin + to);
      await settled(page);
      // The game on /medium/ comes from the database, a moment later.
      await eventually(async () => (await stateOf(game)).moves, states[to].moves);
    };
    await run({ page, go, game });
    assert.deepEqual(warnings, []);
  });
}

testStored('each page shows the game that was left there', async ({ go, game }) => {
  for (const path of Object.keys(pages)) {
    await go(path);
    assertHolds(await stateOf(game), states[path]);
  }
});

testStored('a fair game whose mines have moved, and a hard one, go on', async ({ go, game }) => {
  for (const path of ['/fair/', '/hard/']) {
    await go(path);
    await game.evaluate((element) => element.resume());
    for (const square of toWin[path]) await reveal(game, square);
    const { logic, guesses } = states[path];
    const recording = await game.evaluate((element) => element.exportBoard());
    assertHolds(verify(recording).state, { status: 'won', logic, guesses, assisted: false });
  }
});

testStored('the stored kind holds for a new element', async ({ page, go, game }) => {
  await go('/plain/');
  await page.evaluate(() => document.body.append(document.createElement('mines-game')));
  assertHolds(await stateOf(game.last()), { level: 'expert', logic: 'easy', guesses: 'fair' });
});

testStored('each new kind has its own time, with a replay', async ({ go, game }) => {
  for (const [path, name] of Object.entries({
    '/fair/': 'Zoë',
    '/hard/': 'Ann',
    '/ranked/': 'Mei',
  })) {
    await go(path);
    await pressButton(game, 'Scores');
    await eventually(async () => (await scoreRows(game)).map((row) => row.split(' ')[1]), [name]);
    await game.getByRole('button', { name: /^Replay \d/ }).click();
    const steps = exported.scores.find((score) => score.name === name).replay.actions.length / 2;
    await game
      .getByText(new RegExp(`Step \\d+ of ${steps}\\b`))
      .first()
      .waitFor();
  }
});

testStored('the export has every record, and the old one adds none', async ({ go, game }) => {
  await go('/plain/');
  const { added } = await game.evaluate((element, data) => element.importRecords(data), exported);
  const records = await recordsOf(game);
  assert.deepEqual([added, records.scores.length], [0, exported.scores.length]);
  assertHolds(records, { ...exported, version: 4 });
});
