// What browsers, extensions and frameworks do to a page, as far as it can be imitated.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { Mahjongg } from '../../dist/model.js';
import { clickSquare, pressButton, square, stateOf } from './support/game.js';
import { openMines, readings, readScores, reveal, saveTime } from './support/mines.js';
import { openHost, visit } from './support/page.js';
import { DIST } from './support/server.js';

const LAYOUT = 'layout="X... .... ..X."';
const SAFE = [
  [1, 1],
  [0, 3],
  [1, 0],
  [2, 0],
  [2, 1],
  [2, 3],
];

async function openAll(t, options) {
  const host = await openHost(t, {
    body: `<mines-game ${LAYOUT}></mines-game>
      <mines-puzzle position="..... 11211"></mines-puzzle>
      <mahjongg-game game="1"></mahjongg-game>`,
    scripts: ['mines-game.js', 'mines-puzzle.js', 'mahjongg-game.js'],
    ...options,
  });
  const [mines, puzzle, mahjongg] = ['mines-game', 'mines-puzzle', 'mahjongg-game'].map((tag) =>
    host.page.locator(tag),
  );
  return { ...host, mines, puzzle, mahjongg };
}

/** Runs `meddle` in the page, on each shadow root. */
function inEachRoot(page, meddle) {
  return page.evaluate(`(function enter(parent) {
    for (const { shadowRoot } of parent.querySelectorAll('*')) {
      if (!shadowRoot) continue;
      enter(shadowRoot);
      (${meddle})(shadowRoot);
    }
  })(document)`);
}

/** As Chrome does it, each text node gives way to two `<font>` elements. */
function translate(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.data.trim() || text.parentElement?.closest('font,svg')) continue;
    const [outer, inner] = [document.createElement('font'), document.createElement('font')];
    inner.append(text.data);
    outer.append(inner);
    text.replaceWith(outer);
  }
}

const MEDDLERS = {
  'a translator replaces the text': translate,
  'an extension adds nodes to each shadow root, and beside each field': (root) => {
    const hidden = (tag) => Object.assign(document.createElement(tag), { hidden: true });
    root.prepend(hidden('style'));
    root.append(hidden('div'));
    for (const field of root.querySelectorAll('input')) {
      field.before(hidden('grammarly-extension'));
      field.after(hidden('div'));
    }
  },
  'an extension removes the styles and images that it finds, and joins text nodes': (root) => {
    for (const node of root.querySelectorAll('style,link,img')) node.remove();
    root.normalize();
  },
};

/** `between` runs before each step. */
async function playAll({ mines, puzzle, mahjongg }, between = () => {}) {
  for (const [done, at] of SAFE.entries()) {
    await between();
    if (done < 2) assert.equal((await readings(mines)).Moves, `${done}`);
    await clickSquare(mines, ...at);
  }
  await mines.getByRole('textbox').waitFor();
  await between();
  await saveTime(mines, 'Ann');
  await mines.getByRole('dialog').getByText('Time saved.').waitFor();
  await pressButton(mines, 'Close');
  assert.match((await readScores(mines))[0], /Ann/);
  await between();
  await mines.getByRole('button', { name: /^Delete/ }).click();
  await mines.getByText('No times yet').waitFor();
  await pressButton(mines, 'Close');

  for (const column of [3, 0, 2, 4]) {
    await between();
    await clickSquare(puzzle, 0, column);
  }
  assert.match(await puzzle.locator('.foot').innerText(), /^Solved/m);

  const before = Number((await readings(mahjongg)).Tiles);
  for (const { row, column } of new Mahjongg({ game: 1 }).hint()) {
    await between();
    await mahjongg
      .locator('mahjongg-tile')
      .and(mahjongg.getByLabel(new RegExp(`row ${row + 1}, column ${column + 1}\\b`)))
      .click();
  }
  await stateOf(mahjongg);
  assert.equal(Number((await readings(mahjongg)).Tiles), before - 2);
}

for (const [story, meddle] of Object.entries(MEDDLERS)) {
  test(`all three elements play on while ${story}`, async (t) => {
    const all = await openAll(t);
    await playAll(all, () => inEachRoot(all.page, meddle));
  });
}

test('all three elements play under `zoom` and a transform, with timers that count in tenths of a second', async (t) => {
  const head = '<style>html { zoom: 1.3 } body { scale: 0.8 }</style>';
  const init = () => {
    for (const clock of [Date, performance]) {
      const now = clock.now.bind(clock);
      clock.now = () => Math.floor(now() / 100) * 100;
    }
  };
  await playAll(await openAll(t, { head, init }));
});

