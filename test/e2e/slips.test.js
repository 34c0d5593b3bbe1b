import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centreOf, clickSquare, pressButton, square, stateOf } from './support/game.js';
import { PHONE, pressAccessKey, tap } from './support/input.js';
import { openMahjongg } from './support/mahjongg.js';
import {
  clearAll,
  notice,
  openMines,
  pickBoard,
  readScores,
  reveal,
  saveTime,
  scoreRows,
} from './support/mines.js';
import { visit } from './support/page.js';
import { serve } from './support/server.js';
import { eventually, recordsOf, resultsOf, takePairs } from './support/tabs.js';

const SMALL = 'layout="X.. ... ..."';
const named = (holder, name) => holder.getByRole('button', { name, exact: true });
const undoOffer = (game) => named(game.locator('.notice'), 'Undo');
const movesOf = async (game) => (await stateOf(game)).moves;

async function pressWith(pointerType, page, { x, y }, count) {
  const session = await page.context().newCDPSession(page);
  for (let clickCount = 1; clickCount <= count; clickCount++) {
    if (pointerType === 'touch') await tap(page, { x: x + 3 * clickCount, y });
    for (const type of pointerType === 'touch' ? [] : ['mousePressed', 'mouseReleased']) {
      const buttons = +(type === 'mousePressed');
      const press = { type, x, y, button: 'left', buttons, clickCount, pointerType };
      await session.send('Input.dispatchMouseEvent', press);
    }
  }
}

for (const pointer of ['mouse', 'touch', 'pen']) {
  test(`a double press by ${pointer} on the board closes the menu, and opens nothing`, async (t) => {
    const { page, game } = await openMines(t, 'game="1234"', { context: PHONE });
    await reveal(game, [0, 0]);
    await pressButton(game, 'Menu');
    const point = await centreOf(square(game, 9, 0));
    await pressWith(pointer, page, point, 2);
    assert.deepEqual(
      [await named(game, 'Menu').getAttribute('aria-expanded'), await movesOf(game)],
      ['false', 1],
    );
    await page.evaluate(() => document.body.dispatchEvent(new MouseEvent('click', { detail: 1 })));
    await pressWith(pointer, page, point, 1);
    assert.equal(await movesOf(game), 2, 'the same press digs with the menu closed');
  });

  test(`a double press by ${pointer} on a button that closes something opens nothing`, async (t) => {
    const context = { ...PHONE, viewport: { width: 500, height: 700 } };
    const { page, game } = await openMines(t, 'rows="20" columns="16" mines="150" game="9"', {
      context,
    });
    await reveal(game, [0, 0]);
    const CLOSERS = [
      ['Pause', 'Resume', 1],
      ['Select Game', 'Cancel', 1],
      ['Settings', 'Close', 1],
      ['Scores', 'Close', 1],
      ['Select Game', 'Play', 0],
    ];
    for (const [opener, closer, moves] of CLOSERS) {
      await pressButton(game, opener);
      if (closer === 'Play') await page.keyboard.type('10');
      const point = await centreOf(named(game, closer));
      await pressWith(pointer, page, point, 2);
      const state = await stateOf(game);
      assert.deepEqual([state.moves, state.status === 'paused'], [moves, false], closer);
    }
  });
}

test('a double click on a paused board, or on Close in Files, opens nothing', async (t) => {
  const { page } = await visit(t, (await serve(t)).origin);
  const game = page.locator('mines-game');
  await game.evaluate((element) => Object.assign(element, { rows: 20, columns: 20, mines: 200 }));
  await reveal(game, [0, 0]);
  await pressButton(game, 'Pause');
  await pressWith('mouse', page, await centreOf(square(game, 15, 2)), 2);
  await named(page, 'Files').click();
  await named(page, 'Close').dblclick();
  const { status, moves } = await stateOf(game);
  assert.deepEqual([status, moves], ['playing', 1]);
});

