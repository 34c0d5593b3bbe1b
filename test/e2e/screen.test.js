import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centreOf, clickSquare, pressButton, square, stateOf } from './support/game.js';
import { longPress, PHONE, tap } from './support/input.js';
import {
  focused,
  layoutOf,
  openMines,
  pickBoard,
  pickerButton,
  readings,
  reveal,
  spoken,
  squaresOf,
} from './support/mines.js';
import { openHost, visit } from './support/page.js';
import { serve } from './support/server.js';
import { eventually, recordsOf } from './support/tabs.js';

const SMALL = 'layout="X.. ... ..."';
const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });
const named = (holder, name) => holder.getByRole('button', { name, exact: true });

async function openPage(t, context) {
  const { page } = await visit(t, (await serve(t)).origin, { context });
  return { page, game: page.locator('mines-game') };
}

/** The middle of each square, if the whole board is in the window with nothing over it. */
function squaresInSight(game) {
  return game.locator('mines-cell').evaluateAll((cells) => {
    const points = cells.map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, width };
    });
    const isSeen = ({ x, y }, at) =>
      cells[at].contains(cells[at].getRootNode().elementFromPoint(x, y));
    return points.every(isSeen) && points;
  });
}

async function changeSettings(game, change) {
  await pressButton(game, 'Settings');
  await change(game.getByRole('dialog', { name: 'Settings' }));
  await pressButton(game, 'Close');
}

test('Expert is won by touch on a 360 × 740 phone with no panning, turned once on the way', async (t) => {
  const { page, game } = await openPage(t, phone(360, 740));
  await pickerButton(game).tap();
  await game.getByRole('radio', { name: 'Expert' }).tap();
  await named(game, 'Play').tap();
  await game.evaluate((element) => element.selectGame(7));
  await stateOf(game);
  let points = await squaresInSight(game);
  assert.equal(points[0].width, 22);
  const safe = squaresOf(layoutOf({ level: 'expert', game: 7 }, [0, 0]), '.');
  // It taps the first covered square of a part, and opens the others by the method.
  const open = async (part) => {
    const before = await stateOf(game);
    const [row, column] = part.find(([row, column]) => before.board[row][column] === '.');
    const { x, y } = points[row * 30 + column];
    await tap(page, { x, y });
    assert.match((await stateOf(game)).board[row][column], /\d/);
    await reveal(game, ...part);
  };
  const turn = async (viewport, side) => {
    const { board } = await stateOf(game);
    await page.setViewportSize(viewport);
    await eventually(async () => (points = await squaresInSight(game))[0]?.width, side);
    assert.deepEqual((await stateOf(game)).board, board);
  };
  for (let from = 0; from < safe.length; from += 50) {
    if (from === 150) await turn({ width: 844, height: 340 }, 20);
    if (from === 250) await turn({ width: 360, height: 740 }, 22);
    await open(safe.slice(from, from + 50));
  }
  assert.deepEqual([(await stateOf(game)).status, await page.evaluate(() => scrollY)], ['won', 0]);
});

test('on a turned board, keys and spoken places follow the screen, and the interface does not', async (t) => {
  const { page, game } = await openMines(t, 'level="expert" game="1"', {
    context: phone(360, 740),
  });
  assert.ok(await squaresInSight(game));
  await game.evaluate((element) => element.focus());
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'f']) await page.keyboard.press(key);
  assert.equal(await focused(page), 'flagged, row 3, column 2');
  assert.deepEqual(squaresOf((await stateOf(game)).board, 'F'), [[14, 2]]);
  await reveal(game, [8, 15]);
  for (const key of 'hh') await page.keyboard.press(key);
  await stateOf(game);
  assert.ok((await focused(page)).includes((await spoken(game)).split(':')[0]));
});

test('the square under a finger is shown above it until the release', async (t) => {
  const { page, game } = await openMines(t, 'game="1234"', { context: PHONE });
  await reveal(game, [0, 0]);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  const point = await centreOf(square(game, 3, 2));
  await longPress(page, point, async () => {
    const middle = game.locator('.loupe > :nth-child(5)');
    const { y, height } = await middle.boundingBox();
    assert.deepEqual(
      [await middle.innerText(), y + height < point.y - 30],
      [(await stateOf(game)).board[3][2], true],
    );
  });
  await game.locator('.loupe').waitFor({ state: 'hidden' });
});

