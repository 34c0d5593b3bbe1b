import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { stateOf } from './support/game.js';
import { readings, readScores } from './support/mines.js';
import { openHost } from './support/page.js';

// What players have stored. The fixture is never edited: a new format gets a new one beside it.
const fixture = new URL('fixtures/storage-v1.json', import.meta.url);
const { storage, states } = JSON.parse(await readFile(fixture, 'utf8'));

test('all that version 1 stored opens whole', async (t) => {
  const { page, warnings } = await openHost(t, {
    body: '<mines-game></mines-game><mahjongg-game game="7"></mahjongg-game>',
    scripts: ['mines-game.js', 'mahjongg-game.js'],
    init: `if (location.host) Object.assign(localStorage, ${JSON.stringify(storage)})`,
  });
  for (const [tag, state] of Object.entries(states)) {
    assert.deepEqual(await stateOf(page.locator(tag)), state);
  }
  assert.match((await readScores(page.locator('mahjongg-game')))[0], /^1 Mei [\d:.]+ 7 /);
  await page.keyboard.press('Escape');

  const game = page.locator('mines-game');
  assert.match((await readScores(game))[0], /^1 Zoë 00:01\.\d\d 5 /);
  const { Played, Won } = await readings(game.getByRole('dialog'));
  assert.deepEqual([Played, Won], ['2', '1']);
  await game.getByRole('button', { name: 'Replay' }).click();
  await game.getByText('Step 25 of 25').waitFor();
  assert.equal(await game.locator('.frame.dark').count(), 1);

  await page.evaluate(() => document.body.append(document.createElement('mines-game')));
  const { level, lives } = await stateOf(game.last());
  assert.deepEqual([level, lives, warnings], ['beginner', 1, []]);
});