test('a tap that closes the menu selects no tile', async (t) => {
  const { page, game } = await openMahjongg(t, 'game="7"', { context: PHONE });
  await pressButton(game, 'Menu');
  await tap(page, await centreOf(game.locator('mahjongg-tile').nth(72)));
  assert.equal((await stateOf(game)).selected, null);
  await game.locator('mahjongg-tile').first().tap();
  assert.deepEqual((await stateOf(game)).selected, { row: 0, column: 0 });
});

const AFTER_A_WIN = {
  F2: (game) => game.page().keyboard.press('F2'),
  Replay: (game) => pressButton(game, 'Replay'),
};
for (const [name, leave] of Object.entries(AFTER_A_WIN)) {
  test(`a win is in Scores after ${name} with no Save`, async (t) => {
    const { game } = await openMines(t, SMALL);
    await clickSquare(game, 2, 2);
    await leave(game);
    await readScores(game);
    await game.getByRole('combobox').selectOption('layout/3/3/1/fixed/0');
    await eventually(async () => (await scoreRows(game)).length, 1);
  });
}

test('a win is kept though the page reloads in the same instant, and so is its name', async (t) => {
  const { page, game } = await openMines(t, SMALL);
  await Promise.all([
    page.waitForEvent('load'),
    game.evaluate((element) => {
      element.reveal(2, 2);
      location.reload();
    }),
  ]);
  await reveal(game, [2, 2]);
  await saveTime(game, 'Ada');
  await page.reload();
  assert.deepEqual(
    (await recordsOf(game)).scores.map(({ name }) => name),
    ['', 'Ada'],
  );
});

test('the dialog discards a time but not the win, and Undo brings it back', async (t) => {
  const { game } = await openMines(t, SMALL);
  await reveal(game, [2, 2]);
  await pressButton(game, 'Discard');
  assert.deepEqual([(await recordsOf(game)).scores, await resultsOf(game)], [[], ['won']]);
  await pressButton(game, 'Undo');
  await game.getByRole('textbox', { name: 'Name' }).waitFor();
  assert.equal((await recordsOf(game)).scores.length, 1);
});

test('a name is typed by an input method, whose Escape and Enter are its own', async (t) => {
  const { page, game } = await openMines(t, SMALL);
  await clickSquare(game, 2, 2);
  const session = await page.context().newCDPSession(page);
  const spelt = 'zhangweizhangweizhangwei';
  await session.send('Input.imeSetComposition', {
    text: spelt,
    selectionStart: 24,
    selectionEnd: 24,
  });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Escape' });
  assert.equal(await game.getByRole('textbox').inputValue(), spelt);
  await session.send('Input.insertText', { text: '𠮷'.repeat(21) });
  await page.keyboard.press('Enter');
  assert.equal((await recordsOf(game)).scores[0].name, '𠮷'.repeat(20));
});

const SLIPS = {
  'a double click on New Game': (game) => named(game, 'New Game').dblclick(),
  'another level': (game) => pickBoard(game, 'Expert'),
};
for (const [name, slip] of Object.entries(SLIPS)) {
  test(`Undo takes back ${name}, with the clock, and nothing is counted`, async (t) => {
    const { page, game } = await openMines(t, 'game="1234"');
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await page.reload();
    await clickSquare(game, 0, 0);
    await page.clock.runFor(4000);
    const before = await stateOf(game);
    await slip(game);
    await page.clock.runFor(4000);
    assert.equal(await movesOf(game), 0);
    await undoOffer(game).click();
    assert.deepEqual([await stateOf(game), await resultsOf(game)], [before, []]);
    assert.deepEqual([before.elapsedMs, await undoOffer(game).count()], [4000, 0]);
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /expert/);
  });
}

test('the offer goes at a hint, and only then is the game counted', async (t) => {
  const { game } = await openMines(t, 'level="expert" game="1"');
  await reveal(game, [4, 4]);
  await pressButton(game, 'New Game');
  await clickSquare(game, 0, 0, { button: 'right' });
  assert.deepEqual([await undoOffer(game).count(), await resultsOf(game)], [1, []]);
  await pressButton(game, 'Hint');
  assert.deepEqual([await resultsOf(game), await undoOffer(game).count()], [['left'], 0]);
});

