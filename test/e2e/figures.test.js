import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readReplay } from '../../dist/model.js';
import { evf, gameOf, WIN } from '../model/formats/replay-writers.js';
import { axeViolations } from './support/axe.js';
import { clickSquare, pressButton, stateOf } from './support/game.js';
import { openMines, readings, reveal } from './support/mines.js';

/** Its 3BV is 8, and five clicks win it. */
const RING = 'layout="... .X. ..."';

const row = (game, name) => game.getByRole('row', { name, exact: true }).waitFor();
const title = async (game) => (await readings(game.locator('mines-status'))).Replay;

async function loseWithFigures(t, attributes = '') {
  const host = await openMines(t, `${RING} ${attributes}`);
  const { game } = host;
  await clickSquare(game, 0, 0);
  await clickSquare(game, 0, 0);
  await clickSquare(game, 2, 2, { button: 'right' });
  await clickSquare(game, 0, 1);
  await clickSquare(game, 1, 1);
  await game.getByText('Figures').click();
  await game.getByText('Best known 5 clicks · 160%').waitFor();
  return host;
}

test('a loss has its figures, which stay open for the next game and the next visit', async (t) => {
  const { page, game } = await loseWithFigures(t);
  for (const name of ['3BV 2/8', 'Efficiency 40%', 'Digs 3 0', 'Chords 0 1', 'Flags 1 0'])
    await row(game, name);
  await game.getByRole('row', { name: /^Est\. time [\d:.]+$/ }).waitFor();
  assert.deepEqual(await axeViolations(page, 'mines-game'), []);
  await page.reload();
  await game.evaluate((element) => element.restart());
  await reveal(game, [1, 1]);
  for (const name of ['3BV 0/8', '3BV/s –', 'Efficiency –']) await row(game, name);
  await game.getByText('Figures').click();
  await game.getByRole('table').first().waitFor({ state: 'detached' });
});

test('the best known play is watched from the result, to its win, and changes no game', async (t) => {
  const { page, game } = await loseWithFigures(t);
  const before = await stateOf(game);
  await pressButton(game, 'Watch');
  await game.getByText('Step 5 of 5').waitFor();
  assert.equal(await title(game), 'Best known');
  assert.equal(await game.getByRole('button', { name: /^Review/ }).count(), 0);
  await page.keyboard.press('Escape');
  await row(game, '3BV 2/8');
  assert.deepEqual(await stateOf(game), before);
});

test('a host’s recording has its figures, and comes back after the best known play', async (t) => {
  const { recording } = readReplay(evf(gameOf(WIN)));
  const { page, game } = await openMines(t, `recording="${recording}"`);
  await game.getByText('Step 5 of 5').waitFor();
  const player = await title(game);
  await pressButton(game, 'Figures');
  for (const name of ['3BV 3', '3BV/s 2.31', 'Efficiency 60%']) await row(game, name);
  await game.getByText('Best known 3 clicks · 100%').waitFor();
  assert.deepEqual(await axeViolations(page, 'mines-game'), []);
  await pressButton(game, 'Watch');
  await game.getByText('Step 3 of 3').waitFor();
  await pressButton(game, 'Close');
  await game.getByText('Step 5 of 5').waitFor();
  assert.deepEqual([await title(game), await game.getAttribute('recording')], [player, recording]);
});

test('with replays hidden, the best known play is only counted', async (t) => {
  const { game } = await loseWithFigures(t, 'hide="replay"');
  assert.equal(await game.getByRole('button', { name: 'Watch' }).count(), 0);
});
