import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickSquare, pressButton, stateOf } from './support/game.js';
import { notice, openMines, readScores, reveal, saveTime, squaresOf } from './support/mines.js';
import { openHost } from './support/page.js';
import { STRICT_POLICY } from './support/server.js';

const LAYOUT = ['X.X', '...', 'X.X'];
const BOARD = `layout="${LAYOUT.join(' ')}"`;
const SAFE = squaresOf(LAYOUT, '.');
const EXTRAS = /\/split\/extras-\w+\.js$/;
const FAILED = /could not be loaded/;

const moduleTag = (src) => `<script type="module" src="${src}"></script>`;
const SPLIT = { scripts: [], head: moduleTag('/split/mines-game.js') };

/** The page is idle when the test says so, by calling `idle()` in it. */
function init() {
  const callbacks = [];
  window.requestIdleCallback = (callback) => callbacks.push(callback);
  window.idle = () => callbacks.splice(0).forEach((callback) => callback());
}

const openSplit = (t, attributes = BOARD, options = {}) =>
  openMines(t, attributes, { ...SPLIT, init, ...options });

/** Each fetch of the extras fails until `mend()`. */
async function openBlocked(t, attributes) {
  const host = await openSplit(t, attributes);
  const unavailable = { contentType: 'text/javascript', status: 503 };
  await host.page.route(EXTRAS, (route) => route.fulfill(unavailable));
  host.page.on('console', (message) => {
    // The browser itself logs a request that failed.
    if (EXTRAS.test(message.location().url)) queueMicrotask(() => forget(host.errors, message));
  });
  return { ...host, mend: () => host.page.unrouteAll() };
}

function forget(errors, message) {
  if (errors.includes(message.text())) errors.splice(errors.indexOf(message.text()), 1);
}

/** The extras are on their way until `arrive()`. */
async function openSlow(t, attributes) {
  const host = await openSplit(t, attributes);
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await host.page.route(EXTRAS, (route) => arrived.then(() => route.continue()));
  return { ...host, arrive };
}

async function recordingOfWin(t) {
  const { game } = await openMines(t, BOARD);
  await reveal(game, ...SAFE);
  return game.evaluate((element) => element.exportBoard());
}

const dialog = (game, name) => game.getByRole('dialog', { name });
const bubbles = (game) => game.locator('mines-bubble').count();

async function noticeAtRest(game) {
  await stateOf(game);
  return notice(game);
}

test('a win needs only the core, and the extras come once, when the page is idle', async (t) => {
  const { page, game, requests, server } = await openSplit(t, BOARD, { headers: STRICT_POLICY });
  const fetched = () =>
    requests.map((url) => url.replace(server.origin, '').replace(/-[A-Z\d]{8}/, ''));
  for (const [row, column] of SAFE) await clickSquare(game, row, column);
  assert.equal((await stateOf(game)).status, 'won');
  const core = ['/host.html', '/split/mines-game.js', '/split/chunk.js'];
  assert.deepEqual(fetched(), core);
  await page.evaluate(() => (window.idle(), customElements.whenDefined('mines-bubble')));
  assert.equal((await readScores(game)).length, 1);
  assert.deepEqual(fetched(), [...core, '/split/extras.js']);
});

for (const [name, prepare] of Object.entries({
  'that tells when it is idle': () => {},
  'that does not tell': () => delete window.requestIdleCallback,
})) {
  test(`a browser ${name} fetches the extras unasked`, async (t) => {
    const { page } = await openSplit(t, BOARD, { init: prepare });
    await page.waitForFunction(() => customElements.get('mines-bubble'));
  });
}

test('a hint marks the game at once, and updateComplete waits for its words', async (t) => {
  const { game } = await openSplit(t);
  const seen = await game.evaluate(async (element) => {
    element.reveal(0, 1);
    element.hint();
    const { assisted } = element.state;
    await element.updateComplete;
    return [assisted, !!element.shadowRoot.querySelector('mines-bubble')];
  });
  assert.deepEqual(seen, [true, true]);
});

test('a recording is the state at once, and updateComplete waits for its controls', async (t) => {
  const recording = await recordingOfWin(t);
  const { game } = await openSplit(t);
  const seen = await game.evaluate(async (element, text) => {
    element.setAttribute('recording', text);
    const { status } = element.state;
    await element.updateComplete;
    return [status, !!element.shadowRoot.querySelector('mines-replay-bar')?.shadowRoot];
  }, recording);
  assert.deepEqual(seen, ['won', true]);
});

