import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pressButton, recordEvents, stateOf } from './support/game.js';
import { PHONE } from './support/input.js';
import { layoutOf, openMines, reveal, squaresOf } from './support/mines.js';
import { openHost } from './support/page.js';
import { shared, withShareSheet } from './support/sharing.js';

const ON_A_PHONE = { init: withShareSheet, context: PHONE };

async function finishedMahjongg(t, attributes, options) {
  const body = `<mahjongg-game layout="pebble" ${attributes}></mahjongg-game>`;
  const { page } = await openHost(t, { body, scripts: ['mahjongg-game.js'], ...options });
  const game = page.locator('mahjongg-game');
  await game.evaluate((element) => {
    while (['ready', 'playing'].includes(element.state.status)) {
      const free = element.state.tiles.filter((tile) => tile.free);
      const kindOf = ({ tile }) => tile.replace(/^([FS]).*/, '$1');
      const pairs = free.map((one) => free.filter((other) => kindOf(other) === kindOf(one)));
      for (const { row, column, layer } of pairs.find(({ length }) => length > 1).slice(0, 2))
        element.select(row, column, layer);
    }
  });
  await stateOf(game);
  return { page, game };
}

test('a lost game goes to the share sheet as its result and a link, and shows no mine', async (t) => {
  const attributes = 'game="12" share-url="https://example.org/play#old"';
  const { page, game } = await openMines(t, attributes, ON_A_PHONE);
  await reveal(game, squaresOf(layoutOf({ game: 12 }), 'X')[0]);
  await pressButton(game, 'Share');
  const { text, url } = await shared(page);
  assert.equal(text, 'Minesweeper · Game 12\nClassic · Fixed\nLost 0:00.00 · 0% cleared');
  assert.match(url, /^https:\/\/example\.org\/play#v3\./);
});

test('a desktop copies the result and the link, although it has a share sheet', async (t) => {
  const attributes = 'game="12" share-url="https://example.org/play"';
  const { page, game } = await openMines(t, attributes, { init: withShareSheet });
  await reveal(game, squaresOf(layoutOf({ game: 12 }), 'X')[0]);
  await pressButton(game, 'Share');
  const [sheet, copied] = await page.evaluate(() => [window.shared, window.copied]);
  assert.equal(sheet, undefined);
  assert.match(copied, /^Minesweeper · Game 12\n[^]*\nhttps:\/\/example\.org\/play#v3\./);
});

test('Mahjongg shares its result with the share-url itself', async (t) => {
  const attributes = 'date="2027-03-02" share-url="https://example.org/games#tiles"';
  const { page, game } = await finishedMahjongg(t, attributes, ON_A_PHONE);
  await pressButton(game, 'Share');
  const { text, url } = await shared(page);
  assert.match(
    text,
    /^Mahjongg · 2027-03-02\nDaily · Pebble\n(Won|Lost) [\d:.]+.*\n[🟩🟨🟧⬜]{10}$/u,
  );
  assert.equal(url, 'https://example.org/games#tiles');
});

test('with no sheet and no clipboard, the result is there to copy by hand', async (t) => {
  const init = () => Object.defineProperty(navigator, 'clipboard', { value: undefined });
  const { game } = await finishedMahjongg(t, 'game="3"', { init });
  await pressButton(game, 'Share');
  const field = game.getByRole('textbox', { name: 'Copy this text' });
  assert.match(await field.inputValue(), /^Mahjongg · Game 3\nPebble\n/);
});

test("Mahjongg's Share can be hidden, and a bad share-url is refused", async (t) => {
  const { page, game } = await finishedMahjongg(t, 'game="3" hide="share"');
  await pressButton(game, 'Menu');
  assert.equal(await game.getByRole('button', { name: 'Share' }).count(), 0);
  const errors = await recordEvents(page, 'mahjongg-error');
  await game.evaluate((element) => element.setAttribute('share-url', 'javascript:alert(1)'));
  await stateOf(game);
  assert.match((await errors())[0].detail.message, /^share-url must be the address of a page/);
});
