import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { pressButton, stateOf } from './support/game.js';
import { readings, scoreRows } from './support/mines.js';
import { openHost, settled } from './support/page.js';
import { hostPage } from './support/server.js';
import { assertHolds, fill } from './support/stored.js';
import { eventually, recordsOf } from './support/tabs.js';

// What players have stored. The fixture is never edited: a new format gets a new one beside it.
// `states`, `takenUp` and `exported` are what the release that wrote it made of it.
const { now, pages, states, takenUp, exported, ...stored } = JSON.parse(
  await readFile(new URL('fixtures/storage-v2.json', import.meta.url)),
);
const documents = (kind) =>
  Object.entries(stored.localStorage)
    .filter(([key]) => key.includes(`:${kind}:`))
    .map(([, text]) => JSON.parse(text));

/** A test that begins at `path` in a profile filled from the fixture, and allows no warning. */
function testAt(path, name, run) {
  test(`version 2: ${name}`, async (t) => {
    const { page, server, warnings } = await openHost(t, {
      body: '',
      scripts: [],
      context: { timezoneId: 'UTC' },
    });
    const scripts = ['mines-game.js', 'mahjongg-game.js'];
    for (const [at, body] of Object.entries(pages)) {
      server.files[`${at}index.html`] = hostPage({ body, scripts });
    }
    await page.evaluate(fill, stored);
    await page.clock.setFixedTime(now);
    const go = async (to) => {
      await page.goto(server.origin + to);
      await settled(page);
    };
    await go(path);
    const [mines, mahjongg] = [page.locator('mines-game'), page.locator('mahjongg-game')];
    await run({ page, go, mines, mahjongg });
    assert.deepEqual(warnings, []);
  });
}

const byId = (entries) => Object.fromEntries(entries.map((entry) => [entry.id, entry]));

async function assertState(game, expected) {
  const state = await stateOf(game);
  if (expected.status !== 'playing') return assertHolds(state, expected);
  // Its clock runs on from the stored time.
  const { elapsedMs } = documents('play').find((play) => play.game.game === expected.game).game;
  assert.ok(state.elapsedMs >= elapsedMs, `${state.elapsedMs} ms is less than ${elapsedMs} ms`);
  assertHolds(state, { ...expected, elapsedMs: state.elapsedMs });
}

/** Waits for these rows in the open Scores, and checks the statistics above them. */
async function assertTable(game, rows, statistics) {
  const dialog = game.getByRole('dialog', { name: 'Scores' });
  const matches = async () => (await scoreRows(game)).map((row, at) => rows[at]?.test(row) || row);
  await eventually(
    matches,
    rows.map(() => true),
  );
  assertHolds(await readings(dialog), statistics);
}

testAt('/games/', 'each element shows the game that this tab left there', async ({ page, go }) => {
  // The second round opens whatever the first has written.
  for (const path of [...Object.keys(pages), ...Object.keys(pages)]) {
    await go(path);
    for (const [tag, state] of Object.entries(states[path])) {
      await assertState(page.locator(tag), state);
    }
  }
});

testAt('/games/', 'the settings of both games hold', async ({ page, mines, mahjongg }) => {
  const isOn = (game, role, name) => game.getByRole(role, { name, exact: true }).isChecked();
  await pressButton(mines, 'Settings');
  assert.equal(await isOn(mines, 'radio', 'Dark'), true);
  assert.equal(await isOn(mines, 'checkbox', 'Question marks'), true);
  await pressButton(mines, 'Close');
  await pressButton(mahjongg, 'Settings');
  assert.equal(await isOn(mahjongg, 'radio', 'Light'), true);
  assert.equal(await isOn(mahjongg, 'checkbox', 'Dim blocked tiles'), false);
  await pressButton(mahjongg, 'Close');

  await page.evaluate(() => {
    for (const tag of ['mines-game', 'mahjongg-game']) {
      document.body.append(document.createElement(tag));
    }
  });
  assertHolds(await stateOf(mines.last()), { status: 'ready', level: 'beginner', lives: 1 });
  assertHolds(await stateOf(mahjongg.last()), { status: 'ready', layout: 'pebble' });
});

