import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readReplay } from '../../dist/model.js';
import { avf, evf, gameOf, mvf, rmv, utf8, WIN } from '../model/formats/replay-writers.js';
import { axeViolations } from './support/axe.js';
import { centreOf, pressButton, square, stateOf } from './support/game.js';
import { PHONE } from './support/input.js';
import { notice, openMines, readings, reveal } from './support/mines.js';
import { visit } from './support/page.js';
import { DIST } from './support/server.js';

const won = gameOf(WIN);

async function openPage(t) {
  const { page } = await visit(t, pathToFileURL(`${DIST}index.html`).href);
  const game = page.locator('mines-game').first();
  await game.evaluate((element) => (element.layout = 'X.X ... ...'));
  await reveal(game, [1, 1]);
  return { page, game, press: (name) => page.getByRole('button', { name }).last().click() };
}

/** The name of the file says nothing of its format. */
function hand(page, type, bytes) {
  return page.evaluate(
    ([name, content]) => {
      const data = new DataTransfer();
      if (typeof content === 'string') data.setData('text', content);
      else data.items.add(new File([Uint8Array.from(content)], 'game.bin'));
      const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(
        new (name === 'drop' ? DragEvent : ClipboardEvent)(name, options),
      );
    },
    [type, typeof bytes === 'string' ? bytes : [...bytes]],
  );
}

test('the page takes a replay by drop, paste or picker, and keeps the game in play', async (t) => {
  const { page, game, press } = await openPage(t);
  const ways = [
    () => hand(page, 'drop', avf(won)),
    () => hand(page, 'paste', rmv(won)),
    async () => {
      await press('Files');
      const file = { name: 'game.txt', mimeType: 'text/plain', buffer: Buffer.from(mvf(won)) };
      await page.locator('body > dialog input').setInputFiles(file);
    },
  ];
  for (const open of ways) {
    await open();
    await press('Watch the replay');
    await game.getByText('Step 5 of 5').waitFor();
    assert.equal((await stateOf(game)).status, 'won');
    await page.getByRole('link', { name: 'Embed' }).focus();
    await page.keyboard.press('Escape');
    const { status, rows } = await stateOf(game);
    assert.deepEqual([status, rows], ['playing', 3]);
  }
});

test('a bad replay is refused by name, and pasted hex is a board', async (t) => {
  const { page, game, press } = await openPage(t);
  await hand(page, 'paste', evf(won).slice(0, -40));
  await page.getByRole('alert').getByText('The EVF file is cut off.').waitFor();
  await press('Close');
  assert.equal((await stateOf(game)).moves, 1);
  await hand(page, 'paste', '03 02 00 02 02 00 00 01');
  assert.equal((await stateOf(game)).rows, 2);
});

test('a board that was not watched is played against its time, unassisted', async (t) => {
  const { page, game, press } = await openPage(t);
  await hand(page, 'drop', avf(won));
  await press('Play the board');
  assert.match(await notice(game), /^Race against /);
  assert.equal((await stateOf(game)).rivals[0].elapsedMs, 1300);
  assert.equal((await stateOf(game)).assisted, false);
});

test('one tag shows the hand, the name as text and the figures, and one press plays it', async (t) => {
  const name = `<img src=x>${'W'.repeat(80)}`;
  const { recording } = readReplay(evf(won, { name: utf8(name) }));
  const context = { ...PHONE, viewport: { width: 360, height: 740 } };
  const { page, game } = await openMines(t, `recording="${recording}"`, { context });
  await game.getByText('Step 5 of 5').waitFor();
  assert.equal((await readings(game.locator('mines-status'))).Replay, name);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.deepEqual(await readings(game.locator('mines-replay-bar')), {
    Time: '0:01.30',
    '3BV': '3',
    '3BV/s': '2.31',
    Clicks: '5',
    Efficiency: '60%',
  });
  const [tip, last] = [
    await game.locator('.pointer').boundingBox(),
    await centreOf(square(game, 2, 3)),
  ];
  assert.ok(Math.hypot(tip.x - last.x, tip.y - last.y) < 10);
  assert.deepEqual(await axeViolations(page, 'mines-game'), []);
  await pressButton(game, 'Play it');
  assert.match(await notice(game), /^Race against /);
  assert.equal((await stateOf(game)).rivals[0].elapsedMs, 1300);
  const { status, assisted } = await stateOf(game);
  assert.deepEqual([status, assisted, await game.getAttribute('recording')], ['ready', true, null]);
});

test('the hand moves at the chosen speed, from a quarter to four times', async (t) => {
  const { page, game } = await openMines(t);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.evaluate(
    (element, text) => (element.recording = text),
    readReplay(avf(won)).recording,
  );
  const steps = [];
  for (const speed of [1, 2, 4, 0.25]) {
    await page.clock.runFor(340);
    steps.push(await game.getByRole('slider').inputValue());
    await game.getByRole('slider').fill('0');
    await pressButton(game, `Speed ${speed}×`);
    await pressButton(game, 'Play');
  }
  assert.deepEqual(steps, ['2', '3', '5', '1']);
});
