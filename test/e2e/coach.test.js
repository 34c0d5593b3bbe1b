import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Minesweeper } from '../../dist/model.js';
import { centreOf, clickSquare, pressButton, square, stateOf } from './support/game.js';
import { PHONE } from './support/input.js';
import {
  focused,
  layoutOf,
  notice,
  openMines,
  reveal,
  spoken,
  squaresOf,
} from './support/mines.js';
import { eventually } from './support/tabs.js';

const LEARNER = 'level="intermediate" start="no-guess" game="4870"';

async function words(game) {
  await stateOf(game);
  return game.locator('.bubble p').first().innerText();
}

async function verdict(game) {
  await stateOf(game);
  return game.locator('.end .note').first().innerText();
}

function gapBetween(a, b) {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  return Math.max(across, a.y - b.y - b.height, b.y - a.y - a.height);
}

test('a hint shows the mine and why, then the safe square, and does not cover it', async (t) => {
  const { game } = await openMines(t, LEARNER, { context: PHONE });
  await clickSquare(game, 7, 7);
  for (const name of ['Hint', 'Hint']) await pressButton(game, name);
  assert.match(await words(game), /^This square is a mine\. The 1 has just enough/);
  assert.match(
    await spoken(game),
    /^row 8, column 6: This square is a mine\. The 1 \(below( left| right)?\)/,
  );
  await pressButton(game, 'Next');
  assert.match(await words(game), /^This square is safe\. The 1 already touches/);
  assert.equal(
    await game.locator('.mark-known').getAttribute('aria-label'),
    'covered, row 8, column 6, mine',
  );
  const boxes = ['.bubble', '.mark-safe'].map((part) => game.locator(part).boundingBox());
  const gap = gapBetween(...(await Promise.all(boxes)));
  assert.ok(gap > 0, `The bubble is ${gap} px from its square.`);
});

test('hints alone win a game, by keys', async (t) => {
  const { page, game } = await openMines(t, 'level="beginner" start="no-guess" game="7"');
  await clickSquare(game, 4, 4);
  while ((await stateOf(game)).status === 'playing') {
    await page.keyboard.press('h');
    if (/safe\./.test(await words(game))) await page.keyboard.press('Enter');
  }
  assert.equal((await stateOf(game)).status, 'won');
});

test('two numbers show the squares that they share, count, and name their pattern', async (t) => {
  const { game } = await openMines(t, 'layout="..X.X.. ......." position="....... .11211."');
  for (const name of ['Hint', 'Hint']) await pressButton(game, name);
  assert.match(await words(game), /The 2 still needs 2 mines\. The 1 allows only 1 in the striped/);
  assert.equal(await game.locator('.bubble strong').innerText(), 'The 1-2-1 pattern');
  assert.ok((await game.locator('.mark-shared').count()) > 1);
});

test('a double click on Next digs nothing, and Escape takes the words away', async (t) => {
  const { page, game } = await openMines(t, LEARNER);
  await clickSquare(game, 7, 7);
  await pressButton(game, 'Hint');
  for (
    const next = game.getByRole('button', { name: 'Next' });
    await next.count();
    await stateOf(game)
  ) {
    const { x, y } = await centreOf(next);
    await page.mouse.dblclick(x, y, { delay: 40 });
  }
  assert.equal((await stateOf(game)).moves, 1);
  await game.evaluate((element) => (element.focus(), element.hint()));
  await words(game);
  await page.keyboard.press('Escape');
  await game.locator('.bubble').waitFor({ state: 'detached' });
});

test('the focus outlasts the last step, and a hint follows a change of language', async (t) => {
  const { page, game } = await openMines(t, LEARNER, {
    scripts: ['mines-game.js', 'locales/de.js'],
  });
  await clickSquare(game, 7, 7);
  await pressButton(game, 'Hint');
  for (let step = 0; step < 2; step++)
    await game.getByRole('button', { name: 'Next' }).press('Enter');
  await words(game);
  assert.match(await focused(page), /^covered, row 7, column 6, Safe$/);
  await game.evaluate((element) => (element.lang = 'de'));
  await game.locator('.bubble').getByText('Dieses Feld ist sicher.').waitFor();
});

test('on a small board, the words leave their numbers in sight', async (t) => {
  const context = { viewport: { width: 460, height: 700 } };
  const { game } = await openMines(t, 'layout="..X.X.. ......." position="....... .11211."', {
    context,
  });
  for (const name of ['Hint', 'Hint']) await pressButton(game, name);
  await words(game);
  for (const mark of ['.mark-mine', '.mark-because']) {
    const boxes = ['.bubble', mark].map((part) => game.locator(part).boundingBox());
    assert.ok(gapBetween(...(await Promise.all(boxes))) >= 0, mark);
  }
});

