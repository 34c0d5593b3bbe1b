import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickSquare, pressButton, square, stateOf } from './support/game.js';
import { pressAccessKey } from './support/input.js';
import { notice, openMines, readScores, reveal, saveTime } from './support/mines.js';
import { openHost } from './support/page.js';
import { hostPage, STRICT_POLICY } from './support/server.js';

const GAME = '<mines-game layout="X... .... ..X."></mines-game>';
const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types lit-html";

async function playThrough(game) {
  await clickSquare(game, 0, 0, { button: 'right' });
  await game.locator('mines-cell svg').waitFor();
  for (const at of [
    [0, 3],
    [1, 0],
    [2, 0],
    [2, 1],
    [2, 3],
  ])
    await clickSquare(game, ...at);
  await saveTime(game, 'A');
  await pressButton(game, 'Close');
  assert.equal((await readScores(game)).length, 1);
  await pressButton(game, 'Close');
  await pressButton(game, 'Help');
  await game.getByRole('dialog').getByText('Alt+Shift+E').waitFor();
}

// Each page has several troubles, none of which hides another.
const HOSTS = {
  'that loads the script twice, with a form and a centring flex box around the game': {
    scripts: ['mines-game.js', 'mines-game.js'],
    body: `<form action="/submitted" oninput="submit()">
      <div style="display: flex; justify-content: center"><div>${GAME}</div></div>
    </form>`,
  },
  'that loads it as a module under a strict content policy, with a shadow root around it': {
    scripts: [],
    head: '<script type="module" src="mines-game.js"></script>',
    headers: STRICT_POLICY,
    body: `<div><template shadowrootmode="open">${GAME}</template></div>`,
  },
  'with Trusted Types, and a modal dialog around it': {
    headers: { 'Content-Security-Policy': TRUSTED_TYPES },
    body: `<dialog>${GAME}</dialog><script>document.querySelector('dialog').showModal()</script>`,
  },
  'with a transformed parent': {
    body: `<div style="transform: scale(.7) rotate(4deg); overflow: hidden">${GAME}</div>`,
  },
};
for (const [name, options] of Object.entries(HOSTS)) {
  test(`the game plays in a page ${name}`, async (t) => {
    const { game, requests, warnings } = await openMines(t, '', { body: GAME, ...options });
    await playThrough(game);
    assert.deepEqual(
      requests.filter((url) => !/(host\.html|mines-game\.js)$/.test(url)),
      [],
    );
    assert.deepEqual(warnings, []);
  });
}

test('the game plays in a sandboxed frame, which allows no storage and no forms', async (t) => {
  const files = { '/frame.html': hostPage({ body: GAME }) };
  const body =
    '<iframe sandbox="allow-scripts" src="frame.html" width="900" height="800"></iframe>';
  const { page } = await openHost(t, { body, files, scripts: [] });
  const game = page.frameLocator('iframe').locator('mines-game');
  assert.match(await notice(game), /will not be kept/);
  await playThrough(game);
  await pressButton(game, 'Close');
  await pressButton(game, 'Select Game');
  await page.keyboard.type('42\n');
  assert.equal((await stateOf(game)).game, 42);
});

test('resets and inherited styles do not change the look', async (t) => {
  const hostile = `html { font-size: 62.5% } * { all: unset; box-sizing: content-box !important }
    head { display: none } body { display: block; margin: 8px; font: italic 900 40px/3 serif; color: #300;
    letter-spacing: 9px; word-spacing: 1em; text-transform: uppercase; text-align: right; text-indent: 3em;
    white-space: pre; text-shadow: 2px 2px red; cursor: wait; --accent: red; --size: 1px; --seam: red; --counter: red }`;
  const look = async (head) =>
    (await openMines(t, '', { head, body: GAME })).game.locator('.frame').screenshot();
  const plain = await look('');
  assert.ok(plain.equals(await look(`<style>${hostile}</style>`)));
});

test('a host themes the game with properties and parts, and may fix its height', async (t) => {
  const head = `<style>mines-game { --mines-covered: #008000; height: 500px }
    mines-game::part(toolbar) { display: none }</style>`;
  const { game } = await openMines(t, '', { head });
  const colour = await square(game, 0, 0).evaluate(
    (cell) => getComputedStyle(cell).backgroundColor,
  );
  assert.equal(colour, 'rgb(0, 128, 0)');
  assert.equal(await game.getByRole('button', { name: 'Restart' }).count(), 0);
  assert.equal((await game.locator('.frame').boundingBox()).height, 500);
  await clickSquare(game, 9, 9, { trial: true });
});

test('the auto theme follows the page, also when that changes', async (t) => {
  const head = '<style>body { background: #fff } .night { background: #111; color: #eee }</style>';
  const { page, game } = await openMines(t, '', { head, context: { colorScheme: 'dark' } });
  const frame = await game.locator('.frame').elementHandle();
  const scheme = (wanted) =>
    page.waitForFunction(
      ([element, name]) => getComputedStyle(element).colorScheme === name,
      [frame, wanted],
    );
  await scheme('light');
  await page.evaluate(() => (document.body.className = 'night'));
  await scheme('dark');
});

