import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickSquare, playToday, pressButton, square, stateOf } from './support/game.js';
import { notice, openMines, reveal, squaresOf } from './support/mines.js';
import { openHost, visit } from './support/page.js';
import { hostPage, serve } from './support/server.js';
import { eventually, openTab, recordsOf, resultsOf, takePairs } from './support/tabs.js';

const ROW = 'layout="XXXXXX ...... X....X"';
const SAFE = squaresOf(['XXXXXX', '......', 'X....X'], '.');
const field = (game, name) => async () => (await stateOf(game))[name];
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** As in a tab that the browser has frozen, no news of other tabs arrives. */
const deaf = () => addEventListener('storage', (event) => event.stopImmediatePropagation());

test('a frozen tab catches up before its move', async (t) => {
  const { page, game } = await openMines(t, ROW, { init: deaf });
  await clickSquare(game, 1, 0);
  const other = await openTab(page);
  await clickSquare(other.game, 1, 1);
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('\\"clicks\\":2'));
  await clickSquare(game, 1, 2);
  assert.equal((await stateOf(game)).board[1], '343...');
  await other.page.reload();
  assert.equal((await stateOf(other.game)).board[1], '343...');
});

test('two tabs follow each other in Mahjongg, from an untouched deal on', async (t) => {
  const body = '<mahjongg-game game="7"></mahjongg-game>';
  const { page } = await openHost(t, { body, scripts: ['mahjongg-game.js'] });
  const games = [page.locator('mahjongg-game'), (await openTab(page)).game];
  for (const pair of [0, 1, 2]) {
    await takePairs(games[pair % 2], 7, pair, pair + 1);
    await eventually(field(games[1 - (pair % 2)], 'tilesLeft'), 82 - 2 * pair);
  }
  assert.equal((await stateOf(games[0])).assisted, false);
});

test('New Game in one tab leaves the game of another, each across a reload', async (t) => {
  const { page, game } = await openMines(t, 'level="expert" game="1"');
  await reveal(game, [5, 5]);
  const other = await openTab(page);
  await pressButton(other.game, 'New Game');
  await reveal(other.game, [5, 5]);
  for (const each of [page, other.page]) await each.reload();
  const states = await Promise.all([game, other.game].map(stateOf));
  assert.deepEqual(
    states.map(({ game, moves }) => [game, moves]),
    [
      [1, 1],
      [2, 1],
    ],
  );
  assert.deepEqual(await resultsOf(game), []);
});

test('a game that is lost in one tab is lost in the other', async (t) => {
  const { page, game } = await openMines(t, ROW);
  await reveal(game, [1, 0]);
  await reveal((await openTab(page)).game, [0, 0]);
  await game.getByRole('dialog', { name: 'You lost' }).waitFor();
  await reveal(game, ...SAFE);
  assert.deepEqual([await resultsOf(game), (await recordsOf(game)).scores], [['lost'], []]);
});

test('a link or a pasted board puts the daily game aside, to be taken up again', async (t) => {
  const { page } = await visit(t, (await serve(t)).origin, { context: CLIPBOARD });
  const game = page.locator('mines-game');
  await game.evaluate((element) => element.selectGame(1234));
  await pressButton(game, 'Share');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await playToday(game);
  await game.locator('[aria-label*="start here"]').click();
  const { board } = await stateOf(game);
  const address = page.url();
  await page.close();

  const other = await openTab(page, link);
  await other.game.getByRole('button', { name: 'Back to your game' }).waitFor();
  await reveal(other.game, [0, 0]);
  await other.page.evaluate(() => navigator.clipboard.writeText('X..\n...\n..X'));
  await other.page.keyboard.press('Control+v');
  await eventually(field(other.game, 'rows'), 3);
  await reveal(other.game, [1, 1]);
  await other.page.goto(address);
  await pressButton(other.game, 'Unfinished');
  assert.equal(await other.game.getByRole('listitem').count(), 2);
  await other.game.getByRole('listitem').filter({ hasText: 'Daily' }).click();
  assert.deepEqual([(await stateOf(other.game)).board, await resultsOf(other.game)], [board, []]);
});

test("a host's challenge puts the game aside, and it is back without one", async (t) => {
  const { game } = await openMines(t, 'game="1234" share-url="host.html"', { context: CLIPBOARD });
  await reveal(game, [0, 0]);
  await pressButton(game, 'Share');
  await pressButton(game, 'New Game');
  await game.evaluate(async (element) => {
    element.start = 'safe';
    element.reveal(0, 0);
    element.challenge = await navigator.clipboard.readText();
    element.reveal(0, 0);
    element.challenge = null;
  });
  assert.deepEqual([(await stateOf(game)).start, (await stateOf(game)).moves], ['safe', 1]);
  assert.deepEqual(await resultsOf(game), ['left']);
});