test('a name that a password manager fills in, with no key pressed, is cut and saved', async (t) => {
  const { game } = await openMines(t, LAYOUT);
  await reveal(game, ...SAFE);
  await game.getByRole('textbox').evaluate((field) => (field.value = 'n'.repeat(30)));
  await pressButton(game, 'Save');
  await pressButton(game, 'Close');
  assert.match((await readScores(game))[0], / n{20} /);
});

test('a game that comes back from the back-forward cache goes on', async (t) => {
  const { page, game } = await openMines(t, LAYOUT);
  await clickSquare(game, 1, 1);
  const statusAfter = async (type) => {
    await page.evaluate(
      (name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })),
      type,
    );
    return (await stateOf(game)).status;
  };
  assert.equal(await statusAfter('pagehide'), 'paused');
  assert.equal(await statusAfter('pageshow'), 'playing');
});

test('a Boolean attribute that a framework sets as an empty text is on', async (t) => {
  const { mines, mahjongg } = await openAll(t);
  await mines.evaluate((element) => (element.readonly = ''));
  await clickSquare(mines, 1, 1, { force: true });
  assert.equal((await stateOf(mines)).moves, 0);
  await mahjongg.evaluate((element) => (element.daily = ''));
  assert.equal(await mahjongg.evaluate((element) => element.daily), true);
  assert.equal((await stateOf(mahjongg)).game, null);
});

test('it is on too where it was set before the script loaded', async (t) => {
  const body = `<mines-game id="early"></mines-game><script>early.readonly = ''</script>
    <script src="mines-game.js"></script>`;
  const { game } = await openMines(t, '', { body, scripts: [] });
  await clickSquare(game, 1, 1, { force: true });
  assert.equal((await stateOf(game)).moves, 0);
});

test('squares keep their colours on paper', async (t) => {
  const { page, mines, puzzle } = await openAll(t);
  await page.emulateMedia({ media: 'print' });
  for (const element of [mines, puzzle]) {
    const adjust = square(element, 0, 0).evaluate(
      (cell) => getComputedStyle(cell).printColorAdjust,
    );
    assert.equal(await adjust, 'exact');
  }
});

test('all of a board that pans is on the paper', async (t) => {
  const { page, game } = await openMines(t, 'rows="60" columns="60" mines="99"');
  await page.emulateMedia({ media: 'print' });
  const board = await game.locator('mines-board').boundingBox();
  const last = await square(game, 59, 59).boundingBox();
  assert.ok(last.x < board.x + board.width && last.y < board.y + board.height);
});

test('a board from a wide window fits the width of the paper', async (t) => {
  const context = { viewport: { width: 1920, height: 1080 } };
  const { page, game } = await openMines(t, 'level="expert"', { context });
  await page.emulateMedia({ media: 'print' });
  // In one task, because a page is printed without being told of its new width.
  const overhang = await square(game, 0, 29).evaluate((cell) => {
    document.body.style.width = '700px';
    return cell.getBoundingClientRect().right - document.body.getBoundingClientRect().right;
  });
  assert.ok(overhang <= 1, `${overhang} px`);
});

test('there is no wallpaper on paper, or under forced colours', async (t) => {
  const { page } = await openAll(t);
  const shown = () => page.locator('[part=backdrop]:visible').count();
  assert.equal(await shown(), 2);
  await page.emulateMedia({ media: 'print' });
  assert.equal(await shown(), 0);
  await page.emulateMedia({ media: 'screen', forcedColors: 'active' });
  assert.equal(await shown(), 0);
});

test("Chrome's auto dark mode leaves the light themes as they are", async (t) => {
  const { page, context, game } = await openMines(t, LAYOUT, { context: { colorScheme: 'dark' } });
  const devTools = await context.newCDPSession(page);
  await reveal(game, [1, 1]);
  for (const theme of ['light', 'classic']) {
    await game.evaluate((element, name) => (element.theme = name), theme);
    const look = async (enabled) => {
      await devTools.send('Emulation.setAutoDarkModeOverride', { enabled });
      return square(game, 1, 1).screenshot();
    };
    assert.ok((await look(false)).equals(await look(true)), theme);
  }
});

test('the served page comes from the cache when the body of its response stalls', async (t) => {
  let stalls = false;
  const server = createServer(async ({ url }, response) => {
    const name = url.slice(1) || 'index.html';
    const type = name.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'Content-Type': type });
    if (stalls && name === 'index.html') response.write('<!doctype html>');
    else response.end(await readFile(DIST + name).catch(() => ''));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  t.after(() => server.close().closeAllConnections());
  const { page } = await visit(t, `http://127.0.0.1:${server.address().port}/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  stalls = true;
  await page.reload();
  const game = page.locator('mines-game');
  await clickSquare(game, 0, 0);
  assert.equal((await stateOf(game)).moves, 1);
});
