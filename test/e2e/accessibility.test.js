import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations } from './support/axe.js';
import { pressButton, square } from './support/game.js';
import { pressAccessKey } from './support/input.js';
import { selectAll, wayToWin } from './support/mahjongg.js';
import { openMines, reveal, saveTime } from './support/mines.js';
import { openHost } from './support/page.js';

// Its safe squares show every digit from 1 to 8.
const LAYOUT = 'XXXXXX.... X.XX.X.... XXXXX..... ..X.X..... .XXX..X... ....X.....';
const context = { reducedMotion: 'reduce' };

/** Share opens its dialog only when it can neither share nor copy. */
function refuseSharing() {
  navigator.share = undefined;
  navigator.clipboard.writeText = () => Promise.reject(new Error('denied'));
}

/** The dark theme changes only colours. Classic and Text have markup of their own. */
const RULES = { dark: ['color-contrast'] };
const rulesOf = new WeakMap();

async function check(page, state, tag) {
  assert.deepEqual(await axeViolations(page, tag, rulesOf.get(page)), [], state);
}

async function checkDialogs(page, game, tag, names) {
  for (const name of names) {
    await pressButton(game, name);
    await game.getByRole('dialog').waitFor();
    await check(page, name, tag);
    await page.keyboard.press('Escape');
  }
}

for (const theme of ['light', 'dark', 'classic', 'text']) {
  test(`axe finds nothing in Minesweeper's ${theme} theme`, async (t) => {
    const tag = 'mines-game';
    const { page, game } = await openMines(t, `theme="${theme}" layout="${LAYOUT}"`, { context });
    rulesOf.set(page, RULES[theme]);
    const safe = LAYOUT.split(' ').flatMap((text, row) =>
      [...text].flatMap((symbol, column) => (symbol === '.' ? [[row, column]] : [])),
    );
    await check(page, 'ready', tag);
    await reveal(game, ...safe);
    await check(page, 'won', tag);
    await saveTime(game, 'A');
    await page.keyboard.press('Escape');
    await page.evaluate(refuseSharing);
    await checkDialogs(page, game, tag, ['Scores', 'Settings', 'Help', 'Select Game', 'Share']);
    await pressButton(game, 'Restart');
    await reveal(game, [0, 9]);
    for (const name of ['Chances', 'Hint', 'Hint']) await pressButton(game, name);
    await check(page, 'playing, with chances and a hint', tag);
    await pressAccessKey(page, 'a');
    await game.getByRole('dialog').getByText('Version').waitFor();
    await check(page, 'About', tag);
    await page.keyboard.press('Escape');
    await pressButton(game, 'Pause');
    await check(page, 'paused', tag);
    await pressButton(game, 'Resume');
    await reveal(game, [0, 0]);
    await check(page, 'lost', tag);
    await pressButton(game, 'Replay');
    await check(page, 'replay', tag);
    await game.getByRole('button', { name: 'Review' }).click();
    await game.locator('.bubble').waitFor();
    await check(page, 'a moment of the review', tag);
    await pressButton(game, 'Scores');
    await game.getByText('Progress').click();
    await game.getByText('Best time without flags').waitFor();
    await check(page, 'Progress', tag);
  });

  test(`axe finds nothing in Mahjongg's ${theme} theme`, async (t) => {
    const tag = 'mahjongg-game';
    const body = `<${tag} theme="${theme}"></${tag}>`;
    const { page } = await openHost(t, { body, scripts: [`${tag}.js`], context });
    const game = page.locator(tag);
    rulesOf.set(page, RULES[theme]);
    await pressButton(game, 'Shuffle');
    await pressButton(game, 'Hint');
    await game.locator('.hinted').first().click();
    await check(page, 'playing', tag);
    await checkDialogs(page, game, tag, ['Help']);
    await pressButton(game, 'Pause');
    await check(page, 'paused', tag);
    await pressButton(game, 'Resume');
    await game.evaluate((element) => element.selectGame(7));
    await selectAll(game, wayToWin({ game: 7 }).flat());
    await game.getByRole('dialog', { name: 'You won!' }).waitFor();
    await check(page, 'won', tag);
  });
}