for (const [level, width] of [
  ['classic', 360],
  ['classic', 1280],
  ['expert', 1280],
  ['intermediate', 768],
]) {
  test(`${level} at ${width} px has its bars centred on the board, and no narrower`, async (t) => {
    const { game } = await openMines(t, `level="${level}"`, {
      context: { viewport: { width, height: 900 } },
    });
    const board = await game.locator('[role=grid]').boundingBox();
    for (const selector of ['mines-toolbar', 'mines-notice', 'mines-tool-row']) {
      const bar = await game.locator(selector).boundingBox();
      assert.ok(Math.abs(bar.x + bar.width / 2 - board.x - board.width / 2) <= 1, selector);
      assert.ok(bar.width >= board.width, selector);
    }
    const names = await game.locator('mines-tool-row button').allInnerTexts();
    const others = width < 600 ? [] : ['Restart', 'Select Game', 'Scores'];
    assert.deepEqual(names, ['New Game', ...others, 'Dig', 'Flag', 'Hint']);
    assert.ok('Mines' in (await readings(game.locator('mines-status'))));
  });
}

for (const [width, height] of [
  [360, 740],
  [768, 1024],
  [1280, 720],
  [844, 340],
]) {
  test(`the end dialog keeps off the Classic board at ${width} × ${height}`, async (t) => {
    const { game } = await openPage(t, { viewport: { width, height }, reducedMotion: 'reduce' });
    await game.evaluate((element) => element.selectGame(1));
    await reveal(game, ...squaresOf(layoutOf({ game: 1 }), '.'));
    await game.getByRole('dialog', { name: 'You won!' }).waitFor();
    await eventually(async () => !!(await squaresInSight(game)), true);
    await named(game.getByRole('dialog'), 'New Game').click();
  });
}

test('a box of 260 × 160 is playable', async (t) => {
  const body =
    '<mines-game level="intermediate" game="1234" style="width: 260px; height: 160px"></mines-game>';
  const { game } = await openMines(t, '', { body });
  await clickSquare(game, 0, 0);
  await pressButton(game, 'Flag');
  await clickSquare(game, 15, 15);
  await game.locator('.edges.top.left').waitFor();
  assert.equal((await stateOf(game)).board[15][15], 'F');
  await pressButton(game, 'Help');
  assert.equal((await game.boundingBox()).height, 160);
});

test('a win flags the mines on screen alone, and only a better time is an event', async (t) => {
  const { page, game } = await openMines(t, 'layout="X.. ... ..."');
  await page.clock.install();
  for (const [layout, waitMs, isBest] of [
    ['X.. ... ...', 3000, 0],
    ['..X ... ...', 4000, 0],
    ['... ... X..', 1000, 1],
  ]) {
    await game.evaluate(
      (element, rows) => Object.assign(element, { layout: rows }).reveal(1, 1),
      layout,
    );
    await page.clock.runFor(waitMs);
    await reveal(game, ...squaresOf(layout.split(' '), '.'));
    await stateOf(game);
    assert.equal(await game.locator('.record').count(), isBest);
  }
  const { board, minesLeft } = await stateOf(game);
  assert.deepEqual(
    [board[2], minesLeft, await game.locator('mines-cell.flag').count()],
    ['.10', 1, 1],
  );
});

test('after a loss, what was not opened stays water; after one at the first click, a safe start is one press', async (t) => {
  const { page, game } = await openMines(t, 'game="42"');
  const [mine] = squaresOf(layoutOf({ game: 42 }), 'X');
  await clickSquare(game, ...mine);
  await stateOf(game);
  const ink = await square(game, 9, 9).evaluate((cell) => getComputedStyle(cell).color);
  assert.equal(ink, 'rgb(255, 255, 255)');
  await pressButton(game, 'Use a safe start');
  await page.goto(new URL('/', page.url()).href);
  assert.equal((await stateOf(game)).start, 'safe');
});

test('hide takes away the level picker, the face and the offer of a safe start', async (t) => {
  const { game } = await openMines(t, 'game="42" theme="classic"');
  await reveal(game, squaresOf(layoutOf({ game: 42 }), 'X')[0]);
  const count = () =>
    game.getByRole('button', { name: /^(Face|Use a safe)|Choose your game$/ }).count();
  assert.equal(await count(), 3);
  await game.evaluate((element) => (element.hide = 'settings new'));
  assert.equal(await count(), 0);
});

