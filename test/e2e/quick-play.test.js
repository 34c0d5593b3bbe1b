import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations } from './support/axe.js';
import {
  centreOf,
  clickSquare,
  pressButton,
  square,
  stateOf,
  unfoldResult,
} from './support/game.js';
import { PHONE, stampedInput } from './support/input.js';
import {
  focused,
  layoutOf,
  notice,
  openMines,
  readings,
  readScores,
  reveal,
  saveTime,
  scoreRows,
  spoken,
  squaresOf,
} from './support/mines.js';
import { openHost } from './support/page.js';
import { eventually } from './support/tabs.js';

const LAYOUT = layoutOf({ game: 21 });
const [MINE] = squaresOf(LAYOUT, 'X');
const SAFE = squaresOf(LAYOUT, '.');
const SPACE = { key: ' ', code: 'Space' };
/** Long after anything that a test has done. */
const later = () => Date.now() + 60_000;

const quickPlaySwitch = (game) => game.getByRole('checkbox', { name: 'Quick play' });
const line = (game) => game.locator('mines-result-line');
const dialogs = (game) => game.getByRole('dialog').count();
const placeOf = (game, at) => centreOf(square(game, ...at));

async function turnOn(game) {
  await pressButton(game, 'Settings');
  await quickPlaySwitch(game).check();
  await game.getByRole('button', { name: 'Close' }).press('Enter');
}

async function openQuick(t, attributes = 'game="21"', options = {}) {
  const host = await openMines(t, attributes, options);
  await turnOn(host.game);
  return host;
}

async function progress(game) {
  const state = await stateOf(game);
  return `${state.game} ${state.status}`;
}

async function symbolAt(game, [row, column]) {
  return (await stateOf(game)).board[row][column];
}

async function pressOver(page, game, at, key) {
  await square(game, ...at).hover();
  await page.keyboard.press(key);
}

test('it is off at first: D does nothing, and a dialog ends the game', async (t) => {
  const { page, game } = await openMines(t, 'game="21"');
  await game.evaluate((element) => element.focus());
  await pressOver(page, game, MINE, 'd');
  assert.equal(await progress(game), '21 ready');
  await clickSquare(game, ...MINE);
  await game.getByRole('dialog', { name: 'You lost' }).waitFor();
  await stampedInput(page, later()).click(await placeOf(game, MINE));
  assert.equal(await progress(game), '21 lost');
});

test('a loss is a line of figures, is heard, and Space goes on at once', async (t) => {
  const { page, game } = await openQuick(t);
  await reveal(game, SAFE[0]);
  await clickSquare(game, ...MINE);
  assert.equal(await progress(game), '21 lost');
  assert.equal(await dialogs(game), 0);
  assert.match((await readings(line(game)))['3BV'], /^1\s*\/\s*\d+$/);
  assert.match(await spoken(game), /^You lost/);
  await line(game)
    .getByText(/needless guess|forced guess|provable mine/)
    .waitFor();
  assert.match(await focused(page), /^exploded mine/);
  assert.deepEqual(await axeViolations(page, 'mines-game'), []);
  await page.keyboard.press('Space');
  assert.equal(await progress(game), '22 ready');
  assert.equal(await line(game).count(), 0);
});

test('a win is kept, and is named in Scores after the next game has begun', async (t) => {
  const { page, game } = await openQuick(t);
  await game.evaluate((element) => element.focus());
  await reveal(game, ...SAFE);
  await line(game).getByText('You won!').waitFor();
  await page.keyboard.press('n');
  assert.equal(await progress(game), '22 ready');
  assert.equal((await readScores(game)).length, 1);
  await game.getByRole('button', { name: /Name the time/ }).click();
  await page.keyboard.type('Fred d\n');
  await eventually(async () => /Fred d/.test((await scoreRows(game))[0]), true);
  await page.reload();
  assert.match((await readScores(game))[0], /Fred d/);
});

