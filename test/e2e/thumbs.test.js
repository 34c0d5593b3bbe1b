import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Mahjongg, Minesweeper, probabilities } from '../../dist/model.js';
import { centreOf, clickSquare, square, stateOf } from './support/game.js';
import { alternateThumbs, doublePress, fingers, PHONE, pinch, tap } from './support/input.js';
import { openMines, openPicker, reveal, squaresOf } from './support/mines.js';
import { openHost, visit } from './support/page.js';
import { DIST } from './support/server.js';

const FULL_HEIGHT =
  '<style>body { margin: 0 } mines-game, mahjongg-game { display: block; height: 100vh }</style>';
/** Every safe square is a number, so each tap opens one. */
const STRIPES = 'layout="XXXXXX ...... ...... XXXXXX"';
/** It covers several squares, so the browser looks around it for something to press. */
const THUMB = { radiusX: 16, radiusY: 16 };

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });
const onPhone = (t, attributes, context = PHONE) =>
  openMines(t, attributes, { context, head: FULL_HEIGHT });
const sideOf = async (game) => (await square(game, 0, 0).boundingBox()).width;
const centresOf = (game) =>
  game.locator('mines-board [role=row]').evaluateAll((rows) =>
    rows.map((row) =>
      [...row.children].map((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    ),
  );

test('two overlapping thumbs win Expert on a small phone, and no tap is lost', async (t) => {
  const { page, game } = await onPhone(t, 'level="expert" game="7"', phone(375, 553));
  const model = new Minesweeper({ level: 'expert', game: 7 });
  model.reveal(8, 15);
  const taps = [[8, 15]];
  for (const [row, column] of squaresOf(model.layout, '.')) {
    if (model.state.board[row][column] !== '.') continue;
    model.reveal(row, column);
    taps.push([row, column]);
  }
  const centres = await centresOf(game);
  const points = taps.map(([row, column]) => ({ ...centres[row][column], ...THUMB }));
  for (let from = 0; from < points.length; from += 10) {
    await alternateThumbs(page, points.slice(from, from + 10));
  }
  const { status, moves } = await stateOf(game);
  assert.deepEqual([status, moves], ['won', taps.length]);
});

test('a tap that rolls inside a large square opens it', async (t) => {
  const { page, game } = await onPhone(t, STRIPES);
  const { x, y } = await centreOf(square(game, 1, 1));
  const [from, to] = [-7, 7].map((offset) => ({ x: x + offset, y }));
  await fingers(page, [
    ['down', 0, from],
    ['move', 0, to],
    ['up', 0, to],
  ]);
  assert.equal((await stateOf(game)).board[1], '.3....');
});

test('taps count while a finger rests off the board, or on it', async (t) => {
  const { page, game } = await onPhone(t, STRIPES);
  const centres = await centresOf(game);
  const side = await sideOf(game);
  const tapWhile = async (resting, row, settle) => {
    await fingers(page, [['down', 2, resting]]);
    await settle?.();
    await alternateThumbs(page, centres[row].slice(0, 4));
    await fingers(page, [['up', 2, resting]]);
  };
  await tapWhile({ x: 2, y: 400 }, 1);
  await tapWhile(centres[1][0], 2, () => game.locator('.ring').waitFor());
  assert.deepEqual((await stateOf(game)).board, ['......', '2333..', '2333..', '......']);
  assert.equal(await sideOf(game), side);
});

test('pinching out stops where the board fits, and opens nothing', async (t) => {
  const { page, game } = await onPhone(t, 'level="expert"');
  const fitted = await sideOf(game);
  const middle = await centreOf(square(game, 8, 15));
  await pinch(page, middle, 80, 200);
  assert.ok((await sideOf(game)) > fitted * 1.5);
  await pinch(page, middle, 300, 30);
  assert.equal(await sideOf(game), fitted);
  assert.doesNotMatch((await stateOf(game)).board.join(''), /[^.]/);
});

/** Waits for the end dialog, and lays its New Game button where the second press will land. */
async function bringNewGameTo(game, point) {
  const dialog = game.getByRole('dialog');
  await dialog.evaluate((element) => element.getAnimations().forEach((each) => each.finish()));
  const { x, y } = await centreOf(dialog.getByRole('button', { name: 'New Game' }));
  await dialog.evaluate(
    (element, shift) => (element.style.transform = shift),
    `translate(${point.x - x}px, ${point.y - y}px)`,
  );
}

async function assertOnlyAThirdPressDeals(page, game, pointer, point, status) {
  await doublePress(page, pointer, point, () => bringNewGameTo(game, point));
  assert.equal((await stateOf(game)).status, status);
  await (pointer === 'mouse' ? page.mouse.click(point.x, point.y) : tap(page, point));
  await game.getByRole('dialog').waitFor({ state: 'hidden' });
}

for (const pointer of ['finger', 'mouse']) {
  test(`a double press by ${pointer} on a mine leaves the end dialog`, async (t) => {
    const { page, game } = await onPhone(t, STRIPES, phone(390, 720));
    await reveal(game, [1, 1]);
    const point = await centreOf(square(game, 3, 2));
    await assertOnlyAThirdPressDeals(page, game, pointer, point, 'lost');
  });

  test(`a double press by ${pointer} on the last tile leaves the end dialog`, async (t) => {
    const { page } = await openHost(t, {
      body: '<mahjongg-game layout="kite" game="108"></mahjongg-game>',
      head: FULL_HEIGHT,
      scripts: ['mahjongg-game.js'],
      context: phone(390, 720),
    });
    const game = page.locator('mahjongg-game');
    const model = new Mahjongg({ layout: 'kite', game: 108 });
    const spots = [];
    while (model.state.pairs) {
      for (const { row, column, layer } of model.hint()) {
        model.select(row, column, layer);
        spots.push([row, column, layer]);
      }
    }
    await game.evaluate(
      (element, all) => all.forEach((spot) => element.select(...spot)),
      spots.slice(0, -1),
    );
    const point = await centreOf(game.getByRole('gridcell', { selected: false }));
    await assertOnlyAThirdPressDeals(page, game, pointer, point, 'won');
  });
}

test('a double tap on Next in a drill deals the next one, and keeps the run', async (t) => {
  const address = `${pathToFileURL(`${DIST}index.html`)}#learn/drills/medium`;
  const { page } = await visit(t, address, { context: phone(360, 640) });
  const game = page.locator('mines-puzzle');
  const { board } = await stateOf(game);
  const chances = probabilities(board, await game.evaluate(({ mines }) => mines));
  await clickSquare(game, ...squaresOf(board, '.').find(([row, column]) => !chances[row][column]));
  await page.getByText('In a row: 1').waitFor();
  await doublePress(page, 'finger', await centreOf(page.getByRole('button', { name: 'Next' })));
  await page.getByRole('button', { name: 'Next', disabled: true }).waitFor();
  const { hints, slips } = await stateOf(game);
  assert.deepEqual([hints, slips], [0, 0]);
  assert.equal(await page.getByText('In a row: 1').count(), 1);
});

test('under smooth scrolling, the wheel moves a tall board or dialog, not the page', async (t) => {
  const lenis = await readFile(new URL('lenis.js', import.meta.resolve('lenis')));
  const { page, game } = await openMines(t, 'rows="60" columns="30"', {
    head: '<style>body { height: 300vh } mines-game { display: block; height: 380px }</style>',
    scripts: ['lenis.js', 'mines-game.js'],
    files: { '/lenis.js': lenis },
    context: { viewport: { width: 1024, height: 400 } },
  });
  await page.evaluate(() => void new window.Lenis({ autoRaf: true }));
  const wheelOver = async (locator) => {
    await locator.hover();
    await page.mouse.wheel(0, 60);
    await page.waitForFunction((box) => box.scrollTop || scrollY, await locator.elementHandle());
    return page.evaluate(() => scrollY);
  };
  assert.equal(await wheelOver(game.locator('mines-board .box')), 0);
  await openPicker(game);
  assert.equal(await wheelOver(game.getByRole('dialog', { name: 'Choose your game' })), 0);
});