test('Escape closes the words of a review first, and then the replay', async (t) => {
  const { page, game } = await openMines(t, 'layout="X... .... ...."');
  await clickSquare(game, 2, 0, { button: 'right' });
  for (const at of [
    [2, 3],
    [0, 0],
  ])
    await clickSquare(game, ...at);
  await pressButton(game, 'Replay');
  await game.getByRole('button', { name: 'Review' }).click();
  assert.match(await words(game), /^There was no mine under this flag/);
  assert.equal(await game.locator('.mark-wrong').count(), 1);
  await page.keyboard.press('Escape');
  await stateOf(game);
  assert.deepEqual(
    [await game.locator('.bubble').count(), await game.getByRole('slider').count()],
    [0, 1],
  );
  await page.keyboard.press('Escape');
  await game.getByRole('slider').waitFor({ state: 'detached' });
});

test('a hint and the chances know that the marked start is safe', async (t) => {
  const { game } = await openMines(t, 'date="2026-12-25"');
  await clickSquare(game, 1, 2);
  await pressButton(game, 'Chances');
  await stateOf(game);
  assert.match(await square(game, 5, 5).getAttribute('aria-label'), /start here, 0% chance/);
  await pressButton(game, 'Hint');
  assert.match(await words(game), /safe\. It is marked as the square to start from/);
});

test('a verdict is true at the precision shown, and stays after Share', async (t) => {
  const context = { permissions: ['clipboard-write'] };
  const { game } = await openMines(t, 'game="620" hide="hint"', { context });
  await reveal(game, [0, 0], [2, 2], [1, 5]);
  assert.match(await verdict(game), /Yours had 10\.2% chance of a mine; the best had.* 9\.8%/);
  await pressButton(game, 'Share');
  await game.getByRole('dialog').getByText('Copied').waitFor();
  assert.match(await verdict(game), /^A guess was forced/);
});

test('the square of a verdict is brought into view', async (t) => {
  const options = { rows: 60, columns: 60, mines: 600, game: 1, start: 'safe' };
  const attributes = 'rows="60" columns="60" mines="600" game="1"';
  const { game } = await openMines(t, attributes, { context: PHONE });
  await clickSquare(game, 2, 2);
  await clickSquare(game, ...squaresOf(layoutOf(options, [2, 2]), 'X').at(-1));
  assert.match(await verdict(game), /ticked square/);
  const boxes = ['mines-board', '.mark-safe'].map((part) => game.locator(part).boundingBox());
  assert.ok(gapBetween(...(await Promise.all(boxes))) < -15);
});

async function loseNeedlessly(game) {
  const layout = layoutOf({ level: 'intermediate', game: 12 }, [7, 7]);
  await reveal(game, [7, 7], squaresOf(layout, 'X').at(-1));
}

test('a review opens a mark with its chances and the better move, and plays on from it', async (t) => {
  const { game } = await openMines(t, 'level="intermediate" game="12"');
  await loseNeedlessly(game);
  await pressButton(game, 'Replay');
  await game.locator('mines-timeline .needless').click();
  assert.match(await words(game), /ticked square was certain to be safe/);
  assert.match(await game.locator('.mark-played').getAttribute('aria-label'), /played, 16% chance/);
  await pressButton(game, 'Why?');
  assert.match(await words(game), /^Th(is square is a mine|ese squares are mines)/);
  await pressButton(game, 'Try again from here');
  const { status, moves, assisted } = await stateOf(game);
  assert.deepEqual([status, moves, assisted], ['playing', 1, true]);
  await game.page().reload();
  assert.deepEqual([(await stateOf(game)).moves, (await stateOf(game)).assisted], [1, true]);
});

test('a shown recording has the review too, and trying again keeps the game behind it', async (t) => {
  const { game } = await openMines(t, 'level="intermediate" game="12"');
  await game.evaluate((element) =>
    element.addEventListener('mines-end', ({ detail }) => (window.recording = detail.recording)),
  );
  await loseNeedlessly(game);
  await pressButton(game, 'New Game');
  await reveal(game, [3, 3]);
  await game.evaluate((element) => (element.recording = window.recording));
  await game.getByRole('button', { name: 'Review' }).click();
  await words(game);
  await pressButton(game, 'Try again from here');
  assert.match(await notice(game), /put aside/);
  await pressButton(game, 'Back to your game');
  assert.deepEqual([(await stateOf(game)).game, (await stateOf(game)).moves], [13, 1]);

  await game.evaluate((element) =>
    Object.assign(element, { recording: window.recording, hide: 'replay' }),
  );
  await stateOf(game);
  assert.equal(await game.getByRole('button', { name: /Review|Try again/ }).count(), 0);
});

