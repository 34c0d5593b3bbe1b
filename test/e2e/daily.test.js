import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { axeViolations } from './support/axe.js';
import { openDaily, playToday, pressButton, stateOf } from './support/game.js';
import { PHONE } from './support/input.js';
import { clearAll, focused, layoutOf, readScores, reveal, squaresOf } from './support/mines.js';
import { openHost, settled, visit } from './support/page.js';
import { hostPage, serve } from './support/server.js';
import { shared, withShareSheet } from './support/sharing.js';
import { fill } from './support/stored.js';
import { eventually, recordsOf } from './support/tabs.js';

const dailyButton = (game, name) => game.getByRole('button', { name, exact: true });
const pick = (dialog, name) => dialog.getByRole('grid').getByRole('button', { name });

async function finish(game, date, symbol = '.') {
  const { level, rows, columns } = await stateOf(game);
  await reveal(game, [rows >> 1, columns >> 1], ...squaresOf(layoutOf({ level, date }), symbol));
}

async function openCalendar(game) {
  const dialog = await openDaily(game);
  await dialog.getByText('Calendar').click();
  return dialog;
}

/** The marked days of the month on show, such as `3 Won`. It closes the dialog. */
async function readCalendar(game) {
  const dialog = await openCalendar(game);
  const names = await pick(dialog, /, \d{4}, (?!Unplayed)/).evaluateAll((days) =>
    days.map((day) => day.ariaLabel),
  );
  await dialog.press('Escape');
  return names.map((name) => name.replace(/^\w+ (\d+), \d+,/, '$1'));
}

