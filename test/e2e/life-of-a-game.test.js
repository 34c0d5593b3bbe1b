// The rules are tested on the session. These show that the elements, and real tabs, follow them.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { clickSquare, pressButton, recordEvents, stateOf } from './support/game.js';
import { openMines, readScores, reveal, scoreRows } from './support/mines.js';
import { openHost } from './support/page.js';
import { eventually, openTab, recordsOf, resultsOf } from './support/tabs.js';

const SMALL = 'layout="X.. ... ..."';
const timesOf = async (game) =>
  (await recordsOf(game)).scores.map(({ name, assisted }) => [name, assisted]);

test('the game of a tab that crashed is counted once it is left', async (t) => {
  const { page, game, context } = await openMines(t, 'game="1"');
  const url = page.url();
  await reveal(game, [0, 0]);
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => /:open:/.test(key)));
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;
  const again = (await openTab(page, url)).game;
  await pressButton(again, 'New Game');
  await reveal(again, [0, 0]);
  assert.equal((await resultsOf(again))[0], 'left');
});

test('a preference follows from another tab', async (t) => {
  const { page, game } = await openMines(t);
  const other = (await openTab(page)).game;
  await pressButton(other, 'Settings');
  await other.getByRole('radio', { name: 'Dark' }).check();
  await pressButton(other, 'Close');
  await eventually(() => game.evaluate((element) => element.themeInUse), 'dark');
});

test('a time is named in Scores, and Z takes its deletion back', async (t) => {
  const { page, game } = await openMines(t, SMALL);
  await reveal(game, [2, 2]);
  await pressButton(game, 'New Game');
  await pressButton(game, 'Scores');
  await game.getByRole('combobox').selectOption('layout/3/3/1/fixed/0');
  await game.getByRole('button', { name: /Name the time/ }).click();
  await page.keyboard.type('Zaza\n');
  await eventually(() => timesOf(game), [['Zaza', false]]);
  await game.getByRole('button', { name: /^Delete/ }).click();
  await eventually(() => scoreRows(game), []);
  await page.keyboard.press('z');
  await eventually(() => timesOf(game), [['Zaza', false]]);
});

test('Clear all asks first, and offers the export', async (t) => {
  const { page, game } = await openMines(t, SMALL);
  await reveal(game, [2, 2]);
  await readScores(game);
  await pressButton(game, 'Clear all');
  const question = game.getByRole('group', { name: /every table/ });
  const download = page.waitForEvent('download');
  await question.getByRole('button', { name: 'Export JSON' }).click();
  assert.equal(JSON.parse(await readFile(await (await download).path())).scores.length, 1);
  await page.keyboard.press('Escape');
  assert.equal((await scoreRows(game)).length, 1);
});

test('a discarded time gets its Name field back in another language', async (t) => {
  const { game } = await openMines(t, SMALL, { scripts: ['mines-game.js', 'locales/de.js'] });
  await reveal(game, [2, 2]);
  await pressButton(game, 'Discard');
  await game.getByRole('button', { name: 'Undo' }).waitFor();
  await game.evaluate((element) => (element.lang = 'de'));
  await game.getByRole('button', { name: 'Zurück' }).click();
  await game.getByRole('textbox', { name: 'Name' }).waitFor();
});

test('a board that was watched, or exported in play, is assisted after a reload', async (t) => {
  const recording = await (
    await openMines(t, SMALL)
  ).game.evaluate((element) => {
    element.reveal(2, 2);
    return element.exportBoard();
  });
  const ways = [
    (element, text) => element.watch(text),
    (element) => void (element.layoutStatus === 'secret' && element.exportBoard()),
  ];
  for (const show of ways) {
    const { page, game } = await openMines(t, SMALL);
    await game.evaluate(show, recording);
    await page.reload();
    await reveal(game, [2, 2]);
    assert.deepEqual(await timesOf(game), [['', true]]);
  }
});

test('openBoard puts the game aside, and a bad board leaves it', async (t) => {
  const { page, game } = await openMines(t, 'game="1"');
  const errors = await recordEvents(page, 'mines-error');
  await reveal(game, [0, 0]);
  await game.evaluate((element) => element.openBoard({ layout: 'X. ...' }));
  assert.deepEqual([(await stateOf(game)).moves, (await errors()).length], [1, 1]);
  await game.evaluate((element) => element.openBoard({ layout: 'X.. ...' }));
  assert.equal((await stateOf(game)).rows, 2);
  await pressButton(game, 'Back to your game');
  assert.equal((await stateOf(game)).game, 1);
});

for (const tag of ['mines-game', 'mahjongg-game']) {
  test(`<${tag}> plays on under Dark Reader`, async (t) => {
    const engine = await readFile(new URL(import.meta.resolve('darkreader')));
    const { page } = await openHost(t, {
      body: `<${tag} game="1" storage-key="none"></${tag}>`,
      scripts: ['darkreader.js', `${tag}.js`],
      files: { '/darkreader.js': engine },
    });
    const game = page.locator(tag);
    await page.evaluate(() => window.DarkReader.enable());
    await page.waitForFunction(
      (name) => document.querySelector(name).shadowRoot.firstElementChild.localName === 'style',
      tag,
    );
    for (let move = 0; move < 2; move++) {
      const before = await stateOf(game);
      await game.evaluate((element) => element.hint());
      if (tag === 'mines-game') await clickSquare(game, 9, move, { button: 'right' });
      else for (const at of [1, 0]) await game.locator('.hinted').nth(at).click();
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
      const after = await stateOf(game);
      assert.notDeepEqual(after.board, before.board);
      if (tag === 'mines-game') await clickSquare(game, 0, 0);
      assert.equal((await stateOf(game)).status, 'playing');
    }
  });
}
