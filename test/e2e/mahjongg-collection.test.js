import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mahjonggLayouts } from '../../dist/model.js';
import { centreOf, pressButton, recordEvents, stateOf } from './support/game.js';
import { PHONE, tap } from './support/input.js';
import { openMahjongg, selectAll, wayToWin, winDeal } from './support/mahjongg.js';
import { visit } from './support/page.js';
import { serve } from './support/server.js';
import { eventually } from './support/tabs.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const LOGO = '[][][]\n  []..[]\n  [][][]\n/ .[] . .[]';

const layoutOf = async (game) => (await stateOf(game)).layout;

test('Next layout leads from the flat game through those not yet won, which the picker ticks', async (t) => {
  const { page, game } = await openMahjongg(t, '', { context: SMALL_PHONE });
  for (const next of ['heart', 'moon', 'cup']) {
    await winDeal(game);
    const button = game.getByRole('button', { name: 'Next layout' });
    await button.click({ trial: true });
    await tap(page, await centreOf(button));
    await eventually(() => layoutOf(game), next);
  }
  await page.reload();
  await pressButton(game, /, Layout$/);
  await game.getByRole('heading', { name: 'Easy 2/15' }).waitFor();
  const won = await game
    .getByRole('button', { name: /Best \d\d:\d\d$/ })
    .locator('b')
    .all();
  assert.deepEqual(await Promise.all(won.map((name) => name.textContent())), [
    'Heart',
    'Moon',
    'Flat',
  ]);
});

test('a host that hides the settings has no Next layout', async (t) => {
  const { game } = await openMahjongg(t, 'layout="heart" hide="settings"');
  await winDeal(game);
  await game.getByRole('dialog', { name: 'You won!' }).waitFor();
  assert.equal(await game.getByRole('button', { name: 'Next layout' }).count(), 0);
});

test('twelve layouts fit an upright phone unturned, with tiles of 36 px', async (t) => {
  const { origin } = await serve(t);
  const { page } = await visit(t, `${origin}/#mahjongg`, { context: SMALL_PHONE });
  const game = page.locator('mahjongg-game');
  const fitting = [];
  for (const layout of mahjonggLayouts) {
    await game.evaluate((element, name) => (element.layout = name), layout);
    await stateOf(game);
    const fits = await game.locator('.tiles').evaluate(async (tiles) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const isLarge = tiles.querySelector('mahjongg-tile').offsetWidth >= 36;
      return isLarge && !tiles.matches('.turned') && tiles.getBoundingClientRect().bottom <= 640;
    });
    if (fits) fitting.push(layout);
  }
  assert.ok(fitting.length >= 12, `Only ${fitting}`);
});

test("a site's own layout is played, outlasts a reload and a faulty one, and has its times", async (t) => {
  const { page, game } = await openMahjongg(t, `game="3" layout="${LOGO}"`);
  const pairs = wayToWin({ layout: LOGO, game: 3 });
  await selectAll(game, pairs[0]);
  await page.reload();
  const errors = await recordEvents(page, 'mahjongg-error');
  await game.evaluate((element) => element.setAttribute('layout', '[]/[]/[]/[]'));
  const { layout, tilesLeft } = await stateOf(game);
  assert.deepEqual([layout, tilesLeft], ['custom', 8]);
  assert.match((await errors())[0].detail.message, /cannot be cleared/);
  await selectAll(game, pairs.slice(1).flat());
  await game.getByRole('dialog', { name: 'You won!' }).waitFor();
  const { scores } = await game.evaluate((element) => element.exportRecords());
  assert.match(scores[0].table, /^deals\/custom-/);
});

test('a setting takes the corner indices off for good', async (t) => {
  const { page, game } = await openMahjongg(t, 'game="1"');
  const indices = game.locator('mahjongg-tile .index').filter({ visible: true });
  await indices.first().waitFor();
  await pressButton(game, 'Settings');
  await game.getByText('Corner indices').click();
  await eventually(() => indices.count(), 0);
  await page.reload();
  await game.locator('mahjongg-tile .picture').first().waitFor();
  assert.equal(await indices.count(), 0);
});
