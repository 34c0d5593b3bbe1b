import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { visit } from './support/page.js';
import { DIST } from './support/server.js';

const ANALYSER = `${pathToFileURL(`${DIST}index.html`).href}#learn/analyser`;

async function openAnalyser(t, query = '') {
  const { page } = await visit(t, ANALYSER + query);
  const learn = page.locator('learn-view');
  return {
    page,
    learn,
    says: (words) => learn.getByText(words).waitFor(),
    text: learn.getByLabel('Or type or paste it'),
    mines: learn.getByLabel('Mines in all'),
  };
}

test('the analyser takes the keys of other scripts', async (t) => {
  const { page, learn, text } = await openAnalyser(t, '?position=....+....&mines=1');
  const keys = [
    { key: '۲', code: 'Digit2' },
    { key: '३', code: 'Digit3' },
    { key: 'а', code: 'KeyF' },
    { key: 'ч', code: 'KeyX' },
  ];
  await learn.getByRole('gridcell').first().focus();
  for (const key of keys) {
    await learn.locator('mines-cell:focus').dispatchEvent('keydown', key);
    await page.keyboard.press('ArrowRight');
  }
  assert.equal(await text.inputValue(), '23FX\n....');
});

test('the analyser gives a flag its chance, and a slight risk is not rounded up', async (t) => {
  const rows = ['F!' + '.'.repeat(18), ...Array(9).fill('.'.repeat(20))];
  const { learn } = await openAnalyser(t, `?position=${rows.join('+')}&mines=1`);
  const named = (name) =>
    learn.getByRole('grid', { name: 'Position' }).getByRole('gridcell', { name });
  assert.equal(await named(/^flagged, row 1, column 1,.* <1% chance/).innerText(), '<1%');
  await named(/row 1, column 2, Certainly safe$/).waitFor();
});

test('a press that ends an edit of the size writes on no other square', async (t) => {
  const { learn, text } = await openAnalyser(t, '?position=...+...&mines=1');
  await learn.getByLabel('Columns').fill('2');
  await learn.getByRole('gridcell').last().click();
  assert.equal(await text.inputValue(), '..\n..');
});

test('a position outlasts a reload, and adds nothing to the history', async (t) => {
  const { page, learn, says, text, mines } = await openAnalyser(t);
  await says('Best move');
  assert.equal(page.url(), ANALYSER);
  const entries = await page.evaluate(() => history.length);
  await text.fill('F.\n11');
  await mines.fill('1');
  await page.waitForURL(`${ANALYSER}?position=F.+11&mines=1`);
  await page.reload();
  await says('50% with best play');
  assert.deepEqual([await text.inputValue(), await mines.inputValue()], ['F.\n11', '1']);
  assert.equal(await page.evaluate(() => history.length), entries);

  await learn.getByRole('link', { name: 'Learn Minesweeper' }).click();
  await learn.getByRole('link', { name: 'Analyser' }).click();
  await page.waitForURL(`${ANALYSER}?position=F.+11&mines=1`);
});

test('an address opens its position again after an edit', async (t) => {
  const query = '?position=..+11&mines=1';
  const { page, says, text, mines } = await openAnalyser(t, query);
  await mines.fill('2');
  await says('not a mine total of 2');
  await page.goto(ANALYSER + query);
  await says('50% with best play');
  assert.deepEqual([await text.inputValue(), await mines.inputValue()], ['..\n11', '1']);
});

test('a bad address gets a message, and its text can be mended', async (t) => {
  const { page, says, text } = await openAnalyser(t, '?position=..+1z&mines=1');
  await says('Row 2, column 2 holds “z”');
  assert.equal(await text.inputValue(), '..\n1z');
  assert.match(page.url(), /1z/);
  for (const [query, message] of [
    ['position=..+11&mines=many', 'from 0 to 4'],
    ['mines=1', 'Type a position'],
    ['position=...+111', 'from 0 to 6'],
    [`position=${'.'.repeat(10_001)}&mines=1`, 'too long'],
  ]) {
    await page.goto(`${ANALYSER}?${query}`);
    await says(message);
  }
});

test('only a position that a layout fits is offered as a puzzle', async (t) => {
  const { learn, says, text, mines } = await openAnalyser(t, '?position=..+11&mines=1');
  const puzzle = learn.getByRole('link', { name: 'Use as a puzzle' });
  assert.equal(await puzzle.getAttribute('href'), '#embed?position=..%2011&mines=1');
  for (const [position, total, message] of [
    ['..\n11', '2', 'not a mine total of 2'],
    ['..\n1z', '1', 'holds “z”'],
    ['.1\n11', '1', 'already open'],
    ['.1.', '1', '50% with best play'],
    ['..\n..', '0', '100% with best play'],
  ]) {
    await text.fill(position);
    await mines.fill(total);
    await says(message);
    assert.equal(await puzzle.count(), 0, position);
  }
});
