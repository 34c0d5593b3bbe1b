import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickSquare, pressButton, square } from './support/game.js';
import { PHONE } from './support/input.js';
import { notice, openMines } from './support/mines.js';
import { visit } from './support/page.js';
import { serve } from './support/server.js';

async function assertInWindow(locator) {
  const { y, height } = await locator.boundingBox();
  const bottom = locator.page().viewportSize().height;
  assert.ok(y >= 0 && y + height <= bottom + 1, `from ${y} to ${y + height}, of ${bottom}`);
}

test('a phone held sideways shows the whole Classic board and its tools', async (t) => {
  const context = { ...PHONE, viewport: { width: 740, height: 360 } };
  const { page } = await visit(t, (await serve(t)).origin, { context });
  const game = page.locator('mines-game');
  for (const row of [0, 9]) await assertInWindow(square(game, row, 0));
  await assertInWindow(game.getByRole('button', { name: 'Flag' }));
  assert.equal(await game.locator('.edges.bottom').count(), 0);
  await pressButton(game, 'Zoom in');
  await game.locator('.edges.bottom').waitFor();
});

test('a hint and the end dialog are in sight when the page cuts off the game', async (t) => {
  const body =
    '<div style="width: 600px; padding-top: 200px"><mines-game game="7"></mines-game></div>';
  const context = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' };
  const { game } = await openMines(t, '', { body, context });
  await clickSquare(game, 0, 0);
  await pressButton(game, 'Hint');
  await assertInWindow(game.locator('.bubble'));
  await clickSquare(game, 0, 4);
  await clickSquare(game, 0, 4, { trial: true });
  await assertInWindow(game.getByRole('dialog'));
});

test('a lost life, and a share from the end dialog, are told where they can be read', async (t) => {
  const context = { ...PHONE, permissions: ['clipboard-write'] };
  const { game } = await openMines(t, 'layout="X.X ... ..." lives="1"', { context });
  await clickSquare(game, 0, 0);
  assert.equal(await notice(game), 'mine hit, no extra life left');
  await clickSquare(game, 0, 2);
  await game.getByRole('dialog').waitFor();
  await pressButton(game, 'Share');
  await game.getByRole('dialog').getByText('Copied to the clipboard.').waitFor();
});
