import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickSquare, pressButton, square, stateOf } from './support/game.js';
import { openMines, openPicker, readings, readScores, reveal } from './support/mines.js';
import { openHost } from './support/page.js';

const LAYOUT = 'layout="X.... ..... ..X.. ....X"';

/** Reloads the page with a clock that moves only when the test moves it. */
async function freezeClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.reload();
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);

test('a closed tab comes back with its flags, lives, time and assisted mark', async (t) => {
  const { page, context, game } = await openMines(t, `${LAYOUT} lives="2"`);
  await reveal(game, [0, 0], [1, 1]);
  await clickSquare(game, 2, 2, { button: 'right' });
  await pressButton(game, 'Hint');
  await pressButton(game, 'Pause');
  const before = await stateOf(game);
  const address = page.url();
  await page.close();
  const again = await context.newPage();
  await again.goto(address);
  assert.deepEqual(await stateOf(again.locator('mines-game')), before);
  assert.deepEqual([before.lives, before.assisted, before.status], [1, true, 'paused']);
});

test('two games on a page each get their own back', async (t) => {
  const { page } = await openHost(t, {
    body: '<mines-game level="expert"></mines-game>'.repeat(2),
  });
  const games = await page.locator('mines-game').all();
  const boards = () => Promise.all(games.map(async (game) => (await stateOf(game)).board));
  await reveal(games[0], [0, 0]);
  await reveal(games[1], [9, 9]);
  const before = await boards();
  await page.reload();
  assert.deepEqual(await boards(), before);
  assert.notDeepEqual(...before);
});