test('Result opens the whole dialog, where D and F are letters', async (t) => {
  const { page, game } = await openQuick(t);
  await reveal(game, ...SAFE);
  await pressButton(game, 'Result');
  await game.getByRole('dialog', { name: 'You won!' }).waitFor();
  await square(game, 0, 0).hover();
  await page.keyboard.type('d f');
  assert.equal(await game.getByRole('textbox', { name: 'Name' }).inputValue(), 'd f');
  await saveTime(game, 'Ann');
  await eventually(() => spoken(game), 'Time saved.');
  await page.keyboard.press('Escape');
  assert.equal(await dialogs(game), 0);
  assert.equal(await line(game).count(), 1);
});

test('clicks that run on start nothing; a later double click starts one game and digs nothing', async (t) => {
  const { page, game } = await openQuick(t);
  const [point, start] = [await placeOf(game, MINE), Date.now()];
  for (let count = 0; count < 9; count++)
    await stampedInput(page, start + 150 * count).click(point);
  assert.equal(await progress(game), '21 lost');
  const now = Date.now() + 5000;
  for (const wait of [0, 150]) await stampedInput(page, now + wait).click(point);
  assert.equal(await progress(game), '22 ready');
  await stampedInput(page, later()).click(point);
  assert.notEqual(await progress(game), '22 ready');
});

test('a button that was down at the end starts nothing, however late it comes up', async (t) => {
  const { page, game } = await openQuick(t);
  const point = await placeOf(game, SAFE[0]);
  await stampedInput(page, later()).mouse('mousePressed', point);
  await reveal(game, MINE);
  const { mouse } = stampedInput(page, later() + 5000);
  await mouse('mousePressed', point, 'right', 3);
  await mouse('mouseReleased', point, 'left', 2);
  await mouse('mouseReleased', point, 'right', 0);
  assert.equal(await progress(game), '21 lost');
});

test('a Space that is doubled or held neither starts a game nor digs in the next', async (t) => {
  const { page, game } = await openQuick(t);
  await square(game, ...MINE).click({ button: 'middle' });
  const [start, end] = [Date.now(), later()];
  for (const wait of [0, 150]) await stampedInput(page, start + wait).key(SPACE);
  await stampedInput(page, end).key({ ...SPACE, autoRepeat: true });
  assert.equal(await progress(game), '21 lost');
  for (const wait of [10, 160]) await stampedInput(page, end + wait).key(SPACE);
  assert.equal(await progress(game), '22 ready');
});

test('a tap starts the next game, but a second thumb or a drag does not', async (t) => {
  const { page, game } = await openQuick(t, 'game="21"', { context: PHONE });
  const [one, other] = [await placeOf(game, [8, 2]), await placeOf(game, [8, 7])];
  const touches = (time, ...steps) =>
    Promise.all(steps.map((step) => stampedInput(page, time).finger(...step)));
  await reveal(game, MINE);
  await touches(later(), ['down', 0, one], ['down', 1, other], ['up', 0, one], ['up', 1, other]);
  await touches(later() + 1000, ['down', 0, one], ['move', 0, other], ['up', 0, other]);
  assert.equal(await progress(game), '21 lost');
  await touches(later() + 2000, ['down', 0, one], ['up', 0, one]);
  assert.equal(await progress(game), '22 ready');
});

test('D digs and chords, and F flags, under the pointer and in any keyboard layout', async (t) => {
  const { page, game } = await openQuick(t, 'layout="X... .... ...X .X.."');
  await pressOver(page, game, [0, 1], 'd');
  assert.equal(await symbolAt(game, [0, 1]), '1');
  await pressOver(page, game, [0, 0], 'Shift+F');
  assert.equal(await symbolAt(game, [0, 0]), 'F');
  await pressOver(page, game, [0, 1], 'd');
  assert.equal(await symbolAt(game, [1, 0]), '1');
  await pressOver(page, game, [3, 1], 'Alt+f');
  await stampedInput(page, later()).key({ key: 'f', code: 'KeyF', autoRepeat: true });
  assert.equal(await symbolAt(game, [3, 1]), '.');
  await stampedInput(page, later()).key({ key: 'а', code: 'KeyF' });
  assert.equal(await symbolAt(game, [3, 1]), 'F');
});

