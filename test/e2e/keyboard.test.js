import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickSquare, pressButton, stateOf } from './support/game.js';
import {
  focused,
  layoutOf,
  openMines,
  pickBoard,
  reveal,
  spoken,
  squaresOf,
} from './support/mines.js';
import { eventually } from './support/tabs.js';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabToBoard(page) {
  for (let stops = 0; stops < 20 && !/row \d/.test(await focused(page)); stops++)
    await press(page, 'Tab');
}

test('a game is won by keyboard alone, and the next is one key away', async (t) => {
  const { page, game } = await openMines(t, 'game="21"');
  await tabToBoard(page);
  let [row, column] = [0, 0];
  for (const [toRow, toColumn] of squaresOf(layoutOf({ game: 21 }), '.')) {
    if ((await stateOf(game)).board[toRow][toColumn] !== '.') continue;
    for (; row < toRow; row++, column = 0) await press(page, 'ArrowDown', 'Home');
    for (; column < toColumn; column++) await press(page, 'ArrowRight');
    await press(page, column % 2 ? 'Enter' : 'Space');
  }
  assert.match(await spoken(game), /^You won! \d:\d\d.\d\d$/);
  await page.keyboard.type('Nan\n');
  await eventually(() => spoken(game), 'Time saved.');
  await press(page, 'n');
  assert.equal((await stateOf(game)).game, 22);
  assert.match(await focused(page), /^covered/);
});

test('the board is one tab stop, and follows the grid pattern', async (t) => {
  const { page } = await openMines(t);
  await tabToBoard(page);
  const steps = {
    End: [1, 10],
    PageDown: [6, 10],
    ArrowLeft: [6, 9],
    'Control+End': [10, 10],
    ArrowDown: [10, 10],
    PageUp: [5, 10],
    Home: [5, 1],
    'Control+Home': [1, 1],
    ArrowRight: [1, 2],
  };
  for (const [key, [row, column]] of Object.entries(steps)) {
    await press(page, key);
    assert.equal(await focused(page), `covered, row ${row}, column ${column}`, key);
  }
  await press(page, 'Tab');
  assert.equal(await focused(page), 'New Game');
  await press(page, 'Shift+Tab');
  assert.equal(await focused(page), 'covered, row 1, column 2');
  await press(page, 'Shift+Tab');
  assert.equal(await focused(page), 'Classic, Choose your game');
});

test('the live region tells what each move did', async (t) => {
  const { page, game } = await openMines(t, 'layout="X.... ..... X.... ...X." lives="2"');
  await tabToBoard(page);
  const after = async (...keys) => {
    await press(page, ...keys);
    return spoken(game);
  };
  assert.equal(await after('F'), 'flagged');
  assert.equal(await after('f'), 'covered');
  assert.equal(await after('Enter'), 'mine hit, 1 life left');
  assert.equal(await after('ArrowRight', 'Enter'), '1 square opened: 1');
  assert.equal(await after('End', 'Enter'), '11 squares opened');
  assert.equal(
    await after('Shift+A'),
    'empty, row 1, column 4; empty, row 2, column 4; empty, row 2, column 5',
  );
  await press(page, 'j');
  assert.equal(await focused(page), '2, row 2, column 2');
  assert.equal(await game.locator('[aria-live]').count(), 1);
});

test('keys act only while the board has the focus', async (t) => {
  const { page, game } = await openMines(t, 'game="5" start="safe"');
  const afterKeys = async () => {
    await press(page, 'n', 'f', 'ArrowDown', 'Enter', 'h');
    const { game: number, assisted, minesLeft } = await stateOf(game);
    return [number, assisted, minesLeft];
  };
  assert.deepEqual(await afterKeys(), [5, false, 13]);
  await tabToBoard(page);
  assert.deepEqual(await afterKeys(), [6, true, 12]);
});

test('Tab stays in each dialog, and Escape gives the focus back', async (t) => {
  const body = '<input id="behind"><mines-game></mines-game><input id="behind">';
  const { page, game } = await openMines(t, '', { body });
  for (const name of ['Select Game', 'Scores', 'Settings', 'Help', 'Classic, Choose your game']) {
    const opener = ['Settings', 'Help'].includes(name) ? 'Menu' : name;
    if (opener !== name) await pressButton(game, opener);
    await game.getByRole('button', { name }).focus();
    await press(page, 'Enter');
    await game.getByRole('dialog').waitFor();
    for (const key of [...Array(14).fill('Tab'), ...Array(14).fill('Shift+Tab')]) {
      await press(page, key);
      assert.doesNotMatch(await focused(page), /behind|body/, name);
    }
    await press(page, 'Escape');
    await game.getByRole('dialog').waitFor({ state: 'hidden' });
    assert.equal(await focused(page), opener);
  }
});

test('a dialog from the folded menu gives the focus back to the menu', async (t) => {
  const { page, game } = await openMines(t, '', {
    context: { viewport: { width: 360, height: 700 } },
  });
  await pressButton(game, 'Help');
  await game.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  assert.equal(await focused(page), 'Menu');
});

test("the page's shortcuts do not fire while a name is typed", async (t) => {
  const { page, game } = await openMines(t, 'layout="X.. ... ..."');
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['keydown', 'keypress', 'keyup']) {
      document.addEventListener(type, ({ key }) => window.heard.push(key));
    }
  });
  await clickSquare(game, 2, 2);
  await page.keyboard.type('n/h p');
  assert.equal(await game.getByRole('textbox').inputValue(), 'n/h p');
  assert.deepEqual(await page.evaluate(() => window.heard), []);
});

test('an ending does not take the focus from the page', async (t) => {
  const body = '<input id="search"><mines-game layout="X.. ... ..."></mines-game>';
  const { page, game } = await openMines(t, '', { body });
  await page.focus('#search');
  await reveal(game, [2, 2]);
  await game.getByRole('dialog').waitFor();
  assert.equal(await focused(page), 'search');
});

test('Custom, picked for the first time, begins with the size in play', async (t) => {
  const { game } = await openMines(t);
  await pickBoard(game, 'Custom');
  const { level, rows } = await stateOf(game);
  assert.deepEqual([level, rows], ['custom', 10]);
});