test('a reload before the first move counts nothing and stores nothing', async (t) => {
  const { page, game } = await openMines(t);
  await page.reload();
  assert.equal((await readings(game.locator('mines-status'))).Time, '00:00');
  await readScores(game);
  assert.equal((await readings(game.getByRole('dialog'))).Played, '0');
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('changed attributes begin a new game, and the old one waits under Unfinished', async (t) => {
  const { page, game, server } = await openMines(t, 'level="beginner" game="1"');
  await reveal(game, [0, 0]);
  server.files['/host.html'] = server.files['/host.html'].replace('game="1"', 'game="2"');
  await page.reload();
  const { game: number, moves } = await stateOf(game);
  assert.deepEqual([number, moves], [2, 0]);
  await pressButton(game, 'Unfinished');
  assert.equal(await game.getByRole('dialog').getByRole('listitem').count(), 1);
});

test('a game that comes back out of sight gains no time', async (t) => {
  const { page, game, server } = await openMines(t, LAYOUT);
  await reveal(game, [1, 1]);
  server.files['/host.html'] = server.files['/host.html'].replace('<mines-game', '$& hidden');
  const clockAfterReload = async () => {
    await page.reload();
    await page.waitForFunction(
      () => document.querySelector('mines-game').state?.status === 'paused',
    );
    return (await stateOf(game)).elapsedMs;
  };
  const first = await clockAfterReload();
  assert.deepEqual([await clockAfterReload(), await clockAfterReload()], [first, first]);
});

test('a board that was played before says so until the first move', async (t) => {
  const { game } = await openMines(t, LAYOUT);
  const tip = game.getByText('You have seen this board: no best time.');
  await reveal(game, [1, 1]);
  await pressButton(game, 'Restart');
  await tip.waitFor();
  await reveal(game, [1, 1]);
  await tip.waitFor({ state: 'hidden' });
});

test('the clock stands still, with the board hidden, in a dialog or a hidden tab', async (t) => {
  const { page, game } = await openMines(t, LAYOUT);
  await freezeClock(page);
  await reveal(game, [1, 1]);
  await page.clock.runFor(1500);
  const holds = [
    [() => pressButton(game, 'Help'), () => page.keyboard.press('Escape')],
    [() => setHidden(page, true), () => setHidden(page, false)],
  ];
  for (const [hold, release] of holds) {
    await hold();
    await page.clock.runFor(3000);
    assert.equal(await square(game, 1, 1).textContent(), '');
    await release();
    const { elapsedMs, status } = await stateOf(game);
    assert.deepEqual([elapsedMs, status], [1500, 'playing']);
    assert.equal(await square(game, 1, 1).textContent(), '2');
  }
});

test('the clock ignores sleep and the system clock', async (t) => {
  const { page, game } = await openMines(t, LAYOUT);
  await freezeClock(page);
  await reveal(game, [1, 1]);
  await page.clock.runFor(2000);
  await page.clock.fastForward('08:00:00');
  await page.clock.setSystemTime(5);
  assert.equal((await stateOf(game)).elapsedMs, 2000);
  await page.clock.runFor(3000);
  assert.equal((await readings(game.locator('mines-status'))).Time, '00:05');
});

test('the picker and Settings are remembered, show the density and the range, and cost nothing to cancel', async (t) => {
  const { page, game } = await openMines(t, 'game="9"');
  await clickSquare(game, 0, 0, { button: 'right' });
  const dialog = game.getByRole('dialog');
  const choose = (name) => dialog.getByRole('radio', { name, exact: true }).check();
  await openPicker(game);
  await choose('Expert');
  await pressButton(game, 'Close');
  await pressButton(game, 'Settings');
  await choose('Dark');
  await pressButton(game, 'Close');
  assert.equal((await stateOf(game)).board[0], 'F.........');

  await openPicker(game);
  await choose('Custom');
  await dialog.getByLabel('Rows').fill('101');
  await dialog.getByText('from 2 to 100').waitFor();
  await dialog.getByLabel('Rows').fill('5');
  await dialog.getByLabel('Mines').fill('50');
  await pressButton(game, 'Play');
  await dialog.getByText('from 1 to 49').waitFor();
  await dialog.getByLabel('Mines').fill(' 10 ');
  await dialog.getByText('20% of the squares').waitFor();
  await dialog.getByRole('checkbox', { name: 'No guessing' }).check();
  await dialog.getByText('More options').click();
  await choose('2');
  await pressButton(game, 'Play');

  await page.reload();
  await page.evaluate(() =>
    document.body.replaceChildren(
      Object.assign(document.createElement('mines-game'), { id: 'other', lives: 1 }),
    ),
  );
  const { level, rows, mines, start, lives } = await stateOf(game);
  assert.deepEqual([level, rows, mines, start, lives], ['custom', 5, 10, 'no-guess', 1]);
  assert.equal(
    await game.locator('.frame').evaluate((frame) => getComputedStyle(frame).colorScheme),
    'dark',
  );
});

for (const [name, script] of Object.entries({
  level: "level = 'expert'",
  'storage-key': "storageKey = 'ann'",
})) {
  test(`the game comes back when a script sets ${name} after the tag`, async (t) => {
    const body = `<mines-game id="late" start="safe"></mines-game><script>late.${script}</script>`;
    const { page, game } = await openMines(t, '', { body });
    await reveal(game, [3, 3]);
    const { board } = await stateOf(game);
    await page.reload();
    assert.deepEqual((await stateOf(game)).board, board);
    await readScores(game);
    assert.equal((await readings(game.getByRole('dialog'))).Played, '0');
  });
}

test("an element added in front of another does not take the other's game", async (t) => {
  const { page, game } = await openMines(t, LAYOUT);
  await reveal(game, [1, 1]);
  await page.reload();
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('afterbegin', '<mines-game level="expert">'),
  );
  await reveal(game, [1, 1]);
  await page.reload();
  assert.equal((await stateOf(game)).board[1], '.2...');
});

test('a board that was shared as text stays assisted after a reload', async (t) => {
  const { page, game } = await openMines(t, 'game="7"');
  await pressButton(game, 'Share');
  await page.reload();
  assert.equal((await stateOf(game)).assisted, true);
});
