import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readReplay } from '../../dist/model.js';
import {
  centreOf,
  clickSquare,
  pressButton,
  recordEvents,
  square,
  stateOf,
} from './support/game.js';
import { PHONE, tap } from './support/input.js';
import { openMines, reveal } from './support/mines.js';
import { visit } from './support/page.js';
import { DIST } from './support/server.js';

async function openPage(t, layout, options) {
  const { page } = await visit(t, pathToFileURL(`${DIST}index.html`).href, options);
  const game = page.locator('mines-game').first();
  await game.evaluate((element, rows) => (element.layout = rows), layout);
  const press = (name) => page.getByRole('button', { name }).last().click();
  const openFiles = async () => {
    if (await page.getByRole('button', { name: 'Games', exact: true }).count())
      await press(/^Games$/);
    await press('Files');
  };
  const saveRawvf = async () => {
    await openFiles();
    const [download] = await Promise.all([page.waitForEvent('download'), press('RAWVF')]);
    await page.locator('body > dialog').getByRole('button', { name: 'Close' }).click();
    return readFile(await download.path(), 'utf8');
  };
  const watch = async (text) => {
    await openFiles();
    const file = { name: 'game.rawvf', mimeType: 'text/plain', buffer: Buffer.from(text) };
    await page.locator('body > dialog input').setInputFiles(file);
    await press('Watch the replay');
  };
  return { page, game, saveRawvf, watch };
}

/** Such as `lr 2 1`, with the column and the row from 1. */
const clicksIn = (rawvf) => rawvf.match(/(?<= )(lr|mr|rc) -?\d+ -?\d+/g);

test('a game by mouse and keys is saved with its path and every press, and opens the same', async (t) => {
  const { page, game, saveRawvf, watch } = await openPage(t, 'X.X ... ...');
  await clickSquare(game, 0, 1);
  await clickSquare(game, 0, 1);
  await clickSquare(game, 0, 1, { button: 'right' });
  await clickSquare(game, 0, 0, { button: 'right' });
  await page.keyboard.press('Enter');
  const { x, y } = await centreOf(square(game, 2, 2));
  await page.mouse.move(x, y, { steps: 10 });
  await page.mouse.click(x, y);
  await game.getByRole('dialog').waitFor();
  const saved = await saveRawvf();
  assert.deepEqual(clicksIn(saved), ['lr 2 1', 'mr 2 1', 'rc 2 1', 'rc 1 1', 'lr 1 1', 'lr 3 3']);
  assert.match(saved, / mv 2 2 /);
  assert.equal(readReplay(saved).elapsedMs, (await stateOf(game)).elapsedMs);
  await watch(saved);
  await game.getByText('Step 3 of 3').waitFor();
  assert.equal(await saveRawvf(), saved);
});

test('the same replay, opened again, plays again', async (t) => {
  const { page, game, watch } = await openPage(t, 'X.X ... ...');
  const events = '0 lr (24 8)\n1 lr (40 40)';
  const text = `Width: 3\nHeight: 3\nBoard:\n*0*\n000\n000\n${events}`;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let times = 0; times < 2; times++) {
    await watch(text);
    await game.getByRole('slider').waitFor();
    assert.equal(await game.getByRole('slider').inputValue(), '0');
    await page.clock.runFor(1500);
    await game.getByText('Step 2 of 2').waitFor();
  }
});

test('Replay shows the pointer, which neither storage nor the end event holds', async (t) => {
  const { page, game } = await openMines(t, 'layout="X.X ... ..."');
  const ends = await recordEvents(page, 'mines-end');
  await clickSquare(game, 0, 1);
  const storedLength = () => page.evaluate(() => JSON.stringify(localStorage).length);
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('begun'));
  const before = await storedLength();
  for (let round = 0; round < 20; round++) await square(game, 1 + (round % 2), round % 3).hover();
  await game.evaluate((element) => (element.pause(), element.resume(), element.updateComplete));
  assert.ok((await storedLength()) < before + 20);
  const box = await square(game, 2, 2).boundingBox();
  await page.mouse.click(box.x + 4, box.y + 4);
  await pressButton(game, 'Replay');
  await game.getByRole('slider').fill('2');
  const [tip, last] = [
    await game.locator('.pointer').boundingBox(),
    await square(game, 2, 2).boundingBox(),
  ];
  assert.ok(Math.hypot(tip.x - last.x, tip.y - last.y) < last.width / 4);
  const [{ detail }] = await ends();
  assert.equal(detail.recording.split('.').length, 14);
});

test('a game without a pointer is replayed step by step', async (t) => {
  const { game } = await openMines(t, 'layout="X.X ... ..."');
  await reveal(game, [0, 1], [0, 1], [2, 2]);
  await pressButton(game, 'Replay');
  await game.getByText('Step 2 of 2').waitFor();
  assert.equal(await game.locator('.pointer').count(), 0);
});

test('taps on a turned and zoomed board are kept where they fell', async (t) => {
  const layout = `${'X.'.repeat(12)} ${'.'.repeat(24)} ${'.X'.repeat(12)}`;
  const { page, game, saveRawvf } = await openPage(t, layout, { context: PHONE });
  await game.locator('.turned').waitFor();
  for (const column of [1, 21]) {
    await square(game, 0, column).evaluate((cell) => cell.scrollIntoView({ inline: 'center' }));
    const { x, y, width, height } = await square(game, 0, column).boundingBox();
    await tap(page, { x: x + width * 0.72, y: y + height * 0.78 });
    await game.locator('mines-board').evaluate((board) => board.zoomBy(2));
    await stateOf(game);
  }
  const { pointer } = readReplay(await saveRawvf());
  const places = new Set(pointer.map(({ x, y }) => `${x} ${y}`));
  assert.deepEqual([...places], ['1.75 0.25', '21.75 0.25']);
});

test('a reload keeps the count of the presses before it', async (t) => {
  const { page, game, saveRawvf } = await openPage(t, 'X.X ... ...');
  await clickSquare(game, 0, 1);
  await clickSquare(game, 0, 1);
  await page.reload();
  await game.evaluate((element) => (element.layout = 'X.X ... ...'));
  await game.evaluate((element) => element.resume());
  await clickSquare(game, 2, 2);
  await game.getByRole('dialog').waitFor();
  const saved = await saveRawvf();
  assert.deepEqual(clicksIn(saved), ['lr 2 1', 'lr 3 3']);
  assert.match(saved, /^UnrecordedClicks: 0 1 0 0$/m);
});
