import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations } from './support/axe.js';
import {
  centreOf,
  clickSquare,
  pressButton,
  recordEvents,
  square,
  stateOf,
} from './support/game.js';
import { longPress, PHONE, tap } from './support/input.js';
import { focused, spoken } from './support/mines.js';
import { openHost, visit } from './support/page.js';
import { serve, STRICT_POLICY } from './support/server.js';

const WALL = 'position="..... 11211"';
/** Its simplest safe square takes three numbers. */
const DEEP = '111..... ..2..... ........ ..2111.. ..1001.. ..1111.. ........';

async function openPuzzle(t, attributes, options) {
  const body = `<mines-puzzle ${attributes}></mines-puzzle>`;
  const host = await openHost(t, { body, scripts: ['mines-puzzle.js'], ...options });
  return { ...host, puzzle: host.page.locator('mines-puzzle') };
}

test('a slip is explained and taken back, and a solved puzzle starts again', async (t) => {
  const { page, puzzle, requests } = await openPuzzle(t, WALL, { headers: STRICT_POLICY });
  const events = await recordEvents(page, 'mines-puzzle-slip', 'mines-puzzle-solved');
  await clickSquare(puzzle, 0, 3);
  assert.match(await spoken(puzzle), /^row 1, column 4: That is a mine.*The 2 \(below left\)/);
  for (const column of [0, 2, 4]) await clickSquare(puzzle, 0, column);
  const state = { status: 'solved', board: ['!.!.!', '11211'], slips: 1, hints: 0 };
  const slipped = { ...state, status: 'playing', board: ['.....', '11211'] };
  assert.deepEqual(await events(), [
    { type: 'mines-puzzle-slip', detail: { row: 0, column: 3, state: slipped } },
    { type: 'mines-puzzle-solved', detail: { state } },
  ]);
  await pressButton(puzzle, 'Start again');
  assert.deepEqual(await stateOf(puzzle), { ...slipped, slips: 0 });
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  assert.equal(requests.filter((url) => !url.endsWith('.ico')).length, 2);
});

test('keys solve it, from what a hint says', async (t) => {
  const { page, puzzle } = await openPuzzle(t, `goal="one" position="${DEEP}"`);
  await page.keyboard.press('Tab');
  const heard = [];
  while (!/so this square is safe/.test(heard.at(-1)) && heard.length < 12) {
    await page.keyboard.press('h');
    await stateOf(puzzle);
    heard.push(await spoken(puzzle));
  }
  assert.match(
    heard.slice(1).join('\n'),
    /^.*Suppose this square were a mine.\n(.*Then .*\n)+.*But then .*\n.*That cannot be/,
  );
  await page.keyboard.press('Enter');
  assert.equal(await spoken(puzzle), 'Solved, by logic alone!');
  assert.match(await focused(page), /Safe$/);
});

test('touch flags and digs, and nothing moves while a hint goes on', async (t) => {
  const { page, puzzle } = await openPuzzle(t, `position="${DEEP}"`, { context: PHONE });
  await longPress(page, await centreOf(square(puzzle, 6, 0)), () =>
    puzzle.locator('.flag').waitFor(),
  );
  await pressButton(puzzle, 'Hint');
  const places = () =>
    Promise.all([square(puzzle, 0, 0), puzzle.getByRole('button', { name: 'Next' })].map(centreOf));
  const before = await places();
  for (let step = 0; step < 9; step++) {
    await tap(page, before[1]);
    assert.deepEqual(await places(), before);
  }
  await tap(page, await centreOf(puzzle.locator('.mark-safe')));
  assert.match((await stateOf(puzzle)).board.join(''), /!.*F/);
});

test('a diagram has no controls, and can show chances', async (t) => {
  const { puzzle } = await openPuzzle(t, 'readonly chances mines="1" position=".. 11"');
  await clickSquare(puzzle, 0, 0);
  assert.deepEqual(await puzzle.locator('mines-cell').allInnerTexts(), ['50%', '50%', '1', '1']);
  assert.deepEqual(
    [await puzzle.getByRole('button').count(), (await stateOf(puzzle)).slips],
    [0, 0],
  );
});