test('Scores charts the progress in a table', async (t) => {
  const { game } = await openMines(t, 'level="beginner" game="1"');
  for (const number of [1, 2]) {
    await reveal(
      game,
      [4, 4],
      ...squaresOf(layoutOf({ level: 'beginner', game: number }, [4, 4]), '.'),
    );
    await pressButton(game, 'New Game');
  }
  await pressButton(game, 'Scores');
  await game.getByText('Progress').click();
  await game.getByText('Oldest first: 100%; 100%').first().waitFor({ state: 'attached' });
  assert.match(await game.getByText('Best time without flags').innerText(), /\d+:\d\d\.\d\d$/);
});

test('a verdict draws its numbers as a hint does, and the review calls it a mistake', async (t) => {
  const { game } = await openMines(t, 'layout="..X.X.. ......." position="....... .11211."');
  await clickSquare(game, 0, 2);
  assert.match(await verdict(game), /^Logic showed/);
  assert.deepEqual(await game.locator('.end b:is(.because,.other)').allInnerTexts(), ['2', '1']);
  await pressButton(game, 'Replay');
  await game.getByRole('button', { name: 'Review' }).click();
  await words(game);
  assert.match(await game.locator('.bubble strong').innerText(), /^mistake$/i);
});

test('on a small screen, each square that a review speaks of is clear of its words', async (t) => {
  const game = new Minesweeper({ level: 'expert', start: 'safe', game: 1 });
  game.reveal(0, 0);
  const squares = game.layout.join('');
  for (const column of [12, 14, 29]) game.play('flag', squares.indexOf('.', 8 * 30 + column));
  game.play('reveal', squares.lastIndexOf('X'));
  const context = { viewport: { width: 340, height: 620 } };
  const shown = await openMines(t, 'level="expert" start="safe" game="1" style="height: 600px"', {
    context,
  });
  await shown.game.evaluate((element, actions) => {
    for (const { kind, square } of actions)
      element[kind === 'flag' ? 'toggleFlag' : 'reveal'](Math.floor(square / 30), square % 30);
  }, game.recording.actions);
  await pressButton(shown.game, 'Replay');
  const isInSight = (cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return cell.contains(cell.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  };
  for (let flag = 0; flag < 3; flag++) {
    await stateOf(shown.game);
    await pressButton(shown.game, /^Review/);
    await eventually(() => shown.game.locator('.mark-wrong').evaluate(isInSight), true);
    await pressButton(shown.game, 'Next');
    await eventually(() => shown.game.locator('.mark-safe, .mark-best').evaluate(isInSight), true);
  }
});

test('a chord on a wrong flag is blamed on that flag', async (t) => {
  const { game } = await openMines(t, 'layout="X.. ... ..." position=".F. .1. ..."');
  await clickSquare(game, 1, 1);
  assert.match(await verdict(game), /^The crossed flag was wrong/);
  assert.match(await spoken(game), /Mine at row 1, column 1\..*wrong flag: row 1, column 2\.$/);
  await pressButton(game, 'Replay');
  await game.locator('mines-timeline .mistake').click();
  await words(game);
  assert.match(await spoken(game), /mistake\. row 1, column 2: The crossed flag was wrong/);
});

test("Escape calls off a hint that is still on its way, and spares the host's modal", async (t) => {
  const { page, game } = await openMines(t, '', {
    body: `<dialog><mines-game ${LEARNER}></mines-game></dialog>`,
  });
  await page.locator('body > dialog').evaluate((dialog) => dialog.showModal());
  await clickSquare(game, 7, 7);
  await stateOf(game);
  const isOpen = () => page.locator('body > dialog').evaluate(({ open }) => open);

  // A clock that races gives the search one step in each slice.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 10);
  });
  const isTaken = await game.evaluate(async (element) => {
    element.hint();
    for (let turn = 0; turn < 20; turn++) await null;
    const cell = element.shadowRoot.querySelector('mines-board').shadowRoot.activeElement;
    const escape = { key: 'Escape', bubbles: true, composed: true, cancelable: true };
    const isFound = !!element.shadowRoot.querySelector('mines-bubble');
    return !isFound && !cell.dispatchEvent(new KeyboardEvent('keydown', escape));
  });
  await stateOf(game);
  assert.deepEqual([isTaken, await game.locator('.bubble').count()], [true, 0]);
  await page.keyboard.press('Escape');
  assert.equal(await isOpen(), false);
});