test('the game fits a 280 px column, with its menu open too', async (t) => {
  const body = '<div style="width: 280px"><mines-game lives="3"></mines-game></div>';
  const { page, game } = await openMines(t, '', { body });
  await pressButton(game, 'Menu');
  const kinds = await Promise.all(
    ['button:visible', 'mines-cell', 'dd'].map((kind) => game.locator(kind).all()),
  );
  assert.ok(kinds.every((parts) => parts.length));
  for (const part of kinds.flat()) {
    const { x, width } = await part.boundingBox();
    assert.ok(x >= 8 && x + width <= 288);
  }
  assert.ok((await square(game, 0, 0).boundingBox()).width >= 24);
  await check(page, 'menu', 'mines-game');
});

test('buttons and Ctrl + wheel zoom the board, not the page', async (t) => {
  const { page, game } = await openMines(t, 'rows="60" columns="60"');
  const side = async () => Math.round((await square(game, 0, 0).boundingBox()).width);
  await pressButton(game, 'Zoom out');
  assert.equal(await side(), 19);
  await square(game, 5, 5).hover();
  // A headless browser never zooms the page for a wheel, so only the event shows that it would.
  await page.evaluate(() => addEventListener('wheel', (event) => (window.wheel = event)));
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -400);
  await page.waitForFunction(
    (cell) => cell.offsetWidth > 30,
    await square(game, 0, 0).elementHandle(),
  );
  assert.equal(await page.evaluate(() => window.wheel.defaultPrevented), true);
});

test('nothing moves under reduced motion', async (t) => {
  const animationsUnder = async (reducedMotion) => {
    const { game } = await openMines(t, 'layout="X.... ..... ....X X...."', {
      context: { reducedMotion },
    });
    return game.evaluate(async (element) => {
      const withShadow = (host) => [
        host,
        ...[...host.shadowRoot.querySelectorAll('*')]
          .filter((each) => each.shadowRoot)
          .flatMap(withShadow),
      ];
      element.reveal(0, 3);
      element.reveal(0, 0);
      await element.updateComplete;
      await Promise.all(withShadow(element).map((host) => host.updateComplete));
      return withShadow(element).flatMap(({ shadowRoot }) => shadowRoot.getAnimations()).length;
    });
  };
  assert.ok((await animationsUnder('no-preference')) > 0);
  assert.equal(await animationsUnder('reduce'), 0);
});

test('covered and open squares differ under forced colours', async (t) => {
  const { game } = await openMines(t, 'layout="X.. ... ..."', {
    context: { forcedColors: 'active' },
  });
  await reveal(game, [1, 1]);
  const colourAt = (row, column) =>
    square(game, row, column).evaluate((cell) => getComputedStyle(cell).backgroundColor);
  assert.notEqual(await colourAt(0, 0), await colourAt(1, 1));
});

test('a right-to-left page does not mirror the board or its arrow keys', async (t) => {
  const { page, game } = await openMines(t, '', {
    body: '<div dir="rtl"><mines-game></mines-game></div>',
  });
  const [first, second] = await Promise.all(
    [0, 1].map((column) => square(game, 0, column).boundingBox()),
  );
  assert.ok(first.x < second.x);
  await square(game, 0, 0).focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('f');
  assert.match(await square(game, 0, 1).getAttribute('aria-label'), /^flagged/);
});

test('sound is off until it is switched on', async (t) => {
  const init = () => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  };
  const { page, game } = await openMines(t, 'layout="X.. ... ..."', { init });
  await reveal(game, [1, 1]);
  assert.equal(await page.evaluate(() => window.notes), 0);
  await pressButton(game, 'Sound');
  await page.reload();
  await reveal(game, [0, 1]);
  assert.equal(await page.evaluate(() => window.notes), 1);
});
