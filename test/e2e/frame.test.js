import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { axeViolations } from './support/axe.js';
import { clickSquare, pressButton, stateOf } from './support/game.js';
import { openHost, visit } from './support/page.js';
import { DIST, serve } from './support/server.js';

const ONE_CLICK = 'layout=X..+...+...';
const PUZZLE = 'element=mines-puzzle&position=.....+11211+00000';
const HEARING = `<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>`;

async function openFrame(t, query, options) {
  const { origin } = await serve(t, options);
  const opened = await visit(t, `${origin}/frame.html?${query}`, options);
  const game = opened.page.locator('mines-game, mahjongg-game, mines-puzzle');
  return { ...opened, origin, game };
}

/** A page on another origin than the frame's. `queryFor` is given that page's origin. */
async function openParent(t, queryFor, { attributes = '', script = '', headers } = {}) {
  const ours = await serve(t);
  const theirs = await serve(t, { headers });
  const src = `${ours.origin}/frame.html?${queryFor(theirs.origin)}`;
  theirs.files['/post.html'] =
    `<!doctype html>${script}<iframe src="${src}" width="400" height="500" ${attributes}></iframe>`;
  const opened = await visit(t, `${theirs.origin}/post.html`);
  return {
    ...opened,
    game: opened.page.frameLocator('iframe').locator('mines-game, mines-puzzle'),
  };
}

