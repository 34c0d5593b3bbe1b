import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { Minesweeper, verify } from '../../dist/model.js';
import { axeViolations } from './support/axe.js';
import {
  clickSquare,
  pressButton,
  recordEvents,
  square,
  stateOf,
  unfoldResult,
} from './support/game.js';
import { pressAccessKey } from './support/input.js';
import {
  focused,
  notice,
  openMines,
  readings,
  readScores,
  reveal,
  spoken,
  squaresOf,
} from './support/mines.js';
import { openHost } from './support/page.js';
import { recordsOf, takePairs } from './support/tabs.js';

const PUZZLE = 'layout=".X.X. ....." position="..... 11211"';
const BARE = 'hide="all status tools messages result"';
const stored = (page) =>
  page.evaluate(
    async () => localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
  );

test('a position is played, resumed, replayed and restarted, and is in no table', async (t) => {
  const { page, game } = await openMines(t, PUZZLE);
  await clickSquare(game, 0, 0);
  await page.reload();
  const ends = await recordEvents(page, 'mines-end');
  for (const column of [2, 4]) await clickSquare(game, 0, column);
  await game.getByRole('dialog', { name: 'You won!' }).waitFor();
  assert.deepEqual(verify((await ends())[0].detail.recording).state, await stateOf(game));
  assert.deepEqual(
    [await game.getByRole('textbox').count(), (await recordsOf(game)).history],
    [0, []],
  );
  await pressButton(game, 'Replay');
  assert.equal(await square(game, 1, 2).textContent(), '2');
  await game.evaluate((element) => element.restart());
  assert.deepEqual((await stateOf(game)).board, ['.....', '11211']);
});

test('twenty read-only positions start no timer and write no storage, though methods work', async (t) => {
  const init = () => {
    window.timers = 0;
    for (const name of ['setTimeout', 'setInterval']) {
      const real = window[name];
      window[name] = (...given) => (
        new Error().stack.includes('mines-game.js') && window.timers++,
        real(...given)
      );
    }
  };
  const { page, game } = await openMines(t, '', {
    body: `<mines-game readonly ${PUZZLE}></mines-game>`.repeat(20),
    init,
  });
  await clickSquare(game, 0, 1);
  for (const key of ['ArrowRight', 'Enter', 'f', 'n', 'h']) await page.keyboard.press(key);
  await pressAccessKey(page, 'c');
  assert.deepEqual(
    [await focused(page), (await stateOf(game)).board[0]],
    ['covered, row 1, column 3', '.....'],
  );
  await reveal(game, [0, 0]);
  await pressButton(game, 'Zoom in');
  const { moves, elapsedMs } = await stateOf(game);
  assert.deepEqual(
    [moves, elapsedMs, await page.evaluate(() => window.timers), await stored(page)],
    [1, 0, 0, 0],
  );

  await game.evaluate((element) => (element.readonly = false));
  await clickSquare(game, 0, 2);
  assert.deepEqual(
    [(await stateOf(game)).moves, await page.evaluate(() => window.timers > 0)],
    [2, true],
  );
});

test('readonly freezes a game in play, and thaws it', async (t) => {
  const { game } = await openMines(t, 'level="expert"');
  await reveal(game, [5, 5]);
  const { board } = await stateOf(game);
  for (const readonly of [true, false]) {
    await game.evaluate((element, value) => (element.readonly = value), readonly);
    assert.deepEqual((await stateOf(game)).board, board);
  }
});

test('with every word hidden only the board is left, and a screen reader still hears', async (t) => {
  const { game } = await openMines(t, `${PUZZLE} ${BARE}`);
  await clickSquare(game, 0, 1);
  assert.match(await spoken(game), /You lost/);
  const [frame, board] = await Promise.all([
    game.boundingBox(),
    game.locator('[role=grid]').boundingBox(),
  ]);
  assert.deepEqual(
    [
      Math.round(frame.height - board.height),
      await game.locator(':is(button, dl, dialog, p):visible').count(),
    ],
    [12, 0],
  );
});