test('a week on a phone, at several levels, with a day that is missed and played late', async (t) => {
  const context = { ...PHONE, viewport: { width: 360, height: 640 } };
  const body = '<main><h1>Puzzles</h1><mines-game share-url="/play"></mines-game></main>';
  const { page } = await openHost(t, { body, context, init: withShareSheet });
  const game = page.locator('mines-game');
  const comeBack = async (date) => {
    await page.clock.setFixedTime(`${date}T21:30`);
    await page.reload();
    await settled(page);
  };
  const play = async (day, level, symbol) => {
    await comeBack(`2027-03-0${day}`);
    await playToday(game, level);
    await finish(game, `2027-03-0${day}`, symbol);
    await end.waitFor();
  };
  const end = game.getByRole('dialog', { name: /^You/ });

  await play(1, 'Beginner', 'X');
  await play(2);
  assert.equal((await stateOf(game)).level, 'beginner');
  await play(3, 'Classic');
  await play(4, 'Intermediate');
  await end.getByText('3-day streak · Tomorrow’s comes in 2 h 30 min.').waitFor();
  await comeBack('2027-03-05');
  await dailyButton(game, 'Daily, 3-day streak, today’s is waiting').waitFor();
  await play(6, 'Classic');
  await play(7, 'Beginner');
  await pressButton(game, 'New Game');

  await comeBack('2027-03-07');
  await dailyButton(game, 'Daily, 2-day streak').waitFor();
  const dialog = await openDaily(game);
  await dialog.getByText('2 days in a row · Best streak 3').waitFor();
  await dialog.getByRole('button', { name: 'Share' }).tap();
  const { text, url } = await shared(page);
  assert.match(
    text,
    /^Minesweeper · 2027-03-07\n.*Beginner.*\nWon .*\n[🟩🟨🟧]{10}\n2-day streak$/u,
  );
  assert.match(url, /\/play#v3\..*2027-03-07/);

  await openCalendar(game);
  assert.deepEqual(await axeViolations(page), []);
  await pick(dialog, 'March 8, 2027').tap({ force: true });
  await pick(dialog, 'March 5, 2027, Missed').tap();
  await finish(game, '2027-03-05');
  await end.getByText('Played late').waitFor();

  await pick(await openCalendar(game), 'March 1, 2027, Lost').tap();
  await finish(game, '2027-03-01');
  await end.getByText('Second try.').waitFor();
  await pressButton(game, 'Share');
  assert.match((await shared(page)).text, /assisted · Second try · Played late\n\S+$/);
  const week = ['1 Lost', '2 Won', '3 Won', '4 Won', '5 Played late', '6 Won', '7 Won'];
  assert.deepEqual(await readCalendar(game), week);
});

test('#daily opens the calendar, whose weeks and keys follow the language', async (t) => {
  const { origin } = await serve(t);
  for (const [locale, first, onward] of [
    ['de-DE', 'Montag', 'ArrowRight'],
    ['ar-EG', 'السبت', 'ArrowLeft'],
  ]) {
    const { page } = await visit(t, origin, { context: { locale } });
    await page.clock.setFixedTime('2027-03-17T12:00');
    await page.goto(`${origin}/#daily`);
    await page.getByRole('dialog').locator('summary').last().click();
    const grid = page.getByRole('dialog').getByRole('grid');
    assert.equal(await grid.getByRole('columnheader').first().getAttribute('aria-label'), first);
    await grid.locator('[aria-current=date]').focus();
    for (const key of ['PageUp', 'ArrowUp', onward]) await page.keyboard.press(key);
    assert.match(await focused(page), /^11\.? (Februar|فبراير) 2027/);
    await page.keyboard.press('Enter');
    await page
      .locator('mines-status')
      .getByText(/11\D+2\D+2027/)
      .waitFor();
  }
});

test('Daily is in sight at 320 px in both games, unless it is hidden', async (t) => {
  const body = ['mines-game', 'mahjongg-game']
    .flatMap((tag) => ['', 'daily', 'all'].map((word) => `<${tag} hide="${word}"></${tag}>`))
    .join('');
  const { page } = await openHost(t, {
    body,
    scripts: ['mines-game.js', 'mahjongg-game.js'],
    context: { ...PHONE, viewport: { width: 320, height: 568 } },
  });
  const games = await page.locator('[hide]').all();
  const counts = games.map((game) => game.getByRole('button', { name: /^Daily/ }).count());
  assert.deepEqual(await Promise.all(counts), [1, 0, 0, 1, 0, 0]);
});

// What players have stored. The fixture is never edited: a new format gets a new one beside it.
test('stored late days outlast Clear all with Undo, an import and a wrong clock', async (t) => {
  const { now, ...stored } = JSON.parse(
    await readFile(new URL('fixtures/storage-v2-late-days.json', import.meta.url)),
  );
  const { page, server, warnings } = await openHost(t, { body: '', scripts: [] });
  server.files['/index.html'] = hostPage({ body: '<mines-game level="beginner"></mines-game>' });
  await page.evaluate(fill, stored);
  await page.clock.setFixedTime(now);
  await page.goto(server.origin);
  const game = page.locator('mines-game');
  const days = () => readCalendar(game);
  const expected = ['1 Won', '2 Played late', '3 Played late', '4 Missed', '5 Won'];
  assert.deepEqual(await days(), expected);
  const exported = await recordsOf(game);
  const clear = async () => {
    await readScores(game);
    await clearAll(game);
    await eventually(async () => (await recordsOf(game)).results, {});
  };

  await clear();
  await pressButton(game, 'Undo');
  await eventually(async () => (await recordsOf(game)).results, exported.results);
  await page.keyboard.press('Escape');
  await clear();
  await page.keyboard.press('Escape');
  assert.deepEqual(await days(), []);
  // The history is bounded, so the marks must not depend on it.
  await game.evaluate((element, data) => element.importRecords(data), {
    ...exported,
    history: [],
    scores: [],
  });
  await page.clock.setFixedTime('2027-03-01T12:00');
  assert.deepEqual(await days(), ['1 Won', '5 Won']);
  await page.clock.setFixedTime(now);
  assert.deepEqual([await days(), warnings], [expected, []]);
});
