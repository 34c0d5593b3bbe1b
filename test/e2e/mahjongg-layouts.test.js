import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Mahjongg, mahjonggLayouts } from '../../dist/model.js';
import { axeViolations } from './support/axe.js';
import {
  centreOf,
  playToday,
  pressButton,
  recordEvents,
  stateOf,
  unfoldResult,
} from './support/game.js';
import { PHONE, tap } from './support/input.js';
import { openMahjongg, selectAll, takeSomeByHand, wayToWin } from './support/mahjongg.js';
import { focused, readings, readScores, saveTime, spoken } from './support/mines.js';
import { eventually } from './support/tabs.js';
import { STRICT_POLICY } from './support/server.js';

const NARROW = { ...PHONE, viewport: { width: 360, height: 740 } };

const nameOf = ({ row, column, layer }) =>
  `layer ${layer + 1}, row ${Math.floor(row) + 1}, column ${Math.floor(column) + 1}`;
const tile = (game, spot) => game.locator(`mahjongg-tile[aria-label$="${nameOf(spot)}"]`);

/** The spots to select, in order, when `choose` picks each pair until the game ends. */
function playOut(options, choose = (model) => model.hint()) {
  const model = new Mahjongg(options);
  const spots = [];
  while (model.state.pairs) {
    for (const spot of choose(model)) {
      model.select(spot.row, spot.column, spot.layer);
      spots.push(spot);
    }
  }
  return { spots, model };
}

function firstPair({ state: { tiles } }) {
  const kindOf = ({ tile: name }) => name.replace(/^([FS])./, '$1');
  const free = tiles.filter((each) => each.free);
  return free
    .map((a) => free.filter((b) => kindOf(a) === kindOf(b)))
    .find((same) => same[1])
    .slice(0, 2);
}

test('the turtle is won by mouse, across a reload, and has its own table', async (t) => {
  const { page, game } = await openMahjongg(t, 'layout="turtle" game="7"', {
    headers: STRICT_POLICY,
  });
  const pairs = wayToWin({ layout: 'turtle', game: 7 });
  const click = async (spot) => {
    const { x, y } = await centreOf(tile(game, spot));
    await page.mouse.click(x, y);
  };
  await takeSomeByHand(game, pairs.slice(0, 21), click);
  await click(pairs[21][0]);
  await page.reload();
  await click(pairs[21][1]);
  await takeSomeByHand(game, pairs.slice(22), click);
  await saveTime(game, 'Mei');
  assert.match((await readScores(game))[0], /^1 Mei new \d+:\d\d\.\d\d 7 /);
  assert.deepEqual(
    (await game.getByRole('option').allTextContents()).map((text) => text.trim()),
    ['Turtle'],
  );
});

test('the turtle is won by keys', async (t) => {
  const { page, game } = await openMahjongg(t, 'layout="turtle" game="8"');
  await game.evaluate((element) => element.focus());
  await takeSomeByHand(game, wayToWin({ layout: 'turtle', game: 8 }), async (spot) => {
    const stops = await game
      .locator('.free,mahjongg-tile[tabindex]')
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    const ahead =
      stops.findIndex((label) => label.endsWith(nameOf(spot))) - stops.indexOf(await focused(page));
    for (let left = Math.abs(ahead); left; left--)
      await page.keyboard.press(ahead > 0 ? 'j' : 'Shift+J');
    await page.keyboard.press('Enter');
  });
  assert.match(await spoken(game), /You won!/);
});

test('a tall layout is won by touch at 360 px, with no need of a zoom', async (t) => {
  const { page, game } = await openMahjongg(t, 'layout="lantern" game="9"', { context: NARROW });
  assert.equal(await game.getByRole('button', { name: 'Zoom in' }).count(), 0);
  await takeSomeByHand(game, wayToWin({ layout: 'lantern', game: 9 }), async (spot) =>
    tap(page, await centreOf(tile(game, spot))),
  );
  await game.getByRole('dialog', { name: 'You won!' }).waitFor();
});

test('every layout is whole on a phone, and small tiles can be zoomed', async (t) => {
  const { page, game } = await openMahjongg(t, '', { context: NARROW });
  for (const layout of [...mahjonggLayouts, 'turtle']) {
    await game.evaluate((element, name) => (element.layout = name), layout);
    await stateOf(game);
    const { x, y, width, height } = await game.locator('.tiles').boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && y + height <= 740, layout);
    assert.equal(await game.locator('.edges:is(.right,.bottom)').count(), 0, layout);
  }
  await page.setViewportSize({ width: 360, height: 520 });
  // The board turns and draws new tiles, so the one just found may be gone when it is measured.
  await eventually(
    async () => (await game.locator('mahjongg-tile').first().boundingBox())?.width < 28,
    true,
  );
  await pressButton(game, 'Zoom in');
  await pressButton(game, 'Zoom in');
  assert.ok((await game.locator('mahjongg-tile').first().boundingBox()).width >= 28);
  for (const name of ['Zoom in', 'Zoom in', 'Hint']) await pressButton(game, name);
  await stateOf(game);
  const pair = await game.locator('.hinted').all();
  assert.equal(pair.length, 2);
  for (const hinted of pair) {
    const { x, width } = await hinted.boundingBox();
    assert.ok(x >= 0 && x + width <= 360, 'A hinted tile is out of sight.');
  }
});