test("Mahjongg's offer is in the notice, is not undo(), and leaves the game unassisted", async (t) => {
  const { game } = await openMahjongg(t, 'game="7"');
  await takePairs(game, 7, 0, 2);
  await pressButton(game, 'Restart');
  await game.evaluate((element) => element.undo());
  assert.equal((await stateOf(game)).tilesLeft, 84);
  await undoOffer(game).click();
  const { tilesLeft, assisted } = await stateOf(game);
  assert.deepEqual([tilesLeft, assisted, await resultsOf(game)], [80, false, []]);
});

test('a double click deletes one time, and Undo brings back a time or all records', async (t) => {
  const { page, game } = await openMines(t, SMALL);
  for (let win = 0; win < 3; win++) {
    await game.evaluate((element) => (element.restart(), element.reveal(2, 2)));
  }
  const before = await recordsOf(game);
  await readScores(game);
  const count = async () => (await recordsOf(game)).scores.length;
  await game.getByRole('button', { name: 'Delete' }).first().dblclick({ delay: 60 });
  assert.equal(await count(), 2);
  await pressButton(game, 'Undo');
  assert.equal(await count(), 3);
  await clearAll(game);
  assert.equal(await count(), 0);
  await page.keyboard.press('Escape');
  await pressButton(game, 'Undo');
  assert.deepEqual(await recordsOf(game), before);
});

test('pasted text does nothing, unless it is meant as a board', async (t) => {
  const { page } = await visit(t, (await serve(t)).origin);
  const paste = (text) =>
    page.evaluate(async (content) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', content);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      await new Promise(requestAnimationFrame);
      return document.querySelector('dialog').open;
    }, text);
  for (const text of ['hello', 'v2 is out', 'https://example.com/#v1', '12\n34', 'xoxo', ' ']) {
    assert.equal(await paste(text), false, text);
  }
  assert.equal(await paste('X...\n...\n....'), true);
});

test('in a replay, the controls of the hidden game are off, and Files saves what is shown', async (t) => {
  const { page } = await visit(t, (await serve(t)).origin);
  const game = page.locator('mines-game');
  await game.evaluate((element) => (element.layout = 'X.. ... ...'));
  await reveal(game, [2, 2]);
  await game.evaluate((element) => (element.layout = 'X... .... ...X'));
  await reveal(game, [1, 1]);
  await readScores(game);
  await game.getByRole('combobox').selectOption('layout/3/3/1/fixed/0');
  await game.getByRole('button', { name: /^Replay / }).click();
  const before = await stateOf(game);
  for (const name of ['Restart', 'Chances', 'Pause', 'Share']) {
    const button = game.locator(`mines-toolbar [aria-label="${name}"]`);
    if (!(await button.isVisible())) await pressButton(game, 'Menu');
    await button.click({ force: true });
  }
  await page.keyboard.press('h');
  await pressAccessKey(page, 'c');
  await named(page, 'Files').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    named(page, 'Text grid').click(),
  ]);
  assert.equal((await (await file.createReadStream()).toArray()).join(''), 'X..\n...\n...\n');
  await named(page.locator('body > dialog'), 'Close').click();
  assert.deepEqual(await stateOf(game), before);
  assert.match(await notice(game), /^Step/);
});

for (const start of ['fixed', 'safe']) {
  test(`help before the first move of a ${start} start tells nothing, and does not assist`, async (t) => {
    const { game } = await openMines(t, `game="1234" start="${start}"`);
    for (const name of ['Hint', 'Hint', 'Chances']) await pressButton(game, name);
    assert.equal((await stateOf(game)).assisted, false);
    await reveal(game, [0, 0]);
    assert.equal((await stateOf(game)).assisted, true, 'the chances are still on');
  });
}