test('F stays with the cursor after an arrow key, until the pointer moves', async (t) => {
  const { page, game } = await openQuick(t);
  await pressOver(page, game, [5, 5], 'f');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('f');
  await pressOver(page, game, [7, 7], 'f');
  await page.mouse.move(0, 0);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('f');
  assert.deepEqual(squaresOf((await stateOf(game)).board, 'F').join(' '), '5,5 5,6 7,7 8,7');
});

test('the keys find the square on a turned board, and on one that pans under a still pointer', async (t) => {
  const context = { viewport: { width: 393, height: 659 } };
  const { page, game } = await openQuick(t, 'level="expert"', { context });
  await pressOver(page, game, [3, 20], 'f');
  assert.equal(await symbolAt(game, [3, 20]), 'F');
  for (let count = 0; count < 3; count++) await page.keyboard.press('+');
  await stateOf(game);
  await page.keyboard.press('f');
  const flags = squaresOf((await stateOf(game)).board, 'F');
  assert.equal(flags.length, 2);
  assert.equal(
    await square(game, ...flags.find((at) => `${at}` !== '3,20')).evaluate((cell) =>
      cell.matches(':hover'),
    ),
    true,
  );
});

test('the page keeps its keys, although the pointer is over the board', async (t) => {
  const body =
    '<input id="outside"><mines-game game="21"><input slot="links" id="inside" size="1"></mines-game>';
  const { page } = await openHost(t, { body });
  const game = page.locator('mines-game');
  await turnOn(game);
  for (const field of await page.locator('#outside, #inside').all()) {
    await field.focus();
    await square(game, ...MINE).hover();
    await page.keyboard.type('d f');
    assert.equal(await field.inputValue(), 'd f');
  }
  assert.equal(await progress(game), '21 ready');
});

test('a host that hides New Game or has an ending of its own has no Quick play', async (t) => {
  const { page, game } = await openQuick(t);
  await clickSquare(game, ...MINE);
  const changes = {
    'hide="new"': (element, isSet) => (element.hide = isSet ? 'new' : ''),
    'a slot filled later': (element, isSet) =>
      (element.innerHTML = isSet ? '<p slot="won"></p>' : '<p></p>'),
    'a child given a slot': (element, isSet) => (element.firstChild.slot = isSet ? 'lost' : ''),
  };
  for (const [name, change] of Object.entries(changes)) {
    await game.evaluate(change, true);
    await game.getByRole('dialog', { name: 'You lost' }).waitFor();
    assert.equal(await line(game).count(), 0, name);
    await square(game, ...MINE).press('Space');
    assert.equal(await progress(game), '21 lost', name);
    await pressButton(game, 'Settings');
    await game.getByRole('dialog', { name: 'Settings' }).waitFor();
    assert.equal(await quickPlaySwitch(game).count(), 0, name);
    await page.keyboard.press('Escape');
    await game.evaluate(change, false);
    await line(game).waitFor();
  }
});

test('the line obeys hide="result", and outlasts hide="messages"', async (t) => {
  const { game } = await openQuick(t, 'game="21" hide="messages"');
  assert.equal(await notice(game), '');
  await reveal(game, MINE);
  await line(game).waitFor();
  await game.evaluate((element) => (element.hide = 'result'));
  await line(game).waitFor({ state: 'detached' });
});

test('a press on a replay starts no game', async (t) => {
  const { page, game } = await openQuick(t);
  await reveal(game, SAFE[0], MINE);
  await pressButton(game, 'Result');
  await pressButton(game, 'Replay');
  await stateOf(game);
  await stampedInput(page, later()).click(await placeOf(game, MINE));
  await stampedInput(page, later()).key(SPACE);
  assert.equal(await progress(game), '21 lost');
});

