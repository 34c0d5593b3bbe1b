import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain, riddle } from '../../dist/model.js';
import { axeViolations } from './support/axe.js';
import { recordEvents, square, stateOf } from './support/game.js';
import { PHONE } from './support/input.js';
import { squaresOf } from './support/mines.js';
import { openHost, visit } from './support/page.js';
import { serve, STRICT_POLICY } from './support/server.js';
import { shared, withShareSheet } from './support/sharing.js';
import { eventually, openTab } from './support/tabs.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const button = (holder, name) => holder.getByRole('button', { name, exact: true });

async function openPage(t, hash, options) {
  const { origin } = await serve(t);
  const { page } = await visit(t, `${origin}/${hash}`, options);
  return { page, puzzle: page.locator('mines-puzzle') };
}

/** The next safe squares, by the model. */
async function nextSafe(puzzle, mines) {
  return explain((await stateOf(puzzle)).board, mines)?.at(-1).squares ?? [];
}

async function solve(puzzle, mines) {
  for (let safe; (safe = await nextSafe(puzzle, mines)).length;)
    await puzzle.evaluate(
      (element, all) => all.forEach((at) => element.reveal(at.row, at.column)),
      safe,
    );
}

test('a riddle is solved on a phone by following Hint, whose sum is drawn on the board', async (t) => {
  const { page, puzzle } = await openPage(t, '#riddles/5', { context: SMALL_PHONE });
  const words = puzzle.locator('.foot div');
  const [heard, next] = [[], button(puzzle, 'Next')];
  while ((await stateOf(puzzle)).status === 'playing') {
    await button(puzzle, 'Hint').tap();
    for (;;) {
      const text = await words.innerText();
      heard.push(text);
      const [, terms] = /These groups \D+([\d +]+) =/.exec(text) ?? [];
      if (terms)
        assert.equal((await puzzle.locator('.groups text').allTextContents()).join(' + '), terms);
      const { y, height } = await words.boundingBox();
      assert.ok(y + height <= SMALL_PHONE.viewport.height, text);
      if (!(await next.count()) || (await next.getAttribute('aria-disabled'))) break;
      await next.tap();
    }
    await puzzle.locator('mines-cell.mark-safe').first().tap();
  }
  assert.match(heard.join(), /These groups/);
  assert.doesNotMatch(heard.join(), /every layout/);
  await button(page, 'Next riddle').tap();
  await page.getByRole('heading', { name: 'Riddle 2' }).waitFor();
  await page.getByRole('link', { name: 'Riddles' }).tap();
  await page.getByRole('link', { name: /Level 5.*Solved: 1 · Perfect: 0/ }).waitFor();
  assert.deepEqual(await axeViolations(page), []);
});

test('a riddle explains its dots, takes notes, and is there after a reload and in a second tab', async (t) => {
  const { page, puzzle } = await openPage(t, '#riddles/1', { context: SMALL_PHONE });
  const { layout } = riddle({ level: 1, game: 1 });
  const [mine, other] = squaresOf(layout, 'X');
  await puzzle.getByText('A dot is safe').waitFor();
  await square(puzzle, ...mine).tap();
  await button(puzzle, 'Note').tap();
  for (const at of [mine, other, other]) await square(puzzle, ...at).tap();
  const state = await stateOf(puzzle);
  assert.deepEqual(await axeViolations(page), []);

  await page.reload();
  const notes = (holder) => holder.getByRole('gridcell', { name: /^perhaps/ }).count();
  await eventually(() => notes(puzzle), 2);
  assert.deepEqual(await stateOf(puzzle), { ...state, slips: 1 });
  const second = (await openTab(page)).page.locator('mines-puzzle');
  await button(second, 'Clear notes').tap();
  await eventually(() => notes(puzzle), 0);
});

