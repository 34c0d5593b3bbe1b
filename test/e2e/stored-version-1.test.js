import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { stateOf } from './support/game.js';
import { readings, readScores } from './support/mines.js';
import { openHost } from './support/page.js';
import { hostPage } from './support/server.js';
import { assertHolds } from './support/stored.js';

// What players have stored. The fixture is never edited: a new format gets a new one beside it.
const read = async (name) =>
  JSON.parse(await readFile(new URL(`fixtures/${name}`, import.meta.url)));
const { storage, states } = await read('storage-v1.json');
const daily = await read('storage-v1-daily.json');

/** Fills the storage before the profile's first page. */
const filledWith = (entries) => `if (location.host && !localStorage.filled)
  Object.assign(localStorage, ${JSON.stringify(entries)}, { filled: true })`;

test('all that version 1 stored opens whole', async (t) => {
  const { page, warnings } = await openHost(t, {
    body: '<mines-game></mines-game><mahjongg-game game="7"></mahjongg-game>',
    scripts: ['mines-game.js', 'mahjongg-game.js'],
    init: filledWith(storage),
  });
  assertHolds(await stateOf(page.locator('mines-game')), states['mines-game']);
  // The state of version 1 had none of these four.
  const { layout, pairs, tiles, rivals, ...state } = await stateOf(page.locator('mahjongg-game'));
  assert.deepEqual(state, states['mahjongg-game']);
  assert.deepEqual([layout, pairs, tiles.length, rivals], ['flat', 4, state.tilesLeft, []]);
  assert.match((await readScores(page.locator('mahjongg-game')))[0], /^1 Mei [\d:.]+ 7 /);
  await page.keyboard.press('Escape');

  const game = page.locator('mines-game');
  assert.match((await readScores(game))[0], /^1 Zoë 0:01\.\d\d \d+ [\d.]+ 5 /);
  const { Played, Won } = await readings(game.getByRole('dialog'));
  assert.deepEqual([Played, Won], ['2', '1']);
  await game.getByRole('button', { name: 'Replay' }).click();
  await game.getByText('Step 25 of 25').waitFor();
  assert.equal(await game.locator('.frame.dark').count(), 1);

  await page.evaluate(() => document.body.append(document.createElement('mines-game')));
  const { level, lives } = await stateOf(game.last());
  assert.deepEqual([level, lives, warnings], ['beginner', 1, []]);
});

for (const isFull of [false, true]) {
  test(`a daily streak, its game and a second key open whole${isFull ? ' in a full store' : ''}`, async (t) => {
    const body = '<mines-game level="beginner"></mines-game>';
    const news = hostPage({ body: '<mines-game id="g" storage-key="club" game="7"></mines-game>' });
    const { page, server, warnings } = await openHost(t, {
      scripts: [],
      files: { '/news/index.html': news },
      init: filledWith(daily.storage),
      context: { timezoneId: 'UTC' },
    });
    await page.evaluate((fills) => {
      for (let size = 2 ** 22; fills && size; size >>= 1) {
        try {
          localStorage[size] = 'x'.repeat(size);
        } catch {
          // Then half as much.
        }
      }
    }, isFull);
    server.files['/host.html'] = hostPage({ body });
    await page.clock.setFixedTime('2027-03-03T18:00Z');
    const game = page.locator('mines-game');
    for (const path of ['/news/', '/host.html', '/news/', '/host.html']) {
      await page.goto(server.origin + path);
      assertHolds(await stateOf(game), daily.states[path]);
    }
    assert.equal((await readScores(game)).length, 2);
    assert.equal((await readings(game.getByRole('dialog'))).Streak, '2');
    assert.equal(await game.getByRole('button', { name: /^Replay / }).count(), 2);
    const added = await game.evaluate(
      (element, text) => element.importRecords(text),
      daily.exported,
    );
    assert.deepEqual([added, warnings], [{ added: 0 }, []]);
  });
}