test('a loss fetches its verdict', async (t) => {
  const [split, single] = [await openSplit(t), await openMines(t, BOARD)];
  const notes = [];
  for (const { game } of [split, single]) {
    await reveal(game, [0, 1], [0, 0]);
    await stateOf(game);
    notes.push(await game.locator('.end .note').innerText());
  }
  assert.match(notes[0], /guess/i);
  assert.equal(notes[0], notes[1]);
});

test('what is slow to come is dropped once the player has gone on', async (t) => {
  const { game, arrive } = await openSlow(t);
  await clickSquare(game, 0, 1);
  await pressButton(game, 'Hint');
  await pressButton(game, 'Scores');
  await clickSquare(game, 1, 0);
  arrive();
  assert.equal((await stateOf(game)).status, 'playing');
  assert.deepEqual([await bubbles(game), await game.getByRole('dialog').count()], [0, 0]);
});

test('a dialog that is slow to come stops the clock when it opens', async (t) => {
  const { game, arrive } = await openSlow(t);
  await clickSquare(game, 0, 1);
  await pressButton(game, 'Scores');
  assert.equal(await game.evaluate(({ state }) => state.status), 'playing');
  arrive();
  assert.equal((await stateOf(game)).status, 'paused');
  assert.ok(await dialog(game, 'Scores').isVisible());
});

test('without the extras a game is won, and its time is named and kept', async (t) => {
  const { page, game, mend } = await openBlocked(t);
  await Promise.all([page.waitForResponse(EXTRAS), page.evaluate(() => window.idle())]);
  assert.doesNotMatch(await noticeAtRest(game), FAILED);
  for (const [row, column] of SAFE) await clickSquare(game, row, column);
  await saveTime(game, 'Ann');
  await stateOf(game);
  await mend();
  await page.reload();
  assert.match((await readScores(game)).join(), /Ann/);
});

for (const name of ['Scores', 'Settings', 'Select Game', 'Help']) {
  test(`${name} says that it failed, lets play go on, and opens at the next press`, async (t) => {
    const { game, mend } = await openBlocked(t);
    await clickSquare(game, 0, 1);
    await pressButton(game, name);
    assert.match(await noticeAtRest(game), FAILED);
    assert.equal((await stateOf(game)).status, 'playing');
    await mend();
    await pressButton(game, name);
    await dialog(game, name).waitFor();
    assert.doesNotMatch(await notice(game), FAILED);
  });
}

test('Hint says that it failed, and teaches at the next press', async (t) => {
  const { game, mend } = await openBlocked(t);
  await clickSquare(game, 0, 1);
  await pressButton(game, 'Hint');
  assert.match(await noticeAtRest(game), FAILED);
  await mend();
  await pressButton(game, 'Hint');
  await stateOf(game);
  assert.equal(await bubbles(game), 1);
});

test('a loss has no verdict and no complaint, and a failed Replay keeps the result', async (t) => {
  const { game, mend } = await openBlocked(t);
  const result = game.getByRole('dialog');
  await reveal(game, [0, 1], [0, 0]);
  await stateOf(game);
  assert.doesNotMatch(await result.innerText(), FAILED);
  await pressButton(game, 'Replay');
  await result.getByText(FAILED).waitFor();
  await mend();
  await pressButton(game, 'Replay');
  await game.getByRole('slider').waitFor();
});

test("a host's recording that cannot be played offers another try", async (t) => {
  const recording = await recordingOfWin(t);
  const { game, mend } = await openBlocked(t);
  await game.evaluate((element, text) => (element.recording = text), recording);
  assert.match(await noticeAtRest(game), FAILED);
  assert.equal((await stateOf(game)).status, 'won');
  await mend();
  await pressButton(game, 'Replay');
  await game.getByRole('slider').waitFor();
});

test('it loads twice, and after the single file, under one Trusted Types policy', async (t) => {
  const policy = "require-trusted-types-for 'script'; trusted-types lit-html";
  const head = SPLIT.head + moduleTag('/split/mines-game.js?again');
  for (const scripts of [[], ['mines-game.js']]) {
    const headers = { 'Content-Security-Policy': policy };
    const { page } = await openHost(t, { head, scripts, headers });
    assert.deepEqual(await readScores(page.locator('mines-game')), []);
  }
});