test("date gives one board in every time zone, and only the player's own day makes a streak", async (t) => {
  const { layout } = new Minesweeper({ level: 'beginner', date: '2027-03-02' });
  for (const [timezoneId, Streak] of [
    ['Asia/Tokyo', '1'],
    ['America/Lima', '0'],
  ]) {
    const { page, game } = await openMines(t, 'level="beginner" date="2027-03-02"', {
      context: { timezoneId },
    });
    await page.clock.setFixedTime('2027-03-01T20:00Z');
    await page.reload();
    await stateOf(game);
    const ends = await recordEvents(page, 'mines-end');
    await reveal(game, ...squaresOf(layout, '.'));
    assert.equal(verify((await ends())[0].detail.recording).date, '2027-03-02');
    await stateOf(game);
    assert.deepEqual(await readings(await unfoldResult(game)), {
      Played: '1',
      Won: '1',
      'Win rate': '100%',
      Streak,
    });
  }
});

test('a recording shows as a replay, stores nothing, and gives way to the game again', async (t) => {
  const played = await openMines(t, 'layout="X.. ... ..X"');
  const ends = await recordEvents(played.page, 'mines-end');
  await reveal(played.game, [0, 2], [2, 0]);
  const { recording, state } = (await ends())[0].detail;
  const { page, game } = await openMines(t, `recording="${recording}" game="9"`);
  await game.locator('.notice').getByText('Step 2 of 2').waitFor();
  await clickSquare(game, 0, 0);
  for (const key of ['n', 'Escape']) await page.keyboard.press(key);
  assert.deepEqual(
    [await stateOf(game), await game.locator('mines-cell').count(), await stored(page)],
    [state, 9, 0],
  );
  await game.evaluate((element) => element.removeAttribute('recording'));
  await clickSquare(game, 0, 0);
  assert.deepEqual([(await stateOf(game)).game, (await stateOf(game)).moves], [9, 1]);
});

const WRONG = {
  position: ['... .1. ...', /row 2, column 2/],
  date: ['31.1.2027', /a date such as/],
  recording: ['r1.daily', /cut off/],
  messages: [{ restart: 7 }, /“restart” must be a text/],
};
test('each wrong value is named, and leaves the game in play', async (t) => {
  const { page, game } = await openMines(t, 'layout="X.. ... ..X"');
  const errors = await recordEvents(page, 'mines-error');
  const set = (values) => game.evaluate((element, all) => void Object.assign(element, all), values);
  await reveal(game, [1, 1]);
  const covered = [
    [0, 1],
    [1, 0],
    [1, 2],
    [2, 1],
  ];
  for (const [done, [name, [value, cause]]] of Object.entries(WRONG).entries()) {
    await set({ [name]: value });
    assert.match(await notice(game), cause);
    await clickSquare(game, ...covered[done]);
    const counts = [(await errors()).length, (await stateOf(game)).moves];
    assert.deepEqual(counts, [done + 1, done + 2], name);
    await set({ [name]: null });
  }
});

test('messages lie over the language, stay text, and ignore what is unknown', async (t) => {
  const scripts = ['mines-game.js', 'locales/de.js'];
  const { game, warnings } = await openMines(t, '', { scripts, lang: 'de' });
  await game.evaluate((element) => (element.messages = { newGame: '<i>{x}</i>', nonsense: 7 }));
  const names = await game.locator('mines-tool-row button').allInnerTexts();
  assert.deepEqual([names.slice(0, 2), warnings], [['<i>{x}</i>', 'Neustart'], []]);
});

test('a site makes its own language from the English template', async (t) => {
  const template = await readFile('dist/locales/en.js', 'utf8');
  const own = template
    .replace("'en'", "'nl'")
    .replace('"New Game"', '"Nieuw"')
    .replace(/ restart: .*/, '');
  const { game } = await openMines(t, '', {
    files: { '/nl.js': own },
    scripts: ['nl.js', 'mines-game.js'],
    lang: 'nl',
  });
  assert.deepEqual((await game.locator('mines-tool-row button').allInnerTexts()).slice(0, 2), [
    'Nieuw',
    'Restart',
  ]);
});