test('Restart warns in the daily game, though the method does not, and the try is then spent', async (t) => {
  const { game } = await openMines(t, 'level="expert" daily');
  await reveal(game, [8, 15]);
  await pressButton(game, 'Restart');
  assert.match(await game.getByRole('dialog').innerText(), /today counts as lost/);
  await pressButton(game, 'Cancel');
  await game.evaluate((element) => element.restart());
  assert.equal((await stateOf(game)).moves, 0);
  await pressButton(game, 'Undo');
  await pressButton(game, 'Restart');
  await pressButton(game, 'Restart');
  assert.deepEqual([await game.getByRole('dialog').count(), (await stateOf(game)).moves], [0, 0]);
  await reveal(game, [8, 15]);
  assert.equal((await stateOf(game)).assisted, true);
});

test('the daily board is the same one try when it is opened from a file', async (t) => {
  const { page } = await visit(t, (await serve(t)).origin);
  const game = page.locator('mines-game');
  await playToday(game);
  await game.locator('[aria-label*="start here"]').click();
  const { board } = await stateOf(game);
  await page.getByRole('button', { name: 'Files' }).click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('MBF', { exact: true }).click(),
  ]);
  await page.keyboard.press('Escape');
  await pressButton(game, 'New Game');
  await page.getByRole('button', { name: 'Files' }).click();
  await page.locator('body > dialog [type=file]').setInputFiles(await file.path());
  await eventually(field(game, 'board'), board);
  assert.match(await game.locator('dd').first().innerText(), /Daily/);
});

test("an untouched daily board gives way to today's at midnight, and a begun one stays", async (t) => {
  const { page, game } = await openMines(t, 'level="expert" daily');
  await page.clock.install({ time: new Date('2027-03-01T23:59') });
  await page.reload();
  const title = game.locator('dd').first();
  await title.getByText('3/1/2027').waitFor();
  await page.clock.fastForward('02:00');
  await title.getByText('3/2/2027').waitFor();
  await stateOf(game);
  await reveal(game, [8, 15]);
  await page.clock.fastForward('24:00:00');
  assert.equal((await stateOf(game)).moves, 1);
});

test('a tab that is killed loses at most 5 s of its clock', async (t) => {
  const init = () => {
    for (const type of ['pagehide', 'visibilitychange']) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  };
  const { page, game } = await openMines(t, ROW, { init });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.reload();
  await reveal(game, [1, 0]);
  for (let second = 0; second < 60; second++) await page.clock.runFor(1000);
  await page.reload();
  assert.ok((await stateOf(game)).elapsedMs >= 55_000);
});

test('a page is the same with and without index.html, and save-key names a game on any', async (t) => {
  const body = `<mines-game ${ROW}></mines-game><mines-game save-key="ours" level="expert"></mines-game>`;
  const files = { '/a/index.html': hostPage({ body }), '/b.html': hostPage({ body }) };
  const { origin } = await serve(t, { files });
  const { page } = await visit(t, `${origin}/a/`);
  const games = await page.locator('mines-game').all();
  const moves = () => Promise.all(games.map((game) => field(game, 'moves')()));
  for (const game of games) await reveal(game, [1, 0]);
  await page.goto(`${origin}/a/index.html`);
  assert.deepEqual(await moves(), [1, 1]);
  await page.goto(`${origin}/b.html`);
  assert.deepEqual(await moves(), [0, 1]);
});

for (const id of ['id="game"', '']) {
  test(`a game comes back through a router that adds the new page first ${id}`, async (t) => {
    const tag = `<mines-game ${id} level="expert"></mines-game>`;
    const { page, game } = await openMines(t, '', { body: tag });
    const goTo = (path) =>
      page.evaluate(
        async ([address, html]) => {
          const old = document.querySelector('mines-game');
          document.body.append(new DOMParser().parseFromString(html, 'text/html').body.firstChild);
          await old.nextElementSibling.updateComplete;
          old.remove();
          history.pushState(null, '', address);
        },
        [path, tag],
      );
    await reveal(game, [5, 5]);
    const { board } = await stateOf(game);
    await goTo('/host.html');
    assert.deepEqual((await stateOf(game)).board, board);
    await goTo('/other.html');
    assert.equal((await stateOf(game)).moves, 0);
    await reveal(game, [0, 0]);
    await goTo('/host.html');
    assert.deepEqual([(await stateOf(game)).board, await resultsOf(game)], [board, []]);
  });
}

test('a game keeps its look in another document, and back again', async (t) => {
  const body = `<mines-game ${ROW} theme="dark"></mines-game><iframe width="900" height="600"></iframe>`;
  const { page, game } = await openMines(t, '', { body });
  const colourIn = (holder) =>
    square(holder, 0, 0).evaluate((cell) => getComputedStyle(cell).backgroundColor);
  const colour = await colourIn(game);
  await reveal(game, [1, 0]);
  await game.evaluate((element) => window.frames[0].document.body.append((window.moved = element)));
  const inFrame = page.frameLocator('iframe').locator('mines-game');
  await clickSquare(inFrame, 1, 1);
  await pressButton(inFrame, 'Help');
  const corner = (dialog) => getComputedStyle(dialog).borderTopLeftRadius;
  assert.notEqual(await inFrame.getByRole('dialog').evaluate(corner), '0px');
  assert.equal(await colourIn(inFrame), colour);
  await page.evaluate(() => document.body.append(window.moved));
  assert.deepEqual([await colourIn(game), (await stateOf(game)).moves], [colour, 2]);
  assert.equal(await notice(game), '');
});