testAt('/games/', 'Scores has the times, the daily streak and a replay', async ({ mines }) => {
  await pressButton(mines, 'Scores');
  await assertTable(
    mines,
    [
      /^1 Zoë 0:00\.65 \d+ [\d.]+ 11 /,
      /^2 – 0:01\.68 \d+ [\d.]+ 12 /,
      // This one had not yet reached the database.
      /^3 – 0:06\.33 \d+ [\d.]+ 19 /,
      /^4 – assisted 0:03\.31 \d+ [\d.]+ 13 /,
    ],
    { Played: '6', Won: '4', Streak: '1', 'Best streak': '3' },
  );
  await mines.getByRole('combobox').selectOption('daily/9/9/10/no-guess/1');
  await assertTable(mines, [/^1 – 0:01\.14 /, /^2 – 0:01\.15 /], { Played: '2', Streak: '2' });
  await mines.getByRole('combobox').selectOption('numbered/9/9/10/safe/1');
  await mines.getByRole('button', { name: 'Replay 0:00.65' }).click();
  await mines
    .getByText(/Step \d+ of 13/)
    .first()
    .waitFor();
});

testAt('/games/', 'Mahjongg has its time and its undone move', async ({ mahjongg }) => {
  await pressButton(mahjongg, 'Redo');
  const { tilesLeft } = states['/games/']['mahjongg-game'];
  assert.equal((await stateOf(mahjongg)).tilesLeft, tilesLeft - 2);
  await pressButton(mahjongg, 'Scores');
  await assertTable(mahjongg, [/^1 Mei 0:02\.18 3 /], { Played: '1', Won: '1' });
});

testAt('/club/', 'a second storage key has its own times', async ({ mines }) => {
  await pressButton(mines, 'Scores');
  await assertTable(mines, [/^1 Ann 0:00\.59 /], { Played: '1', Won: '1' });
});

for (const [number, name] of [
  [16, 'a game that was put aside'],
  [18, 'the game of a tab that crashed'],
]) {
  testAt('/games/', `${name} can be taken up`, async ({ mines }) => {
    await pressButton(mines, 'Unfinished');
    await mines.getByRole('button', { name: new RegExp(`^Game ${number} `) }).click();
    await assertState(mines, takenUp[number]);
  });
}

testAt('/news/', 'Undo brings back the game that a slip left', async ({ mines }) => {
  await pressButton(mines, 'Undo');
  await assertState(mines, takenUp[7]);
});

testAt(
  '/games/',
  'an ending that was on its way arrives, and counts once',
  async ({ go, mines }) => {
    const [{ outcome, score }] = documents('ending');
    const assertArrived = async () => {
      const { scores, history } = await recordsOf(mines);
      const own = (entries) => entries.filter(({ id }) => id === outcome.id);
      assertHolds([own(scores), own(history)], [[score], [outcome]]);
    };
    await assertArrived();
    await go('/games/');
    await assertArrived();
  },
);

testAt(
  '/games/',
  'the export has every record, and the old one adds none',
  async ({ page, go }) => {
    for (const [path, files] of Object.entries(exported)) {
      await go(path);
      for (const [tag, file] of Object.entries(files)) {
        const game = page.locator(tag);
        const assertWhole = async () => {
          const { scores, history, totals, results } = await recordsOf(game);
          assert.equal(scores.length, file.scores.length);
          assertHolds(byId(scores), byId(file.scores));
          assertHolds([history, totals, results], [file.history, file.totals, file.results]);
        };
        await assertWhole();
        const text = JSON.stringify(file);
        const { added } = await game.evaluate((element, data) => element.importRecords(data), text);
        assert.equal(added, 0);
        await assertWhole();
      }
    }
  },
);
