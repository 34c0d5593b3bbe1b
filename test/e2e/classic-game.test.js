import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  clickSquare,
  pressButton,
  recordEvents,
  square,
  stateOf,
  unfoldResult,
} from './support/game.js';
import { pressAccessKey } from './support/input.js';
import {
  focused,
  layoutOf,
  openMines,
  readings,
  readScores,
  reveal,
  squaresOf,
} from './support/mines.js';
import { openHost } from './support/page.js';

test('Easy wins in one click, the time is kept, and a lost board restarts the same', async (t) => {
  const { page, game, requests } = await openMines(t);
  const saved = await recordEvents(page, 'mines-score-saved');
  await pressAccessKey(page, 'e');
  await clickSquare(game, 5, 5);
  await game.getByRole('dialog', { name: 'You won!' }).waitFor();
  await page.keyboard.type('<b>x</b>\n');
  assert.equal((await saved())[0].detail.name, '<b>x</b>');
  assert.equal(requests.length, 2, 'only the page and the script');

  await page.reload();
  await readScores(game);
  await game.getByRole('combobox').selectOption({ label: 'Easy · 10 × 10 · 1 mine' });
  await game.getByRole('cell', { name: '<b>x</b>' }).waitFor();
  await page.keyboard.press('Escape');

  await pressButton(game, 'Select Game');
  await page.keyboard.type('#42\n');
  const [mine] = squaresOf(layoutOf({ game: 42 }), 'X');
  await clickSquare(game, ...mine);
  const lost = await stateOf(game);
  assert.deepEqual([lost.status, lost.game, lost.board[mine[0]][mine[1]]], ['lost', 42, '*']);
  assert.doesNotMatch(lost.board.join(''), /\./);
  await pressButton(game, 'Restart');
  assert.equal((await stateOf(game)).board.join(''), '.'.repeat(100));
  await clickSquare(game, ...mine);
  assert.deepEqual((await stateOf(game)).board, lost.board);
});

for (const boardHasFocus of [false, true]) {
  test(`the access keys work ${boardHasFocus ? 'after' : 'before'} the board has the focus`, async (t) => {
    const { page, game } = await openMines(t, 'game="77"');
    if (boardHasFocus) await clickSquare(game, 0, 0, { button: 'middle' });
    await pressAccessKey(page, 'c');
    const cheated = await stateOf(game);
    assert.deepEqual(squaresOf(cheated.board, 'X'), squaresOf(layoutOf({ game: 77 }), 'X'));
    assert.deepEqual([cheated.status, cheated.assisted], ['ready', true]);
    await pressAccessKey(page, 'c');
    assert.equal((await stateOf(game)).board.join(''), '.'.repeat(100));

    await pressAccessKey(page, 'a');
    assert.match(await game.getByRole('dialog').innerText(), /Version \d+\.\d+\.\d+\s+Game 77/);
    await pressAccessKey(page, 'e');
    assert.equal((await stateOf(game)).game, 77, 'not behind a modal dialog');
    await page.keyboard.press('Escape');
    await pressAccessKey(page, 'e');
    assert.equal((await stateOf(game)).mines, 1);
    await pressButton(game, 'New Game');
    assert.equal((await stateOf(game)).game, 78);
  });
}

test('Cheat lays the mines of a safe start, and marks where to begin', async (t) => {
  const { page, game } = await openMines(t, 'level="beginner"');
  await pressAccessKey(page, 'c');
  assert.equal(squaresOf((await stateOf(game)).board, 'X').length, 10);
  assert.match(await square(game, 4, 4).getAttribute('aria-label'), /start here/);
});

test('the access keys go to the game last used', async (t) => {
  const { page } = await openHost(t, { body: '<mines-game></mines-game>'.repeat(2) });
  const games = await page.locator('mines-game').all();
  const mineCounts = () => Promise.all(games.map(async (game) => (await stateOf(game)).mines));
  await clickSquare(games[1], 0, 0, { button: 'right' });
  await clickSquare(games[0], 0, 0, { button: 'right' });
  await pressAccessKey(page, 'e');
  assert.deepEqual(await mineCounts(), [1, 13]);
  await pressButton(games[0], 'New Game');
  await pressButton(games[1], 'Restart');
  await pressAccessKey(page, 'e');
  assert.deepEqual(await mineCounts(), [13, 1]);
});

for (const width of [280, 360, 1280]) {
  test(`the end dialog never covers the exploded mine at ${width} px, and nothing shifts`, async (t) => {
    const layout = Array.from({ length: 10 }, () => '.....X....').join(' ');
    const context = { viewport: { width: width + 16, height: 700 }, reducedMotion: 'reduce' };
    const { page, game } = await openMines(t, `layout="${layout}"`, { context });
    const before = await game.boundingBox();
    for (const row of [0, 3, 4, 5, 6, 9]) {
      await clickSquare(game, row, 5);
      await game.getByRole('dialog', { name: 'You lost' }).waitFor();
      // A trial click fails if anything else would take it.
      await clickSquare(game, row, 5, { trial: true, timeout: 3000 });
      assert.deepEqual(await game.boundingBox(), before);
      await page.keyboard.press('Escape');
      assert.equal(await focused(page), `exploded mine, row ${row + 1}, column 6`);
      await pressButton(game, 'Restart');
    }
  });
}

test('the end dialog counts the games, a game that was left too', async (t) => {
  const { game } = await openMines(t, 'layout="X.. ... ..."');
  await pressButton(game, 'Restart');
  await reveal(game, [1, 1]);
  await pressButton(game, 'Restart');
  await reveal(game, [2, 2]);
  const figures = await readings(await unfoldResult(game));
  assert.deepEqual(figures, { Played: '2', Won: '1', 'Win rate': '50%', Streak: '1' });
  await game.getByText('Figures').click();
  for (const name of ['3BV 1', 'Efficiency 100%', 'Clicks 1 Effective Wasted'])
    await game.getByRole('row', { name, exact: true }).waitFor();
});
