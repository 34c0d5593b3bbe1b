import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  clickSquare,
  playToday,
  pressButton,
  square,
  stateOf,
  unfoldResult,
} from './support/game.js';
import { PHONE } from './support/input.js';
import {
  layoutOf,
  notice,
  openMines,
  readings,
  readScores,
  reveal,
  saveTime,
  squaresOf,
} from './support/mines.js';
import { visit } from './support/page.js';
import { recordsOf } from './support/tabs.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function copied(game) {
  await game.locator('.notice').getByText('Copied').waitFor();
  return game.page().evaluate(() => navigator.clipboard.readText());
}

test('a replay steps, scrubs and marks guesses, and disturbs nothing', async (t) => {
  const { game } = await openMines(t, 'layout="X.... ....X" game="1"');
  await reveal(game, [0, 2], [1, 0], [0, 4]);
  await saveTime(game, 'A');
  await game.evaluate((element) => (element.layout = 'X.. ... ...'));
  await reveal(game, [1, 1]);
  await readScores(game);
  await game.getByRole('combobox').selectOption({ index: 1 });
  const records = () => game.evaluate(async (element) => (await element.exportRecords()).scores[0]);
  assert.ok(await records());
  const before = [await stateOf(game), await records()];
  await game.getByRole('button', { name: 'Replay' }).click();
  await game.locator('.notice').getByText('Step 3 of 3 · forced guess').waitFor();
  await pressButton(game, 'Step back');
  assert.equal(await square(game, 0, 4).getAttribute('aria-label'), 'covered, row 1, column 5');
  await game.getByRole('slider').fill('1');
  assert.equal(await notice(game), 'Step 1 of 3');
  await clickSquare(game, 0, 0);
  assert.deepEqual([await stateOf(game), await records()], before);
  await pressButton(game, 'Close');
  assert.equal((await stateOf(game)).status, 'playing');
  assert.equal(await square(game, 1, 1).textContent(), '1');
});

test('a shared Expert link opens the same board in a fresh profile', async (t) => {
  const attributes = 'level="expert" game="8" share-url="index.html"';
  const { page, game } = await openMines(t, attributes, { context: CLIPBOARD });
  const address = page.url();
  const safe = squaresOf(layoutOf({ level: 'expert', game: 8 }, [3, 4]), '.');
  await reveal(game, [3, 4], ...safe);
  const won = await stateOf(game);
  await pressButton(game, 'Share');
  const [title, kind, result, streak, link] = (await copied(game)).split('\n');
  assert.deepEqual([title, kind, streak], ['Minesweeper · Game 8', 'Expert · Safe', 'Streak 1']);
  assert.match(result, /^Won [\d:.]+$/);
  assert.ok(link.split('#')[1].length < 200);
  assert.equal(page.url(), address);

  const guest = (await visit(t, link)).page.locator('mines-game');
  assert.match(await notice(guest), /^Race against A friend/);
  assert.match(await square(guest, 3, 4).getAttribute('aria-label'), /start here/);
  await clickSquare(guest, 3, 4);
  await guest.page().reload();
  await reveal(guest, ...safe);
  const { status, board, assisted } = await stateOf(guest);
  assert.deepEqual([status, board, assisted], ['won', won.board, false]);

  await game.evaluate((element, text) => (element.challenge = text), link.slice(0, -30));
  assert.equal((await stateOf(game)).status, 'won');
  assert.match(await notice(game), /cut off/);
});

test("Share uses a phone's sheet, else the clipboard, else shows the text", async (t) => {
  const { page, game } = await openMines(t, 'layout="X.. ... ..."', { context: PHONE });
  await page.evaluate(() => (navigator.share = async (data) => (window.shared = data)));
  await pressButton(game, 'Share');
  assert.equal(await page.evaluate(() => window.shared.text), 'X..\n...\n...');
  await page.evaluate(() => {
    navigator.share = undefined;
    navigator.clipboard.writeText = () => Promise.reject(new Error('denied'));
  });
  await pressButton(game, 'Share');
  assert.equal(await game.getByRole('textbox').inputValue(), 'X..\n...\n...');
});

test("the daily board's result is shared with its date and its streak", async (t) => {
  const { page, game } = await openMines(t, 'level="beginner"', { context: CLIPBOARD });
  for (const date of ['2027-03-01', '2027-03-02']) {
    await page.clock.setFixedTime(`${date}T23:30`);
    await page.reload();
    await playToday(game);
    await game.getByRole('gridcell', { name: /start here/ }).click();
    await reveal(game, ...squaresOf(layoutOf({ level: 'beginner', date }), '.'));
    await recordsOf(game);
  }
  assert.equal((await readings(await unfoldResult(game))).Streak, '2');
  await pressButton(game, 'Share');
  assert.match(
    await copied(game),
    /^Minesweeper · 2027-03-02\nDaily · Beginner · No guessing\nWon [\d:.]+\n[🟩🟨🟧]{10}\n2-day streak$/u,
  );
});

test('Chances show a certain square after a no-guess start, and make the game assisted', async (t) => {
  const { game } = await openMines(t, 'level="intermediate" start="no-guess" game="3"');
  await clickSquare(game, 0, 15);
  await pressButton(game, 'Chances');
  await game.locator('[aria-label$=", 0% chance of a mine"]').first().click();
  const { status, moves, assisted } = await stateOf(game);
  assert.deepEqual([status, moves, assisted], ['playing', 2, true]);
});