test("the end dialog holds the host's content for that ending, whose fields are the host's", async (t) => {
  const content = '<p slot="lost">Sorry</p><textarea slot="won" aria-label="Mail"></textarea>';
  const body = `<mines-game layout="X.. ... ...">${content}</mines-game><mahjongg-game game="7"><p slot="won">Matched</p></mahjongg-game>`;
  const { page, game } = await openMines(t, '', {
    body,
    scripts: ['mines-game.js', 'mahjongg-game.js'],
  });
  const typed = await recordEvents(page, 'input');
  await reveal(game, [0, 0]);
  await page.getByText('Sorry').waitFor();
  await pressButton(game, 'Restart');
  await reveal(game, [2, 2]);
  await page.getByLabel('Mail').pressSequentially('np');
  assert.deepEqual(
    [
      (await typed()).length,
      (await stateOf(game)).status,
      await page.getByText('Sorry').isVisible(),
    ],
    [2, 'won', false],
  );
  await takePairs(page.locator('mahjongg-game'), 7, 0, 42);
  await page.getByText('Matched').waitFor();
});

test('content inside the tag shows until the script runs', async (t) => {
  const { page } = await openHost(t, { body: '<mines-game><p>Soon</p></mines-game>', scripts: [] });
  await page.getByText('Soon').waitFor();
  await page.addScriptTag({ url: '/mines-game.js' });
  await page.getByText('Soon').waitFor({ state: 'hidden' });
});

const COLOURS = [
  '--mines-accent: #ffe14d',
  '--mines-background: #201040; --mines-text: #fff',
  '--mines-background: #111',
  '--mines-text: #fff',
  '--mines-background: #777; --mines-open: #102030; --mines-covered: #000; --mines-accent: #808080',
];
for (const style of COLOURS) {
  test(`text can be read with ${style}`, async (t) => {
    const layout = 'XXXXXX.... X.XX.X.... XXXXX..... ..X.X..X.. .XXX..X... ....X.....';
    const { page, game } = await openMines(t, `layout="${layout}" theme="light"`, {
      context: { reducedMotion: 'reduce' },
    });
    await page.addStyleTag({
      content: `mines-game { ${style} } ::part(backdrop) { display: none }`,
    });
    await reveal(game, ...squaresOf(layout.split(' '), '.'));
    assert.deepEqual(await axeViolations(page, 'mines-game', ['color-contrast']), []);
    const inks = await game
      .locator('.n1, .n7, .main .inline:first-child, h2 span')
      .evaluateAll((all) =>
        all.map((each) => [
          getComputedStyle(each).color,
          getComputedStyle(each.closest('mines-cell, button, dialog')).backgroundColor,
        ]),
      );
    const light = (colour) =>
      colour
        .match(/[\d.]+/g)
        .slice(0, 3)
        .reduce(
          (sum, part, at) =>
            sum +
            [0.2126, 0.7152, 0.0722][at] *
              (part > 10 ? ((part / 255 + 0.055) / 1.055) ** 2.4 : part / 3294),
          0.05,
        );
    for (const pair of inks)
      assert.ok(Math.max(...pair.map(light)) / Math.min(...pair.map(light)) >= 4.5, `${pair}`);
    await pressButton(game, 'Settings');
    assert.deepEqual(await axeViolations(page, 'mines-game', ['color-contrast']), []);
  });
}

test('long names and the daily title are whole at 360 px, and dates follow the region', async (t) => {
  const { game } = await openMines(t, 'level="intermediate" lives="3" date="2027-12-25"', {
    lang: 'en-GB',
    context: { viewport: { width: 360, height: 740 } },
  });
  const overflows = (selector) =>
    game
      .locator(selector)
      .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth));
  assert.deepEqual(
    [await game.locator('dd').first().innerText(), await overflows('.name dd')],
    ['Daily 25/12/2027', [false]],
  );
  const score = {
    id: 'a',
    table: 'daily/16/16/40/no-guess/3',
    name: 'W'.repeat(20),
    elapsedMs: 1,
    game: null,
    date: Date.UTC(2027, 11, 25, 12),
    assisted: true,
    replay: {},
  };
  await game.evaluate(
    (element, scores) =>
      element.importRecords({ game: 'mines-game', version: 1, scores, results: {} }),
    [score],
  );
  assert.match((await readScores(game))[0], /25\/12\/2027/);
  assert.deepEqual(await overflows('.times'), [false]);
});
