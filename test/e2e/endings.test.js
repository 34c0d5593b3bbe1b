import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickSquare, pressButton, stateOf, unfoldResult } from './support/game.js';
import { PHONE } from './support/input.js';
import { layoutOf, openMines, reveal, squaresOf } from './support/mines.js';
import { visit } from './support/page.js';
import { serve } from './support/server.js';

const LAYOUT = layoutOf({ game: 21 });
const [SAFE, MINES] = ['.', 'X'].map((symbol) => squaresOf(LAYOUT, symbol));
const head = '<style>body { margin: 0 } mines-game { height: 100svh }</style>';
const sized = (width, height) => ({
  ...(width < 900 && PHONE),
  viewport: { width, height },
  reducedMotion: 'reduce',
});
const namesIn = async (holder) =>
  await holder
    .locator('button:visible, a:visible, input:visible')
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent.trim()));
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("a phone's first screen has at most nine controls, and a wide one the classic four", async (t) => {
  const { page } = await visit(t, (await serve(t)).origin, { context: sized(390, 664) });
  await stateOf(page.locator('mines-game'));
  const names = await namesIn(page);
  assert.ok(names.length <= 9, names.join());
  for (const name of [/^Classic/, /^Daily/, /^Menu$/, /^New Game$/, /^Hint$/, /^Dig$/, /^Flag$/])
    assert.ok(
      names.some((each) => name.test(each)),
      `${name}`,
    );
  await page.setViewportSize({ width: 600, height: 800 });
  for (const name of ['New Game', 'Restart', 'Select Game', 'Scores'])
    await page.getByRole('button', { name }).getByText(name).waitFor();
});

test('a win neither moves the board nor covers it, at any size with room', async (t) => {
  for (const size of [
    [320, 568],
    [390, 664],
    [844, 390],
    [820, 1180],
    [1440, 900],
  ]) {
    const { page, game } = await openMines(t, 'game="21"', { head, context: sized(...size) });
    const board = game.locator('mines-board');
    const before = await board.boundingBox();
    await reveal(game, ...SAFE);
    const result = game.getByRole('dialog');
    assert.deepEqual(await namesIn(result), ['Name', 'Save', 'New Game', 'Share', 'More']);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 0))),
    );
    assert.deepEqual(await board.boundingBox(), before, `${size}`);
    assert.ok(!overlap(before, await result.boundingBox()), `${size}`);
    const more = result.getByRole('button', { name: 'More' });
    const place = await more.boundingBox();
    await unfoldResult(game);
    assert.deepEqual(await more.boundingBox(), place, `More stays under the finger at ${size}`);
  }
});

test('a loss says how much was cleared, and Show me leads to the proof', async (t) => {
  const { game } = await openMines(t, 'layout="X.X.. ..... ....."');
  await reveal(game, [2, 2]);
  await clickSquare(game, 0, 2);
  const result = game.getByRole('dialog');
  assert.match(await result.getByRole('heading').innerText(), /^You lost\s+92% cleared$/);
  assert.deepEqual(await namesIn(result), ['New Game', 'Show me', 'More']);
  await pressButton(game, 'Show me');
  await game
    .locator('mines-bubble')
    .getByText(/^These squares are mines|^This square is a mine/)
    .waitFor();
  assert.equal(await game.locator('mines-cell.chance').count(), 0);
});

test("in Quick play the panel lists this visit's games, and gives way to a hint", async (t) => {
  const { game } = await openMines(t, 'game="21"', { head, context: sized(1440, 900) });
  await pressButton(game, 'Settings');
  await game.getByRole('checkbox', { name: 'Quick play' }).check();
  await pressButton(game, 'Close');
  const list = game.locator('mines-visit');
  assert.equal(await list.count(), 0);
  await reveal(game, ...SAFE);
  await game.evaluate((element) => element.restart());
  await reveal(game, MINES[0]);
  assert.match(await list.locator('p').innerText(), /^1 of 2 won · mean \d:\d\d\.\d\d$/);
  assert.deepEqual(await list.locator('td:last-child').allInnerTexts(), ['0%', '100%']);
  await game.evaluate((element) => element.restart());
  await reveal(game, SAFE[0]);
  await pressButton(game, 'Hint');
  await game.locator('mines-bubble').waitFor();
  assert.equal(await list.count(), 0);
});

test('at twice the font size, the counters, the tools and a loss fit a phone', async (t) => {
  const { page, game } = await openMines(t, 'game="21"', { head, context: sized(360, 640) });
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await game.locator('mines-status .cramped').waitFor();
  const assertApart = async (selector) => {
    const boxes = await Promise.all(
      (await game.locator(selector).all()).map((each) => each.boundingBox()),
    );
    assert.ok(boxes.length > 4);
    boxes.forEach((box, at) => {
      assert.ok(
        box.x >= 0 && box.x + box.width <= 360 && box.y + box.height <= 640,
        `${at} is cut off`,
      );
      assert.ok(!boxes.slice(0, at).some((other) => overlap(box, other)), `${at} overlaps`);
    });
  };
  await assertApart('mines-status .counters dl > div, button:visible, [role=grid]');
  await reveal(game, SAFE[0], MINES[0]);
  await stateOf(game);
  await assertApart('mines-status .counters dl > div, .end :is(h2, button)');
});
