import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centreOf, square, stateOf } from './support/game.js';
import { drag, longPress, PHONE, pinch, tap } from './support/input.js';
import { layoutOf, openMines, squaresOf } from './support/mines.js';

const onPhone = (t, attributes, options) =>
  openMines(t, attributes, { context: PHONE, ...options });
const tapOn = async (locator) => tap(locator.page(), await centreOf(locator));
const hold = async (game, row, column, during) =>
  longPress(game.page(), await centreOf(square(game, row, column)), async () => {
    await game.locator('.ring').waitFor();
    await during?.();
  });
const untouched = async (game) => assert.doesNotMatch((await stateOf(game)).board.join(''), /[^.]/);

test('a game is won by touch alone', async (t) => {
  const { game } = await onPhone(t, 'game="12"');
  const layout = layoutOf({ game: 12 });
  await hold(game, ...squaresOf(layout, 'X')[0]);
  for (const [row, column] of squaresOf(layout, '.')) {
    if ((await stateOf(game)).board[row][column] === '.') await tapOn(square(game, row, column));
  }
  const { status, minesLeft } = await stateOf(game);
  assert.deepEqual([status, minesLeft], ['won', 12]);
  await game.getByRole('button', { name: 'Save' }).tap();
  await game.getByRole('dialog').getByText('Time saved.').waitFor();
});

test('a long press flags once, though the browser sends contextmenu too', async (t) => {
  const { game } = await onPhone(t, 'game="12"');
  await hold(game, 4, 4, async () => {
    const menuOpens = await square(game, 4, 4).evaluate((cell) =>
      cell.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
    );
    assert.equal(menuOpens, false);
  });
  const { board, moves } = await stateOf(game);
  assert.deepEqual([board[4], moves], ['....F.....', 0]);
});

test('flag mode swaps tap and long press', async (t) => {
  const { game } = await onPhone(t, 'layout="X.. ... ..X"');
  await game.getByRole('button', { name: 'Flag' }).tap();
  await tapOn(square(game, 0, 0));
  await hold(game, 1, 1);
  assert.deepEqual((await stateOf(game)).board, ['F..', '.2.', '...']);
});

test('a finger scrolls the page past the game, and opens nothing', async (t) => {
  const { page, game } = await onPhone(t, '', { head: '<style>body { height: 300vh }</style>' });
  await drag(page, await centreOf(square(game, 8, 4)), await centreOf(square(game, 1, 4)));
  await page.waitForFunction(() => scrollY > 50);
  await untouched(game);
});

test('a large board pans and pinches, marks its cut-off edges and opens nothing', async (t) => {
  const { page, game } = await onPhone(t, 'rows="40" columns="40"');
  const side = async () => (await square(game, 0, 0).boundingBox()).width;
  assert.equal(Math.round(await side()), 24);
  await game.locator('.edges.right:not(.left)').waitFor();
  const middle = await centreOf(square(game, 8, 7));
  await drag(page, { ...middle, x: 330 }, { ...middle, x: 200 });
  await game.locator('.edges.left').waitFor();
  await pinch(page, middle, 80, 200);
  assert.ok((await side()) > 40);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  await untouched(game);
});

test('a thumb digs on a page that the phone has shrunk, for want of a viewport tag', async (t) => {
  const html =
    '<!doctype html><script src="/mines-game.js"></script><mines-game game="1" start="safe">';
  const { page, game } = await onPhone(t, '', { html });
  assert.ok((await page.evaluate(() => visualViewport.scale)) < 0.5);
  await tap(page, { ...(await centreOf(square(game, 4, 4))), radiusX: 63, radiusY: 63 });
  assert.equal((await stateOf(game)).status, 'playing');
});
