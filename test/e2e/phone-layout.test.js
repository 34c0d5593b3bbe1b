import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations } from './support/axe.js';
import { centreOf, pressButton, square, stateOf } from './support/game.js';
import { PHONE } from './support/input.js';
import { layoutOf, reveal, squaresOf } from './support/mines.js';
import { visit } from './support/page.js';
import { hostPage, serve } from './support/server.js';
import { eventually } from './support/tabs.js';

const EMBED = hostPage({
  head: '<style>body { margin: 0 } mines-game { height: 100svh }</style>',
});

async function open(t, [width, height], properties, { path = '/', locale } = {}) {
  const { origin } = await serve(t, { files: { '/embed.html': EMBED } });
  const context = { ...PHONE, viewport: { width, height }, reducedMotion: 'reduce', locale };
  const { page } = await visit(t, origin + path, { context });
  const game = page.locator('mines-game');
  await game.evaluate((element, given) => Object.assign(element, given).updateComplete, properties);
  return { page, game };
}

/** How many of these are in the window with nothing over them. */
const countInSight = (all) =>
  all.evaluateAll(
    (each) =>
      each.filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(
          element.getRootNode().elementFromPoint(x + width / 2, y + height / 2),
        );
      }).length,
  );

for (const [size, least] of [
  [[393, 659], 18],
  [[360, 640], 17],
  [[375, 553], 15],
]) {
  test(`all of Expert is in sight at ${size.join(' × ')}, with its controls in one row`, async (t) => {
    for (const path of ['/', '/embed.html']) {
      const { game } = await open(t, size, { level: 'expert' }, { path });
      assert.equal(await countInSight(game.locator('mines-cell')), 480);
      assert.ok((await square(game, 0, 0).boundingBox()).width >= least);
      const rows = new Set();
      for (const name of ['New Game', 'Menu', 'Hint', 'Flag']) {
        rows.add((await centreOf(game.getByRole('button', { name }))).y);
      }
      assert.equal(rows.size, 1);
    }
  });
}

test('in a short window the links are one button among the controls, and large enough', async (t) => {
  const { page } = await open(t, [740, 360], {}, { locale: 'ja' });
  await page.locator('[popovertarget]').tap();
  assert.deepEqual(await axeViolations(page), []);
  const links = await page.locator('nav :is(a, button)').all();
  for (const link of links) {
    const { width, height } = await link.boundingBox();
    assert.ok(height >= 44 && width > height);
  }
  await links[1].tap();
  await page.locator('mahjongg-game [popovertarget]').waitFor();
  await page.setViewportSize({ width: 740, height: 740 });
  await page.locator('header nav').waitFor();
});

for (const size of [
  [1280, 800],
  [390, 844],
  [375, 553],
  [740, 360],
]) {
  test(`Next stays where it is at ${size.join(' × ')}, and a press too many digs nothing`, async (t) => {
    const { page, game } = await open(t, size, {
      level: 'intermediate',
      start: 'no-guess',
      game: 31,
    });
    await reveal(game, [7, 8]);
    await pressButton(game, 'Hint');
    await stateOf(game);
    const next = game.getByRole('button', { name: 'Next' });
    const place = await centreOf(next);
    for (let press = 0; press < 5; press++) {
      await page.mouse.click(place.x, place.y);
      assert.equal((await stateOf(game)).moves, 1);
      if (await next.count()) assert.deepEqual(await centreOf(next), place);
    }
    assert.deepEqual(
      [await next.count(), (await game.locator('.mark-safe').count()) > 0],
      [0, true],
    );
  });
}

test('on a tall phone, neither a hint nor the result covers the board, and the flag switch is large', async (t) => {
  const { game } = await open(t, [360, 640], { game: 1 });
  await reveal(game, [0, 0]);
  await pressButton(game, 'Hint');
  await stateOf(game);
  const flag = game.getByRole('button', { name: 'Flag' });
  const { y, width, height } = await flag.locator('..').boundingBox();
  assert.ok(y > 560 && width >= 120 && height >= 48 && (await flag.innerText()));
  assert.deepEqual(
    [await countInSight(game.locator('mines-cell')), await countInSight(flag)],
    [100, 1],
  );
  await reveal(game, ...squaresOf(layoutOf({ game: 1 }), '.'));
  await game.getByRole('dialog').waitFor();
  await eventually(() => countInSight(game.locator('mines-cell')), 100);
  await pressButton(game, 'New Game');
  await eventually(async () => (await square(game, 0, 0).boundingBox()).width, 34);
});

