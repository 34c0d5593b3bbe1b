import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Mahjongg } from '../../dist/model.js';
import { pressButton, recordEvents, stateOf, unfoldResult } from './support/game.js';
import { PHONE } from './support/input.js';
import { openMahjongg, selectAll, takeSomeByHand, wayToWin } from './support/mahjongg.js';
import {
  focused,
  notice,
  readings,
  readScores,
  reveal,
  saveTime,
  spoken,
} from './support/mines.js';
import { openHost } from './support/page.js';
import { STRICT_POLICY } from './support/server.js';
import { eventually } from './support/tabs.js';

const tile = (game, { row, column }) =>
  game.locator(`mahjongg-tile[aria-label$="row ${row + 1}, column ${column + 1}"]`);

/** The places to select, in order, when `choose` picks each pair until the game ends. */
function playOut(number, choose) {
  const model = new Mahjongg({ game: number });
  const places = [];
  while (!['won', 'lost'].includes(model.state.status)) {
    for (const place of choose(model)) {
      model.select(place.row, place.column);
      places.push(place);
    }
  }
  return { number, places, status: model.state.status };
}

function anyPair({ state: { board } }) {
  const free = board.flatMap((tiles, row) =>
    [...new Set([tiles.findIndex(Boolean), tiles.findLastIndex(Boolean)])]
      .filter((column) => column >= 0)
      .map((column) => ({ row, column, face: tiles[column] })),
  );
  return free
    .map(({ face }) => free.filter((other) => other.face === face))
    .find((same) => same[1])
    .slice(0, 2);
}

const WIN = wayToWin({ game: 7 });
const DEAD_END = [1, 2, 3, 4, 5, 6, 7, 8, 9]
  .map((number) => playOut(number, anyPair))
  .find(({ status }) => status === 'lost');

test('a deal is won by mouse, and its time is there after a reload', async (t) => {
  const { page, game } = await openMahjongg(t, 'game="7"', { headers: STRICT_POLICY });
  const click = (place) => tile(game, place).click();
  await takeSomeByHand(game, WIN.slice(0, 11), click);
  await page.reload();
  await takeSomeByHand(game, WIN.slice(11), click);
  await saveTime(game, 'Mei');
  await page.reload();
  assert.match((await readScores(game))[0], /^1 Mei \d+:\d\d\.\d\d 7 /);
});

test('a dead end is a loss that Undo leads out of, and only the last ending counts', async (t) => {
  const { page, game } = await openMahjongg(t, `game="${DEAD_END.number}"`);
  await selectAll(game, DEAD_END.places);
  await page.reload();
  await game.getByRole('dialog', { name: 'No more moves' }).waitFor();
  await pressButton(game, 'Undo');
  await pressButton(game, 'Hint');
  assert.match(await notice(game), /no longer be won|marked tiles/);
  await pressButton(game, 'Shuffle');
  await game.evaluate(async (element) => {
    const board = element.shadowRoot.querySelector('mahjongg-board').shadowRoot;
    for (let pairs = 0; pairs < 42 && element.state.status === 'playing'; pairs++) {
      element.hint();
      await element.updateComplete;
      for (const hinted of board.querySelectorAll('.hinted')) hinted.click();
    }
  });
  const totals = async () => {
    const { Played, Won } = await readings(await unfoldResult(game));
    return [Played, Won];
  };
  await eventually(totals, ['1', '1']);
  assert.equal((await stateOf(game)).assisted, true);
});

test('a selection has a pink border, and a blocked tile or a bad argument changes nothing', async (t) => {
  const { page, game } = await openMahjongg(t, 'game="7"');
  const errors = await recordEvents(page, 'mahjongg-error');
  const corner = tile(game, { row: 0, column: 0 });
  await corner.click();
  assert.equal(
    await corner.evaluate((each) => getComputedStyle(each).borderColor),
    'rgb(255, 105, 180)',
  );
  const before = await stateOf(game);
  await tile(game, { row: 0, column: 5 }).click();
  assert.match(await notice(game), /not at the end/);
  await game.evaluate((element) => {
    element.select(1, 0);
    element.select(8, 0);
    element.selectGame(0);
    element.game = 'abc';
  });
  assert.deepEqual(await stateOf(game), before);
  assert.equal((await errors()).length, 3);
  await corner.click();
  assert.equal((await stateOf(game)).selected, null);
});

test('a deal is won by keyboard', async (t) => {
  const { page, game } = await openMahjongg(t, 'game="7"');
  await game.getByRole('button', { name: /, Layout$/ }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('a');
  assert.match(await spoken(game), /^Two each: [^.]+\. One each: [^.]+\.$/);
  await takeSomeByHand(game, WIN, async ({ row, column }) => {
    const isThere = async () => (await focused(page)).includes(`row ${row + 1},`);
    if (!(await isThere())) await page.keyboard.press('Control+Home');
    for (let rows = 0; rows < 8 && !(await isThere()); rows++)
      await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Home');
    if (!(await focused(page)).endsWith(`column ${column + 1}`)) await page.keyboard.press('j');
    await page.keyboard.press('Enter');
  });
  assert.match(await spoken(game), /You won!/);
});

test('the tiles fit a 320 px phone, show as text in the text theme, and take a tap', async (t) => {
  const context = { ...PHONE, viewport: { width: 320, height: 600 } };
  const { page, game } = await openMahjongg(t, 'game="7" theme="text"', { context });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  const faces = await game.locator('mahjongg-tile').allInnerTexts();
  assert.deepEqual(faces, (await stateOf(game)).board.flat().filter(Boolean));
  for (const place of WIN[0]) await tile(game, place).tap();
  assert.equal(await spoken(game), '82 tiles left');
  await game.evaluate((element) => element.pause());
  assert.equal((await game.locator('mahjongg-tile').allInnerTexts()).join(''), '');
});

for (const scripts of [
  ['mines-game.js', 'mahjongg-game.js'],
  ['mahjongg-game.js', 'mines-game.js'],
]) {
  test(`both games share a page with ${scripts[0]} first, and keep their scores apart`, async (t) => {
    const body =
      '<mines-game layout="X.. ... ..."></mines-game><mahjongg-game game="7"></mahjongg-game>';
    const { page } = await openHost(t, { body, scripts });
    const [mines, mahjongg] = [page.locator('mines-game'), page.locator('mahjongg-game')];
    await reveal(mines, [2, 2]);
    await saveTime(mines, 'Digger');
    await selectAll(mahjongg, WIN.flat());
    await saveTime(mahjongg, 'Matcher');
    for (const [game, name] of [
      [mines, 'Digger'],
      [mahjongg, 'Matcher'],
    ]) {
      assert.deepEqual(
        (await readScores(game)).map((row) => row.split(' ')[1]),
        [name],
      );
      await page.keyboard.press('Escape');
    }
  });
}
