import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centreOf, clickSquare, square, stateOf } from './support/game.js';
import { openMines, reveal, squaresOf } from './support/mines.js';

const LAYOUT = 'layout="X.... ..... ..X.. ....X"';
const pressed = (game) =>
  game.locator('[pressed]').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

test('a square looks pressed, follows the pointer and opens on release', async (t) => {
  const { page, game } = await openMines(t, LAYOUT);
  await square(game, 0, 0).hover();
  await page.mouse.down();
  assert.deepEqual(await pressed(game), ['covered, row 1, column 1']);
  const { x, y } = await centreOf(square(game, 1, 1));
  await page.mouse.move(x, y);
  assert.deepEqual(await pressed(game), ['covered, row 2, column 2']);
  assert.equal((await stateOf(game)).moves, 0);
  await page.mouse.up();
  assert.equal((await stateOf(game)).board[1], '.2...');
  assert.deepEqual(await pressed(game), []);
});

test('a release off the board opens nothing and selects no text', async (t) => {
  const { page, game } = await openMines(t, LAYOUT);
  await square(game, 1, 1).hover();
  await page.mouse.down();
  await page.mouse.move(3, 3, { steps: 4 });
  await page.mouse.up();
  assert.equal((await stateOf(game)).moves, 0);
  assert.deepEqual(await pressed(game), []);
  assert.equal(await page.evaluate(() => String(getSelection())), '');
});

test('a flag lands on the press, by right button or Ctrl, and no menu opens', async (t) => {
  const { page, game } = await openMines(t, LAYOUT);
  await page.evaluate(() => {
    window.menus = [];
    addEventListener('contextmenu', (event) => window.menus.push(event.defaultPrevented));
  });
  await square(game, 0, 0).hover();
  await page.mouse.down({ button: 'right' });
  assert.equal((await stateOf(game)).board[0], 'F....');
  await page.mouse.up({ button: 'right' });
  await clickSquare(game, 0, 4, { modifiers: ['Control'] });
  await clickSquare(game, 0, 2, { button: 'right', position: { x: 0, y: 0 } });
  const { board, moves } = await stateOf(game);
  assert.deepEqual([squaresOf(board, 'F').length, moves], [3, 0]);
  assert.deepEqual(new Set(await page.evaluate(() => window.menus)), new Set([true]));
});

const CHORDS = {
  'a click on a number': [
    ['down', 'left'],
    ['up', 'left'],
  ],
  'the middle button': [
    ['down', 'middle'],
    ['up', 'middle'],
  ],
  'left then right': [
    ['down', 'left'],
    ['down', 'right'],
    ['up', 'left'],
    ['up', 'right'],
  ],
  'right then left': [
    ['down', 'right'],
    ['down', 'left'],
    ['up', 'right'],
    ['up', 'left'],
  ],
};
for (const [name, steps] of Object.entries(CHORDS)) {
  test(`${name} shows a chord, then makes it once`, async (t) => {
    const { page, game } = await openMines(t, LAYOUT);
    await reveal(game, [1, 0]);
    await clickSquare(game, 0, 0, { button: 'right' });
    await square(game, 1, 0).hover();
    for (const [index, [step, button]] of steps.entries()) {
      if (index === steps.length / 2) assert.equal((await pressed(game)).length, 4);
      await page.mouse[step]({ button });
    }
    const { board, moves, minesLeft } = await stateOf(game);
    assert.deepEqual([board[0].slice(0, 2), moves, minesLeft], ['F1', 2, 2]);
  });
}

test('no click is dropped or doubled in a fast run', async (t) => {
  const { page, game } = await openMines(t, `layout="${'X'.repeat(21)} ${'.'.repeat(21)}"`);
  const points = [];
  for (let column = 0; column < 20; column++) points.push(await centreOf(square(game, 1, column)));
  for (const { x, y } of points) {
    await page.mouse.click(x, y);
    await page.mouse.click(x, y - 40, { button: 'right' });
  }
  const { moves, minesLeft } = await stateOf(game);
  assert.deepEqual([moves, minesLeft], [20, 1]);
});

test('a click from assistive technology, with no press, opens a square', async (t) => {
  const { game } = await openMines(t, LAYOUT);
  await square(game, 1, 1).evaluate((cell) => cell.click());
  assert.equal((await stateOf(game)).board[1], '.2...');
});
