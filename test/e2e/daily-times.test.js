import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pressButton, stateOf } from './support/game.js';
import { layoutOf, openMines, readScores, reveal, squaresOf } from './support/mines.js';

test("a daily time says which day's board it was, in one set of digits in Egypt too", async (t) => {
  const scripts = ['mines-game.js', 'locales/ar.js'];
  const { game } = await openMines(t, 'level="beginner" date="2024-03-05"', { scripts });
  await stateOf(game);
  await reveal(game, ...squaresOf(layoutOf({ level: 'beginner', date: '2024-03-05' }), '.'));
  await pressButton(game, 'Close');
  assert.match((await readScores(game))[0], / 3\/5\/24 /);
  const { scores } = await game.evaluate((element) => element.exportRecords());
  assert.equal(scores[0].boardDay, '2024-03-05');

  await game.evaluate((element) => (element.lang = 'ar-EG'));
  await stateOf(game);
  const text = await game.getByRole('dialog').innerText();
  assert.match(text, /5\D+3\D+2024/);
  assert.doesNotMatch(text, /[٠-٩]/);
});