test('on a tall phone, the words of a review leave the board in sight', async (t) => {
  const { game } = await open(t, [360, 740], { game: 1 });
  await reveal(game, [0, 0], squaresOf(layoutOf({ game: 1 }), 'X').at(-1));
  await game.getByRole('button', { name: 'Show me' }).tap();
  await game.locator('.bubble').waitFor();
  await eventually(() => countInSight(game.locator('mines-cell')), 100);
});

test('the result has one place wherever the mine is, and leaves that mine in sight', async (t) => {
  const { game } = await open(t, [375, 553], { level: 'expert', start: 'fixed', game: 1 });
  const mines = squaresOf(layoutOf({ level: 'expert', start: 'fixed', game: 1 }), 'X').sort(
    (a, b) => a[1] - b[1],
  );
  const places = new Set();
  for (const mine of [mines[0], mines[50], mines.at(-1)]) {
    await game.evaluate((element) => (element.restart(), element.focus()));
    await reveal(game, mine);
    await stateOf(game);
    await eventually(() => countInSight(square(game, ...mine)), 1);
    places.add(
      JSON.stringify(
        await centreOf(game.getByRole('dialog').getByRole('button', { name: 'New Game' })),
      ),
    );
  }
  assert.equal(places.size, 1);
});

for (const size of [
  [375, 667],
  [320, 200],
  [320, 180],
]) {
  test(`a loss shows only whole lines at ${size.join(' × ')}`, async (t) => {
    const { game } = await open(t, size, { level: 'intermediate', start: 'fixed', game: 1 });
    await reveal(
      game,
      squaresOf(layoutOf({ level: 'intermediate', start: 'fixed', game: 1 }), 'X')[0],
    );
    await stateOf(game);
    const cutLines = () =>
      game.locator('.end .body').evaluate((body) => {
        const { bottom } = body.getBoundingClientRect();
        const lines = [...body.querySelectorAll('.note, dt, dd, button, summary')].flatMap(
          (part) => {
            const range = new Range();
            range.selectNodeContents(part.querySelector('p') ?? part);
            return [...range.getClientRects()];
          },
        );
        return lines.filter((line) => line.top < bottom - 1 && line.bottom > bottom + 1).length;
      });
    await eventually(cutLines, 0);
  });
}

for (const theme of ['light', 'classic']) {
  test(`the name of the game keeps one line, clear of its arrow, in the ${theme} theme`, async (t) => {
    const { game } = await open(t, [360, 640], { level: 'expert', lives: 2, game: 1304, theme });
    const [level, number, arrow] = ['dt span', 'dd', 'svg'].map((part) =>
      game.locator(`mines-status .name ${part}`),
    );
    assert.ok(
      await number.evaluate((dd) => dd.scrollWidth <= dd.clientWidth && dd.clientHeight < 24),
    );
    const { x, width } = await level.boundingBox();
    assert.ok(x + width <= (await arrow.boundingBox()).x);
  });
}

test('on a thin status, the offer of Undo covers no square', async (t) => {
  const { game } = await open(t, [360, 640], { level: 'expert', game: 1 });
  await reveal(game, [8, 8]);
  await pressButton(game, 'New Game');
  const undo = await game.getByRole('button', { name: 'Undo' }).boundingBox();
  assert.ok(undo.y + undo.height <= (await game.locator('mines-board').boundingBox()).y);
});

test("a drill's slip has its reason in sight at 375 × 553", async (t) => {
  const { page } = await open(t, [375, 553], {});
  await page.evaluate(() => (location.hash = 'learn/drills/medium'));
  const puzzle = page.locator('mines-puzzle');
  const layout = await puzzle.evaluate((element) => element.layout);
  const { board } = await stateOf(puzzle);
  await square(
    puzzle,
    ...squaresOf(layout, 'X').find(([row, column]) => board[row][column] === '.'),
  ).tap();
  const { y, height } = await puzzle.locator('.slip').boundingBox();
  assert.ok(y + height <= 553, `It ends at ${y + height}.`);
});