test('1, 2 and 3 choose a level, but not in a dialog, nor where the host hides the picker', async (t) => {
  const { page, game } = await openQuick(t, 'logic="easy"');
  const levelAfter = async (key) => {
    await page.keyboard.press(key);
    const { level, logic } = await stateOf(game);
    return `${level} ${logic}`;
  };
  assert.equal(await levelAfter('3'), 'expert easy');
  assert.equal(await levelAfter('2'), 'intermediate easy');
  assert.equal(await levelAfter('1'), 'beginner easy');
  await pressButton(game, 'Select Game');
  assert.equal(await levelAfter('3'), 'beginner easy');
  await page.keyboard.press('Escape');
  await game.evaluate((element) => Object.assign(element, { hide: 'settings' }).focus());
  assert.equal(await levelAfter('3'), 'beginner easy');
});

test('it is remembered', async (t) => {
  const { page, game } = await openQuick(t, 'game="21"');
  await page.reload();
  await stateOf(game);
  await reveal(game, ...SAFE);
  await line(game).waitFor();
  assert.equal(await dialogs(game), 0);
  await square(game, 0, 0).press('Space');
  await pressOver(page, game, squaresOf(layoutOf({ game: 22 }), 'X')[0], 'd');
  await line(game).getByText('You lost').waitFor();
});

test('Help tells of its keys', async (t) => {
  const { game } = await openMines(t);
  await pressButton(game, 'Help');
  await game
    .getByRole('listitem')
    .filter({ hasText: /D, F\s+Quick play/ })
    .waitFor();
});

for (const [width, height] of [
  [1280, 800],
  [360, 640],
  [375, 553],
  [667, 375],
]) {
  test(`at ${width} × ${height} the line moves and covers no square`, async (t) => {
    const context = { viewport: { width, height }, reducedMotion: 'reduce' };
    const { game } = await openQuick(t, 'level="expert" game="1" start="fixed"', { context });
    const layout = layoutOf({ level: 'expert', game: 1, start: 'fixed' });
    const boardBox = () => game.locator('mines-board').boundingBox();
    await reveal(game, squaresOf(layout, '.')[0]);
    const before = await boardBox();
    await reveal(game, squaresOf(layout, 'X')[0]);
    await stateOf(game);
    assert.deepEqual(await boardBox(), before);
    const box = await line(game).boundingBox();
    const [isAbove, isBelow] = [box.y + box.height <= before.y, box.y >= before.y + before.height];
    assert.ok(isAbove || isBelow || box.x >= before.x + before.width);
    assert.ok(await line(game).evaluate((element) => element.scrollWidth <= element.clientWidth));
  });
}

test('both buttons on a finished board start one game, and cost it no click', async (t) => {
  const { page, game } = await openQuick(t);
  await clickSquare(game, ...MINE);
  const [at, { mouse }] = [await placeOf(game, MINE), stampedInput(page, later())];
  await mouse('mousePressed', at, 'right', 2);
  await mouse('mousePressed', at, 'left', 3);
  await mouse('mouseReleased', at, 'left', 2);
  await mouse('mouseReleased', at, 'right', 0);
  assert.equal(await progress(game), '22 ready');
  await reveal(game, squaresOf(layoutOf({ game: 22 }), 'X')[0]);
  await pressButton(game, 'Result');
  await (await unfoldResult(game)).getByText('Figures').click();
  await game.getByRole('row', { name: 'Chords 0 0' }).waitFor();
});

test('the menu stays open for a second zoom, and Space then goes on', async (t) => {
  const { page, game } = await openQuick(t);
  await clickSquare(game, ...MINE);
  await pressButton(game, 'Menu');
  for (let press = 0; press < 2; press++) {
    await game.getByRole('button', { name: 'Zoom out' }).click();
    await stateOf(game);
  }
  await stampedInput(page, later()).key(SPACE);
  assert.equal(await progress(game), '22 ready');
});

test('Space goes on after a look at Scores', async (t) => {
  const { page, game } = await openQuick(t);
  await clickSquare(game, ...MINE);
  await readScores(game);
  await page.keyboard.press('Escape');
  await eventually(() => dialogs(game), 0);
  await page.keyboard.press('Space');
  assert.equal(await progress(game), '22 ready');
});