test("the access keys wait behind a host's modal dialog", async (t) => {
  const body = `${GAME}<dialog>Hello</dialog><script>document.querySelector('dialog').showModal()</script>`;
  const { page, game } = await openMines(t, '', { body });
  await pressAccessKey(page, 'c');
  assert.equal((await stateOf(game)).assisted, false);
  await page.keyboard.press('Escape');
  await pressAccessKey(page, 'c');
  assert.equal((await stateOf(game)).assisted, true);
});

test('a game in a hidden panel is paused, has no access key, and comes back whole', async (t) => {
  const { page, game } = await openMines(t, '', { body: `<div id="panel" hidden>${GAME}</div>` });
  const setHidden = (hidden) => page.evaluate((value) => (window.panel.hidden = value), hidden);
  await setHidden(false);
  await clickSquare(game, 1, 1);
  await setHidden(true);
  await game.locator('[accesskey]').first().waitFor({ state: 'detached' });
  assert.equal((await stateOf(game)).status, 'paused');
  await setHidden(false);
  await game.locator('[accesskey]').first().waitFor({ state: 'attached' });
  assert.equal((await stateOf(game)).status, 'playing');
});

test('a game that is moved or removed in mid-game goes on', async (t) => {
  const { page, game } = await openMines(t, '', { body: `${GAME}<p></p>` });
  await reveal(game, [1, 1]);
  await pressButton(game, 'Scores');
  const whileOut = await game.evaluate((element) => {
    element.remove();
    const { status } = element.state;
    document.querySelector('p').append(element);
    return status;
  });
  assert.equal(whileOut, 'paused');
  await clickSquare(game, 0, 1);
  assert.equal((await stateOf(game)).moves, 2);
  assert.equal(await page.getByRole('dialog').count(), 0);
});

test('ten games on a page play apart, with one set of access keys', async (t) => {
  const { page } = await openHost(t, { body: GAME.repeat(10) });
  const games = await page.locator('mines-game').all();
  await clickSquare(games[7], 1, 1);
  const moves = await Promise.all(games.map(async (game) => (await stateOf(game)).moves));
  assert.deepEqual(moves, [0, 0, 0, 0, 0, 0, 0, 1, 0, 0]);
  assert.equal(await page.locator('[accesskey]').count(), 3);
});

test('properties set before the script loads apply, and late listeners miss no event', async (t) => {
  const body = `<mines-game id="early"></mines-game>
    <script>Object.assign(early, { level: 'expert', lives: 9 })</script>
    <script src="mines-game.js"></script>
    <script type="module">
      window.heard = [];
      for (const type of ['mines-ready', 'mines-error']) {
        early.addEventListener(type, ({ detail }) => heard.push(detail.state?.level ?? detail.code));
      }
    </script>`;
  const { page } = await openHost(t, { body, scripts: [] });
  assert.deepEqual(await page.evaluate(() => window.heard), ['expert', 'input']);
});

/** Counts the timers that a page starts, and keeps those that have yet to fire or be cleared. */
function watchTimers() {
  const timers = (window.timers = { started: 0, running: new Set() });
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, ...rest) => {
      const id = realStart(
        (...given) => {
          if (start !== 'setInterval') timers.running.delete(id);
          callback(...given);
        },
        ...rest,
      );
      timers.started++;
      timers.running.add(id);
      return id;
    };
    window[stop] = (id) => (timers.running.delete(id), realStop(id));
  }
}

test('an untouched or finished game leaves no timer running', async (t) => {
  const { page, context, game } = await openMines(t, '', { body: GAME });
  await page.clock.install();
  // After the clock, whose functions it wraps, and before the game's script.
  await context.addInitScript(watchTimers);
  await page.reload();
  const timersIn = async (milliseconds) => {
    await stateOf(game);
    await page.clock.runFor(200);
    const running = await page.evaluate(() => {
      window.timers.started = 0;
      return window.timers.running.size;
    });
    await page.clock.runFor(milliseconds);
    return { running, started: await page.evaluate(() => window.timers.started) };
  };
  assert.deepEqual(await timersIn(5000), { running: 0, started: 0 });
  await reveal(game, [1, 1]);
  const { running, started } = await timersIn(5000);
  assert.ok(running > 0 && started > 0);
  await reveal(game, [0, 0]);
  assert.deepEqual(await timersIn(5000), { running: 0, started: 0 });
});

for (const scripts of [
  ['locales/de.js', 'mines-game.js'],
  ['mines-game.js', 'locales/de.js'],
]) {
  test(`lang chooses the language, with ${scripts[0]} first`, async (t) => {
    const { page, game } = await openMines(t, '', { scripts, lang: 'de-AT' });
    await game.getByRole('button', { name: 'Neu', exact: true }).waitFor();
    assert.match(await square(game, 0, 0).getAttribute('aria-label'), /Zeile 1, Spalte 1/);
    await page.evaluate(() => (document.documentElement.lang = 'no such_tag'));
    await game.getByRole('button', { name: 'New Game' }).waitFor();
  });
}

test('a game in a closed <details> is paused', async (t) => {
  const { page, game } = await openMines(t, '', {
    body: `<details open><summary>Play</summary>${GAME}</details>`,
  });
  await clickSquare(game, 1, 1);
  for (const status of ['paused', 'playing']) {
    await page.getByText('Play', { exact: true }).click();
    await page.waitForFunction(
      (wanted) => document.querySelector('mines-game').state.status === wanted,
      status,
    );
  }
});
