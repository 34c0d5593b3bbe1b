import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readReplay } from '../../dist/model.js';
import { evf, gameOf, WIN } from '../model/formats/replay-writers.js';
import { axeViolations } from './support/axe.js';
import { clickSquare, pressButton, recordEvents, stateOf, unfoldResult } from './support/game.js';
import { layoutOf, notice, openMines, readings, reveal, squaresOf } from './support/mines.js';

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
  await (await unfoldResult(game)).getByText('Figures').click();
  await game.getByText('Best known 5 clicks · 160%').waitFor();
  return host;
}

test('a loss has its figures, which stay open for the next game and the next visit', async (t) => {
  const { page, game } = await loseWithFigures(t);
  for (const name of ['3BV 2/8', 'Efficiency 40%', 'Digs 3 0', 'Chords 0 1', 'Flags 0 1'])
    await row(game, name);
  await game.getByRole('row', { name: /^Est\. time [\d:.]+$/ }).waitFor();
  assert.deepEqual(await axeViolations(page, 'mines-game'), []);
  await page.reload();
  await game.evaluate((element) => element.restart());
  await reveal(game, [1, 1]);
  await unfoldResult(game);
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
  assert.deepEqual(await readings(game.locator('mines-replay-bar')), { Clicks: '3' });
  await pressButton(game, 'Close');
  await game.getByText('Step 5 of 5').waitFor();
  assert.deepEqual([await title(game), await game.getAttribute('recording')], [player, recording]);
});

test('with replays hidden, the best known play is only counted', async (t) => {
  const { game } = await loseWithFigures(t, 'hide="replay"');
  assert.equal(await game.getByRole('button', { name: 'Watch' }).count(), 0);
});

test('the recording of the end event counts the wasted clicks, and has no pointer', async (t) => {
  const { page, game } = await openMines(t, RING);
  const ends = await recordEvents(page, 'mines-end');
  await clickSquare(game, 0, 0);
  await clickSquare(game, 0, 0);
  await clickSquare(game, 1, 1);
  const [{ detail }] = await ends();
  await game.evaluate((element, text) => (element.recording = text), detail.recording);
  await game.getByText('Step 2 of 2').waitFor();
  assert.equal(await game.locator('.pointer').count(), 0);
  await pressButton(game, 'Figures');
  for (const name of ['Chords 0 1', 'Efficiency 33%']) await row(game, name);
});

test('a new game calls off the search', async (t) => {
  const options = { rows: 100, columns: 100, mines: 2000, start: 'fixed', game: 1 };
  const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
  const { game } = await openMines(t, attributes.join(' '));
  await reveal(game, squaresOf(layoutOf(options), 'X')[0]);
  await (await unfoldResult(game)).getByText('Figures').click();
  await game.getByText('Best known …').waitFor();
  const tips = await game.evaluate(async (element) => {
    const [seen, notice] = [[], element.shadowRoot.querySelector('mines-notice')];
    element.newGame();
    const timer = setInterval(() => seen.push(notice.tip));
    await element.updateComplete;
    clearInterval(timer);
    return seen;
  });
  assert.doesNotMatch([...tips, await notice(game)].join(), /Working/);
});
