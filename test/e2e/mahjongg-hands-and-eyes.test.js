import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { Mahjongg } from '../../dist/model.js';
import { centreOf, pressButton, stateOf } from './support/game.js';
import { alternateThumbs, PHONE } from './support/input.js';
import { openMahjongg, wayToWin } from './support/mahjongg.js';
import { focused, notice, spoken } from './support/mines.js';

const tile = (game, name) => game.getByRole('gridcell', { name }).first();

/** A deal of the mountain, and careless moves after which a hint takes more than one slice. */
function hardToHint() {
  for (let number = 1; ; number++) {
    const model = new Mahjongg({ layout: 'mountain', game: number });
    const spots = [];
    while (model.state.pairs) {
      const free = model.state.tiles.filter((each) => each.free);
      const pair = free.map((a) => free.filter((b) => a.tile === b.tile)).find((same) => same[1]);
      if (!pair) break;
      for (const { row, column, layer } of pair.slice(0, 2)) model.select(row, column, layer);
      spots.push(...pair.slice(0, 2));
      const fresh = Mahjongg.restore(model.save());
      if (model.state.pairs && !fresh.advise().next().done) return { number, spots };
    }
  }
}

/** From 0 to 255, of a point near the foot of a tile's left edge, where no picture is. */
async function lightnessOf(page, locator) {
  const { x, y, height } = await locator.boundingBox();
  const png = await page.screenshot({
    clip: { x: x + 4, y: y + height * 0.6, width: 1, height: 1 },
  });
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
      return (red + green + blue) / 3;
    },
    [...png],
  );
}

test('a phone turns the turtle, says so, and two overlapping thumbs take its pairs', async (t) => {
  const { page, game } = await openMahjongg(t, 'layout="turtle" game="7"', { context: PHONE });
  await game.getByText('free top or bottom edge').waitFor();
  assert.ok((await tile(game, 'free').boundingBox()).width >= 32);
  await tile(game, 'blocked').tap();
  assert.match(await notice(game), /top and bottom edges/);
  // Turned clockwise, the pile's 8 rows are the columns, from the right.
  const nameOf = ({ row, column, layer }) =>
    `layer ${layer + 1}, row ${Math.floor(column) + 1}, column ${Math.floor(8 - row)}`;
  for (const pair of wayToWin({ layout: 'turtle', game: 7 }).slice(0, 5)) {
    const points = [];
    for (const spot of pair) points.push(await centreOf(tile(game, nameOf(spot))));
    await alternateThumbs(page, points);
  }
  assert.equal((await stateOf(game)).tilesLeft, 134);
  assert.equal(await game.locator('mahjongg-tile:focus-visible').count(), 0);
  await pressButton(game, 'Help');
  await game.getByRole('dialog').getByText('slide out up or down').waitFor();
});

test('a mouse that is released just past a tile selects it, and one dragged away does not', async (t) => {
  const { page, game } = await openMahjongg(t, 'game="7"');
  const { x, y, width } = await tile(game, 'free').boundingBox();
  const releaseAt = async (past) => {
    await page.mouse.move(x + width - 6, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + width + past, y + 20);
    await page.mouse.up();
    return (await stateOf(game)).selected;
  };
  assert.equal(await releaseAt(60), null);
  assert.deepEqual(await releaseAt(4), { row: 0, column: 0 });
});

test('a pair is taken by what A says, and by J and M', async (t) => {
  const { page, game } = await openMahjongg(t, 'layout="turtle" game="7"');
  await game.evaluate((element) => element.focus());
  await page.keyboard.press('a');
  const [, kind] = /Two each: (\w+ \d)/.exec(await spoken(game));
  for (let left = 35; left && !(await focused(page)).startsWith(`${kind}, free`); left--)
    await page.keyboard.press('j');
  for (const key of ['Enter', 'm', 'Enter']) await page.keyboard.press(key);
  assert.equal(await spoken(game), '142 tiles left');
});