test('the picker changes the layout for good, and Undo takes that back', async (t) => {
  const { page, game } = await openMahjongg(t, 'game="7"');
  const pick = async (name) => {
    await pressButton(game, /, Layout$/);
    await game.getByRole('button', { name }).click();
  };
  await pressButton(game, /, Layout$/);
  assert.deepEqual(await axeViolations(page, 'mahjongg-game'), []);
  await page.keyboard.press('Escape');
  await pick('Kite');
  assert.deepEqual(await axeViolations(page, 'mahjongg-game'), []);
  await selectAll(game, firstPair({ state: await stateOf(game) }));
  await pick('Pebble');
  await game.locator('.notice').getByRole('button', { name: 'Undo' }).click();
  await page.reload();
  await pressButton(game, 'New Game');
  assert.equal((await stateOf(game)).layout, 'kite');
  await game.evaluate((element) => (element.hide = 'settings undo'));
  await stateOf(game);
  assert.equal(await game.getByRole('button', { name: /Layout|Redo/ }).count(), 0);
});

test('Redo repeats a pair, whose event names its tiles', async (t) => {
  const { page, game } = await openMahjongg(t, 'layout="pebble" game="1"');
  const moves = await recordEvents(page, 'mahjongg-move');
  const pair = firstPair({ state: await stateOf(game) });
  await selectAll(game, pair);
  const { tiles, pairs } = await stateOf(game);
  for (const name of ['Undo', 'Redo']) await pressButton(game, name);
  assert.deepEqual((await stateOf(game)).tiles, tiles);
  assert.equal((await readings(game.locator('mahjongg-status'))).Pairs, `${pairs}`);
  assert.deepEqual(
    (await moves()).map(({ detail }) => [detail.action, detail.tiles]),
    [
      ['pair', pair],
      ['undo', undefined],
      ['pair', pair],
    ],
  );
});

test('a dead end that no shuffle can mend says so, and offers none', async (t) => {
  let found;
  for (let number = 1; !found; number++) {
    const { spots, model } = playOut({ layout: 'kite', game: number }, firstPair);
    if (model.state.status === 'lost' && !model.shuffle()) found = { number, spots };
  }
  const { game } = await openMahjongg(t, `layout="kite" game="${found.number}"`);
  await selectAll(game, found.spots);
  await game.getByRole('dialog', { name: 'No more moves' }).getByText('No shuffle can').waitFor();
  assert.equal(await game.getByRole('button', { name: 'Shuffle', disabled: false }).count(), 0);
  assert.match(await spoken(game), /No more moves\. Undo to go on\.$/);
  await game.evaluate((element) => element.shuffle());
  assert.equal((await stateOf(game)).status, 'lost');
  await pressButton(game, 'Undo');
  assert.equal((await stateOf(game)).status, 'playing');
});

test('an unknown layout is named with those that exist, and leaves a game to play', async (t) => {
  const { page, game } = await openMahjongg(t, 'layout="kite" game="1"');
  const errors = await recordEvents(page, 'mahjongg-error');
  await selectAll(game, firstPair({ state: await stateOf(game) }));
  await game.evaluate((element) => (element.layout = 'dragon'));
  assert.equal((await stateOf(game)).tilesLeft, 62);
  assert.match((await errors())[0].detail.message, /one of flat, turtle, pebble, .* not “dragon”/);
});

test('each layout has a daily deal with one try, and all have one streak', async (t) => {
  const { page, game } = await openMahjongg(t, 'layout="pebble"');
  await page.clock.setFixedTime(new Date('2027-03-02T12:00'));
  const { spots } = playOut({ layout: 'pebble', date: '2027-03-02' });
  await playToday(game);
  await selectAll(game, spots.slice(0, 2));
  await pressButton(game, 'Restart');
  await game.getByRole('dialog').getByText('Only your first try').waitFor();
  await page.keyboard.press('Escape');
  await selectAll(game, spots.slice(2));
  assert.equal((await stateOf(game)).game, null);
  assert.equal((await readings(await unfoldResult(game))).Streak, '1');
  await game.evaluate((element) => Object.assign(element, { layout: 'kite', daily: true }));
  await readScores(game);
  assert.equal((await readings(game.getByRole('dialog', { name: 'Scores' }))).Streak, '1');
});