const attributesOf = (game) =>
  game.evaluate(({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );

async function hear(page, wanted) {
  const found = await page.waitForFunction(
    (name) => window.heard.find(({ type }) => type === name),
    wanted,
  );
  return found.jsonValue();
}

test('a page on another origin, whose policy forbids scripts, plays the frame', async (t) => {
  const headers = { 'Content-Security-Policy': "default-src 'none'; frame-src http://127.0.0.1:*" };
  const { game } = await openParent(t, () => ONE_CLICK, { headers });
  await clickSquare(game, 2, 2);
  assert.equal((await stateOf(game)).status, 'won');
});

for (const attributes of ['', 'sandbox="allow-scripts"']) {
  test(`a page with scripts hears a win in <iframe ${attributes}>`, async (t) => {
    const query = (origin) => `${ONE_CLICK}&lang=de&origin=${origin}/post.html`;
    const { page, game } = await openParent(t, query, { attributes, script: HEARING });
    await clickSquare(game, 2, 2);
    const { source, detail } = await hear(page, 'mines-end');
    assert.deepEqual([source, detail.state.status], ['mines-game', 'won']);
    assert.equal(await page.evaluate(() => window.heard[0].type), 'mines-ready');
    await game.getByRole('button', { name: 'Speichern' }).waitFor();
  });
}

test('a page hears that a puzzle is solved', async (t) => {
  const query = (origin) => `${PUZZLE}&goal=one&origin=${origin}`;
  const { page, game } = await openParent(t, query, { script: HEARING });
  await clickSquare(game, 0, 2);
  assert.equal((await hear(page, 'mines-puzzle-solved')).detail.state.status, 'solved');
});

for (const origin of ['', '*', 'http://127.0.0.1:1']) {
  test(`with origin=${origin}, the parent hears nothing`, async (t) => {
    const query = () => `${ONE_CLICK}&origin=${origin}`;
    const { page, game, errors } = await openParent(t, query, { script: HEARING });
    await clickSquare(game, 2, 2);
    assert.equal((await stateOf(game)).status, 'won');
    // Messages arrive in order, so any of the game's would be before this one.
    await game.evaluate(() => parent.postMessage({ type: 'last' }, '*'));
    await hear(page, 'last');
    assert.deepEqual(await page.evaluate(() => window.heard), [{ type: 'last' }]);
    // The browser may log each message that it does not deliver.
    for (const error of errors.splice(0)) assert.match(error, /target origin/);
  });
}

for (const query of ['level=beginner', 'element=mahjongg-game', PUZZLE]) {
  test(`?${query} fills 300 × 300, with no link and no fault`, async (t) => {
    const viewport = { width: 300, height: 300 };
    const { page, game } = await openFrame(t, query, { context: { viewport } });
    await stateOf(game);
    assert.deepEqual(await game.locator('[part~=frame]').boundingBox(), {
      x: 0,
      y: 0,
      ...viewport,
    });
    assert.equal(await page.getByRole('link').or(page.getByRole('alert')).count(), 0);
    // The heading is the parent's to give.
    const faults = await axeViolations(page);
    assert.deepEqual(
      faults.filter((fault) => !fault.startsWith('page-has-heading-one')),
      [],
    );
  });
}

test('values are read as people type them', async (t) => {
  const query =
    ' Level = Expert &amp;amp;daily=False&#38;storageKey=blog&hide=hint&hide=help&game=&READONLY&accent=#0B6E4F';
  const { page, game } = await openFrame(t, query);
  assert.equal((await stateOf(game)).mines, 99);
  const { style, hide, daily, readonly, 'storage-key': key } = await attributesOf(game);
  assert.deepEqual([hide, daily, readonly, key], ['hint help', undefined, '', 'blog']);
  assert.match(style, /--mines-accent: #0B6E4F/);
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('each bad parameter gets a message and its default, and its text stays text', async (t) => {
  const bad = {
    element: ['script', /element must be one of/],
    level: ['<img src=x>', /level must be one of .* “<img src=x>”/],
    daily: ['perhaps', /daily must be one of true, false/],
    accent: ['var(--a, url(x))', /accent must be a colour/],
    lang: ['../x', /no language file for “..\/x”/],
    origin: ['example.com', /origin must be an address/],
    'share-url': ['javascript:alert(1)', /share-url must be an address/],
    onclick: ['alert(1)', /^(?!.*onclick)/s],
    style: ['display:none', /^(?!.*style)/s],
    'live<': ['1', /no option “live<”/],
  };
  const query = new URLSearchParams(Object.entries(bad).map(([name, [value]]) => [name, value]));
  const { page, game, origin } = await openFrame(t, query);
  const text = await page.getByRole('alert').innerText();
  for (const [, message] of Object.values(bad)) assert.match(text, message);
  const attributes = await attributesOf(game);
  assert.deepEqual(Object.keys(attributes).sort(), ['level', 'save-key', 'share-url']);
  assert.equal(attributes['share-url'], `${origin}/index.html`);
  await page.getByRole('button', { name: 'Close' }).click();
  assert.equal(await page.getByRole('alert').count(), 0);
  await clickSquare(game, 0, 0);
  const { level, moves } = await stateOf(game);
  assert.deepEqual([level, moves], ['classic', 1]);
});

test('the marks that other sites add to an address are passed over', async (t) => {
  const { page, game } = await openFrame(t, 'level=beginner&utm_source=x&fbclid=y');
  assert.equal((await stateOf(game)).level, 'beginner');
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('a browser that lacks what we use is told so, in a frame and on the page', async (t) => {
  const { origin } = await serve(t);
  for (const [address, init] of [
    [`frame.html?origin=${origin}`, () => delete URL.canParse],
    ['#learn', () => delete HTMLElement.prototype.popover],
    ['#embed', () => delete Intl.Segmenter],
  ]) {
    const { page } = await visit(t, `${origin}/${address}`, { init });
    assert.match(await page.getByRole('alert').innerText(), /too old/);
  }
});

test('a message is in the language of the frame', async (t) => {
  const { page } = await openFrame(t, 'lang=ES_mx&levle=1');
  await page.getByRole('alert').getByText('no tiene la opción “levle”').waitFor();
  assert.equal(await page.title(), 'Buscaminas');
});

test('a frame that was copied without its scripts names them', async (t) => {
  const files = { '/frame.html': await readFile(`${DIST}frame.html`) };
  const { page, errors } = await openFrame(t, 'lang=nl', { root: 'docs', files });
  const text = await page.getByRole('alert').innerText();
  assert.match(text, /mines-game.js could not be loaded.*no language file for “nl”/s);
  for (const error of errors.splice(0)) assert.match(error, /404/);
});

test('the frame can set the attributes that the manifest lists, and no others', async (t) => {
  const { modules } = JSON.parse(await readFile(`${DIST}custom-elements.json`, 'utf8'));
  const elements = modules.flatMap((each) => each.declarations).filter((each) => each.tagName);
  const { page } = await openHost(t, {
    body: '',
    scripts: elements.map(({ tagName }) => `${tagName}.js`),
  });
  assert.equal(elements.length, 3);
  for (const { tagName, attributes } of elements) {
    const settable = await page.evaluate(
      (tag) => customElements.get(tag).observedAttributes,
      tagName,
    );
    assert.deepEqual(settable.sort(), attributes.map(({ name }) => name).sort());
  }
});

test('two queries keep two games, whatever their order and origin', async (t) => {
  const { page, game, origin } = await openFrame(t, 'level=beginner&theme=dark');
  const flagsAt = async (query) => {
    await page.goto(`${origin}/frame.html?${query}`);
    return (await stateOf(game)).board.join('').replace(/[^F]/g, '').length;
  };
  const flag = (column) => clickSquare(game, 0, column, { button: 'right' });
  await flag(0);
  assert.equal(await flagsAt('level=beginner&theme=light'), 0);
  await flag(1);
  await flag(2);
  assert.equal(await flagsAt(`origin=${origin}&theme=dark&level=beginner`), 1);
  assert.equal(await flagsAt('level=beginner&theme=light'), 2);
});

test('a shared link opens its board on the page beside the frame', async (t) => {
  const { page, game } = await openFrame(t, 'layout=X....+.....');
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => void (window.shared = text)),
  );
  await pressButton(game, 'Share');
  await page.goto(await page.evaluate(() => window.shared));
  await page.getByRole('link', { name: 'Embed' }).waitFor();
  assert.equal((await stateOf(page.locator('mines-game'))).columns, 5);
});

test('the query chooses the kind of game, and a clash is told above it', async (t) => {
  const { page, game, origin } = await openFrame(t, '');
  for (const [query, rules, problem] of [
    ['logic=Hard&guesses=fair', 'no-guess hard fair'],
    ['start=safe-square', 'safe-square any luck'],
    ['start=safe&logic=easy', 'safe any luck', /Remove start="safe", or remove logic/],
    ['start=fixed&guesses=fair', 'fixed any luck', /Remove start="fixed", or remove guesses/],
    ['rows=4&columns=4&mines=1&logic=hard', 'safe any luck', /easier logic/],
  ]) {
    await page.goto(`${origin}/frame.html?${query}`);
    const { start, logic, guesses } = await stateOf(game);
    assert.equal(`${start} ${logic} ${guesses}`, rules);
    if (problem) assert.match(await page.locator('frame-problems').innerText(), problem);
    else assert.equal(await page.locator('frame-problems').count(), 0);
  }
});