const PROBLEMS = {
  'position="... ..4"': /fits the 4 at row 2, column 3/,
  'position="<b> 11."': /holds “<” at row 1, column 1/,
  [`${WALL} chances`]: /total of mines/,
  [`${WALL} goal="most"`]: /goal must be one of all, one/,
};
for (const [attributes, message] of Object.entries(PROBLEMS)) {
  test(`${attributes} gets a message and an event`, async (t) => {
    const init = () =>
      addEventListener('mines-error', ({ detail }) => (window.heard ??= []).push(detail));
    const { page, puzzle } = await openPuzzle(t, attributes, { init });
    await stateOf(puzzle);
    const shown = await puzzle.getByRole('alert').innerText();
    assert.match(shown, message);
    assert.deepEqual(await page.evaluate(() => window.heard), [{ code: 'input', message: shown }]);
  });
}

test('a bad value, or a bad call, loses no move', async (t) => {
  const { page, puzzle } = await openPuzzle(t, WALL);
  const errors = await recordEvents(page, 'mines-error');
  const board = await puzzle.evaluate((element) => {
    element.reveal(0, 0);
    element.reveal(9, 'x');
    element.mines = 1;
    element.hint();
    element.mines = null;
    return element.state.board;
  });
  assert.deepEqual([board[0], (await errors()).length], ['!....', 2]);
});

for (const scripts of [
  ['mines-puzzle.js', 'mines-game.js'],
  ['mines-game.js', 'mines-puzzle.js'],
]) {
  test(`it plays beside the game, in Arabic, after ${scripts[0]}`, async (t) => {
    const body = `<mines-puzzle goal="one" ${WALL}></mines-puzzle><mines-game game="1"></mines-game>`;
    const { page, puzzle } = await openPuzzle(t, '', {
      body,
      lang: 'ar',
      scripts: [...scripts, 'locales/ar.js'],
    });
    const game = page.locator('mines-game');
    for (const each of [puzzle, game]) await clickSquare(each, 0, 0);
    await puzzle.getByRole('button', { name: 'ابدأ من جديد' }).waitFor();
    assert.equal((await stateOf(game)).moves, 1);
  });
}

for (const theme of ['light', 'dark', 'classic', 'text']) {
  test(`axe finds nothing in a puzzle's ${theme} theme`, async (t) => {
    const { page, puzzle } = await openPuzzle(t, `theme="${theme}" goal="one" ${WALL}`);
    for (const column of [3, 0]) {
      await clickSquare(puzzle, 0, column);
      assert.deepEqual(await axeViolations(page, 'mines-puzzle'), []);
    }
  });
}

function sameDrills() {
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

const FRAMED = 'frame.html?element=mines-puzzle&position=.....+11211+00000';
for (const [path, height, locale] of [
  [FRAMED, 300, 'en'],
  [`${FRAMED}&lang=de`, 340, 'de'],
  ['index.html#learn/drills/medium', 664, 'en'],
]) {
  test(`all of a hint can be read at 390 × ${height}, and nothing moves as it comes`, async (t) => {
    const context = { ...PHONE, viewport: { width: 390, height }, locale };
    const { page } = await visit(t, `${(await serve(t)).origin}/${path}`, {
      context,
      init: sameDrills,
    });
    const puzzle = page.locator('mines-puzzle');
    const hint = puzzle.getByRole('button', { name: /^(Hint|Tipp)$/ });
    const places = () => Promise.all([hint.boundingBox(), square(puzzle, 2, 2).boundingBox()]);
    const before = await places();
    for (let press = 0; press < 3; press++) {
      await hint.tap();
      await stateOf(puzzle);
      const foot = await puzzle.locator('.foot.hint').boundingBox();
      const words = await puzzle.locator('.foot.hint > div').boundingBox();
      assert.ok(words.y + words.height <= Math.min(foot.y + foot.height, height));
      assert.deepEqual(await places(), before);
    }
  });
}