test('preferences hold across visits, and change neither the board nor its table', async (t) => {
  const { page, game } = await openMines(t, 'layout="X... .... ...X"');
  await reveal(game, [1, 1]);
  await changeSettings(game, async (dialog) => {
    await dialog.getByLabel('Question marks').check();
    await dialog.getByLabel('Pressing a number digs around it').uncheck();
  });
  for (const at of [
    [0, 0],
    [2, 0],
    [2, 0],
  ])
    await clickSquare(game, ...at, { button: 'right' });
  await pressButton(game, 'Flag');
  await pressButton(game, 'Zoom in');
  await page.reload();

  await clickSquare(game, 1, 1);
  assert.deepEqual((await stateOf(game)).board, ['F...', '.1..', '....']);
  assert.match(await square(game, 2, 0).getAttribute('aria-label'), /^question mark/);
  assert.equal((await square(game, 0, 0).boundingBox()).width, 60);
  assert.equal(await named(game, 'Flag').getAttribute('aria-pressed'), 'true');
  await clickSquare(game, 1, 1, { button: 'middle' });
  assert.deepEqual(
    (await recordsOf(game)).scores.map(({ table, assisted }) => [table, assisted]),
    [['layout/3/4/2/fixed/0', false]],
  );
});

test('a long press takes as long as the player has chosen', async (t) => {
  const { page, game } = await openMines(t, SMALL, { context: PHONE });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  for (const [name, column, symbol] of [
    ['Quick', 0, 'F'],
    ['Slow', 1, '1'],
  ]) {
    await changeSettings(game, (dialog) => dialog.getByRole('radio', { name }).check());
    await longPress(page, await centreOf(square(game, 0, column)), () =>
      page.clock.runFor(name === 'Quick' ? 250 : 500),
    );
    assert.equal((await stateOf(game)).board[0][column], symbol);
  }
});

test('the custom size last used is one of the levels', async (t) => {
  const { page, game } = await openMines(t);
  await pickBoard(game, 'Custom', { Rows: 7 });
  for (const [name, rows] of [
    ['Expert', 16],
    ['Custom', 7],
  ]) {
    await page.reload();
    await pickBoard(game, name);
    assert.equal((await stateOf(game)).rows, rows);
  }
});

test("the classic theme's face follows the game, and starts a new one", async (t) => {
  const { page, game } = await openMines(t, `${SMALL} theme="classic" game="5"`);
  const mood = () => game.locator('mines-face').getAttribute('mood');
  await square(game, 0, 0).hover();
  const moods = [await mood()];
  for (const action of ['down', 'up']) {
    await page.mouse[action]();
    moods.push(await mood());
  }
  await game.locator('mines-face').click();
  assert.deepEqual([...moods, (await stateOf(game)).game], ['calm', 'tense', 'lost', 6]);
});

test('Mahjongg has Settings for its theme and sound', async (t) => {
  const { page } = await openHost(t, {
    body: '<mahjongg-game></mahjongg-game>',
    scripts: ['mahjongg-game.js'],
  });
  const game = page.locator('mahjongg-game');
  await changeSettings(game, async (dialog) => {
    await dialog.getByRole('radio', { name: 'Dark' }).check();
    await dialog.getByLabel('Sound').check();
  });
  await page.reload();
  await game.locator('.frame.dark').waitFor();
  await named(game, 'Menu').click();
  assert.equal(await named(game, 'Sound').getAttribute('aria-pressed'), 'true');
});

test('the standalone page takes its keys with no click, and has a home screen icon', async (t) => {
  const { page, game } = await openPage(t);
  const { game: number } = await stateOf(game);
  for (const key of ['n', 'ArrowRight', 'f']) await page.keyboard.press(key);
  await page.getByRole('link', { name: 'Minesweeper' }).focus();
  await page.keyboard.press('ArrowDown');
  assert.equal(await focused(page), 'covered, row 2, column 2');
  const state = await stateOf(game);
  assert.deepEqual([state.game, state.board[0][1]], [(number % 5000) + 1, 'F']);
  const icon = await page
    .locator('[rel=apple-touch-icon]')
    .evaluate(({ href }) => fetch(href).then(({ ok }) => ok));
  assert.equal(icon, true);
});

test('sound comes back after an interruption', async (t) => {
  const init = () => {
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'interrupted' });
    AudioContext.prototype.resume = async () => (window.resumed = true);
  };
  const { page, game } = await openMines(t, SMALL, { init });
  await pressButton(game, 'Sound');
  assert.equal(await page.evaluate(() => window.resumed), true);
});

test('a browser that is too old is told so', async (t) => {
  const init = () => delete Element.prototype.checkVisibility;
  const { origin } = await serve(t);
  const { page } = await visit(t, `${origin}/#v1.2.2`, { init });
  assert.match(await page.locator('mines-game p').textContent(), /too old/);
});
