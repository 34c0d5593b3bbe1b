import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations } from './support/axe.js';
import { clickSquare, stateOf } from './support/game.js';
import { clearAll, focused, readScores } from './support/mines.js';
import { visit } from './support/page.js';
import { serve } from './support/server.js';

/** Each has a layout, a square that opens an area, and the mine that is opened next. */
const PROVABLE_MINE = ['.X.X. ..... .....', [2, 2], [0, 1]];
const NEEDLESS_GUESS = ['X.... .X.X. ..... .....', [3, 2], [0, 0]];
const FORCED_GUESS = ['X... ....', [0, 3], [0, 0]];

async function lose(game, [layout, ...squares]) {
  await game.evaluate((element, text) => element.setAttribute('layout', text), layout);
  for (const at of squares) await clickSquare(game, ...at);
  assert.equal((await stateOf(game)).status, 'lost');
}

function storedRows() {
  return new Promise((resolve) => {
    indexedDB.open('mines-learn').onsuccess = ({ target: { result: database } }) => {
      const request = database.transaction('rows').objectStore('rows').count();
      request.onsuccess = () => resolve(request.result);
      database.close();
    };
  });
}

test('of three losses, the two mistakes come back in Learn until each is solved with no slip', async (t) => {
  const { page } = await visit(t, `${(await serve(t)).origin}/index.html`);
  const [game, learn] = [page.locator('#minesweeper'), page.locator('learn-view')];
  const puzzle = learn.locator('mines-puzzle');
  const says = (text) => learn.getByText(text).first().waitFor();
  const follow = (name) => page.getByRole('link', { name }).first().click();
  const next = () => learn.getByRole('button', { name: 'Next' }).click();
  const local = () => page.evaluate(() => Object.keys(localStorage).sort());

  for (const loss of [PROVABLE_MINE, NEEDLESS_GUESS, FORCED_GUESS]) await lose(game, loss);
  await follow('Learn');
  await says('To solve: 2');
  const before = await local();
  await follow('Your mistakes');

  await says('You guessed and hit a mine, but there was no need.');
  assert.deepEqual((await stateOf(puzzle)).board, ['.....', '.....', '11211', '00000']);
  await clickSquare(puzzle, 0, 0);
  await says('This one will come back.');
  await clickSquare(puzzle, 1, 2);
  await next();

  await says('You opened a mine that logic could have found.');
  await says('To solve: 2');
  assert.deepEqual((await stateOf(puzzle)).board, ['.....', '11211', '00000']);
  await clickSquare(puzzle, 0, 2);
  await says('To solve: 1');
  assert.equal(await focused(page), 'Next');
  assert.deepEqual(await axeViolations(page), []);
  await follow(/^Lesson: .*1-2/);
  await page.waitForURL(/#learn\/1-2/);
  assert.deepEqual(await local(), before);

  await page.goBack();
  await page.reload();
  await says('You guessed and hit a mine');
  await says('To solve: 1');
  await clickSquare(puzzle, 1, 2);
  await next();
  await says('All solved');
  await page.reload();
  await says('All solved');

  assert.equal(await page.evaluate(storedRows), 3);
  await follow('Play');
  await readScores(game);
  await clearAll(game);
  const deadline = AbortSignal.timeout(15_000);
  while (await page.evaluate(storedRows)) deadline.throwIfAborted();
  await page.goBack();
  await says('No mistakes to practise yet');
});

async function openMistakes(t, losses) {
  const { page } = await visit(t, `${(await serve(t)).origin}/index.html`);
  for (const loss of losses) await lose(page.locator('#minesweeper'), loss);
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByText(`To solve: ${losses.length}`).waitFor();
  await page.getByRole('link', { name: 'Your mistakes To solve' }).click();
  return { page, puzzle: page.locator('learn-view mines-puzzle') };
}

test('a hint still counts after Back and Forward', async (t) => {
  const { page, puzzle } = await openMistakes(t, [PROVABLE_MINE]);
  await puzzle.getByRole('button', { name: 'Hint' }).click();
  await page.goBack();
  await puzzle.waitFor({ state: 'detached' });
  await page.goForward();
  await clickSquare(puzzle, 0, 2);
  await page.getByRole('button', { name: 'Next', exact: true }).waitFor();
  assert.ok(await page.getByText('This one will come back.').isVisible());
  assert.ok(await page.getByText('To solve: 1').isVisible());
});

test('a double press does not put off the next mistake unseen', async (t) => {
  const { page, puzzle } = await openMistakes(t, [
    ['.X.X.. ...... ......', [2, 2], [0, 1]],
    PROVABLE_MINE,
  ]);
  await page.getByRole('button', { name: 'Later' }).dblclick({ delay: 40 });
  assert.equal((await stateOf(puzzle)).board[0].length, 6);
});