test('the daily riddle is solved by keys alone, and shared after a reload', async (t) => {
  const { page, puzzle } = await openPage(t, '', { context: PHONE, init: withShareSheet });
  await page.clock.setFixedTime('2027-01-04T12:00');
  await page.goto(`${page.url()}#riddles`);
  await page.getByRole('link', { name: 'Play' }).press('Enter');
  await square(puzzle, 0, 0).waitFor();
  for (let safe; ([safe] = await nextSafe(puzzle, 9)).length;) {
    const ways = [
      Array(4).fill('ArrowUp'),
      Array(safe.row).fill('ArrowDown'),
      'Home',
      Array(safe.column).fill('ArrowRight'),
    ];
    for (const key of [...ways.flat(), 'm', 'Enter']) await page.keyboard.press(key);
  }
  await puzzle.locator('.foot').getByText('Perfect: no slip and no hint!').waitFor();
  await page.getByRole('link', { name: 'Riddles' }).last().press('Enter');
  await page.reload();
  await button(page, 'Share').press('Enter');
  const { text, url } = await shared(page);
  assert.equal(text, 'Minesweeper · Riddle · 2027-01-04\nLevel 1 · Perfect\n1-day streak');
  assert.match(url, /#riddles\/daily$/);
});

test('three perfect riddles lead on to the next level, and damaged progress is set aside', async (t) => {
  const { page, puzzle } = await openPage(t, '');
  await page.evaluate(() => (localStorage['mines-page:riddles'] = '{"version":4,"levels":[1]}'));
  await page.goto(`${page.url()}#riddles/1`);
  await page.getByRole('alert').getByText('It was set aside').waitFor();
  for (const name of ['Riddle 1', 'Riddle 2', 'Riddle 3']) {
    if (name !== 'Riddle 1') await button(page, 'Next riddle').press('Enter');
    await page.getByRole('heading', { name }).waitFor();
    await solve(puzzle, 9);
  }
  await page.getByRole('link', { name: 'Try level 2' }).press('Enter');
  await puzzle.getByText('Level 2 · Mines in all: 13').waitFor();
});

test('one tag shows a riddle under a strict policy, and names what is out of range', async (t) => {
  const { page } = await openHost(t, {
    body: '<mines-puzzle riddle="7" game="12"></mines-puzzle>',
    scripts: ['mines-puzzle.js'],
    headers: STRICT_POLICY,
  });
  const puzzle = page.locator('mines-puzzle');
  const events = await recordEvents(page, 'mines-puzzle-solved', 'mines-error');
  const { position, layout } = riddle({ level: 7, game: 12 });
  assert.deepEqual((await stateOf(puzzle)).board, position);
  await solve(puzzle, 25);
  assert.deepEqual(squaresOf((await stateOf(puzzle)).board, '!'), squaresOf(layout, '!'));
  await puzzle.evaluate((element) => element.setAttribute('riddle', '8'));
  await puzzle.getByRole('alert').getByText('riddle must be a whole number from 1 to 7').waitFor();
  assert.deepEqual(
    (await events()).map(({ type }) => type),
    ['mines-puzzle-solved', 'mines-error'],
  );
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('the builder writes the daily riddle, which its frame shows', async (t) => {
  const { page } = await openPage(t, '#embed?preset=riddle&date=2027-01-05');
  const { position } = riddle({ date: '2027-01-05' });
  assert.deepEqual((await stateOf(page.locator('mines-puzzle'))).board, position);
  const [address] = /frame\.html[^"]+/.exec(
    await page.locator('embed-snippet textarea').inputValue(),
  );
  assert.match(address, /element=mines-puzzle&amp;daily=true&amp;date=2027-01-05/);
  await page.goto(new URL(address.replaceAll('&amp;', '&'), page.url()).href);
  assert.deepEqual((await stateOf(page.locator('mines-puzzle'))).board, position);
});

test('Rush has no hints, ends with its time, and keeps its best', async (t) => {
  const { page, puzzle } = await openPage(t, '', { context: SMALL_PHONE });
  await page.clock.install();
  await page.goto(`${page.url()}#learn/rush`);
  await button(page, 'Play').press('Enter');
  const [{ row, column }] = await nextSafe(puzzle, 11);
  assert.equal(await button(puzzle, 'Hint').count(), 0);
  await square(puzzle, row, column).tap();
  await page.clock.runFor(1000);
  await page.clock.fastForward(180_000);
  await page.getByRole('heading', { name: 'Solved: 1' }).waitFor();
  await button(puzzle, 'Hint').waitFor();
  await page.reload();
  await page.getByRole('heading', { name: 'Best: 1' }).waitFor();
});