test('Escape closes a hint, and only then the modal dialog of the host', async (t) => {
  const body = '<dialog><mahjongg-game game="7" style="width:600px"></mahjongg-game></dialog>';
  const { page, game } = await openMahjongg(t, '', { body });
  const isOpen = () => page.evaluate(() => document.querySelector('body > dialog').open);
  await page.evaluate(() => document.querySelector('dialog').showModal());
  await pressButton(game, 'Hint');
  await game.locator('.hinted').first().waitFor();
  await page.keyboard.press('Escape');
  assert.deepEqual([await game.locator('.hinted').count(), await isOpen()], [0, true]);
  assert.doesNotMatch(await notice(game), /marked/);
  await page.keyboard.press('Escape');
  assert.equal(await isOpen(), false);
});

test('Escape calls off a hint that is still being found', async (t) => {
  const { number, spots } = hardToHint();
  const { game } = await openMahjongg(t, `layout="mountain" game="${number}"`);
  const isTaken = await game.evaluate(async (element, all) => {
    for (const { row, column, layer } of all) element.select(row, column, layer);
    await element.updateComplete;
    // Each slice of the search now ends at once, so the rest of it waits for a later task.
    let now = performance.now();
    performance.now = () => (now += 10);
    element.hint();
    delete performance.now;
    for (let microtasks = 0; microtasks < 100; microtasks++) await null;
    const key = { key: 'Escape', bubbles: true, cancelable: true };
    const board = element.shadowRoot.querySelector('mahjongg-board');
    return !board.dispatchEvent(new KeyboardEvent('keydown', key));
  }, spots);
  await stateOf(game);
  assert.deepEqual([isTaken, await game.locator('.hinted').count()], [true, 0]);
});

test('the picker shows the best time of a layout, but no assisted one', async (t) => {
  const { game } = await openMahjongg(t, 'layout="pebble" game="1"');
  for (const layout of ['pebble', 'kite']) {
    await game.evaluate(
      (element, [name, spots]) => {
        element.layout = name;
        element.selectGame(1);
        if (name === 'kite') element.hint();
        for (const { row, column, layer } of spots) element.select(row, column, layer);
      },
      [layout, wayToWin({ layout, game: 1 }).flat()],
    );
    assert.equal((await stateOf(game)).status, 'won');
  }
  await pressButton(game, /, Layout$/);
  await game.getByRole('button', { name: /^Pebble 48 tiles Best 00:\d\d$/ }).waitFor();
  await game.getByRole('button', { name: 'Kite 64 tiles Won', exact: true }).waitFor();
});

test('no stack hides the text of a free tile', async (t) => {
  const { game } = await openMahjongg(t, 'layout="pagoda" game="1922" theme="text"');
  for (const pair of wayToWin({ layout: 'pagoda', game: 1922 })) {
    const hidden = await game.evaluate(async (element, spots) => {
      for (const { row, column, layer } of spots) element.select(row, column, layer);
      await element.updateComplete;
      const board = element.shadowRoot.querySelector('mahjongg-board').shadowRoot;
      const isCut = (text) => {
        const { right, bottom } = text.getBoundingClientRect();
        return !text.parentNode.contains(board.elementFromPoint(right - 1, bottom - 1));
      };
      return [...board.querySelectorAll('.free b')].filter(isCut).map((text) => text.textContent);
    }, pair);
    assert.deepEqual(hidden, []);
  }
});

test('free tiles are lighter than blocked ones under Dark Reader and forced colours', async (t) => {
  const { page, game } = await openMahjongg(t, 'game="7"', {
    scripts: ['darkreader.js', 'mahjongg-game.js'],
    files: { '/darkreader.js': await readFile(new URL(import.meta.resolve('darkreader'))) },
  });
  const [free, blocked] = [tile(game, 'Dots 5, free'), tile(game, 'Bamboo 7, blocked')];
  const lead = async () => (await lightnessOf(page, free)) - (await lightnessOf(page, blocked));
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  assert.ok((await lead()) > 20);
  await page.emulateMedia({ forcedColors: 'none' });
  const ivory = await free.evaluate((each) => getComputedStyle(each).backgroundColor);
  await page.evaluate(() => window.DarkReader.enable());
  await page.waitForFunction(
    ([each, before]) => getComputedStyle(each).backgroundColor !== before,
    [await free.elementHandle(), ivory],
  );
  assert.ok((await lead()) > 10);
});
