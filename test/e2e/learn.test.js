import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { probabilities } from '../../dist/model.js';
import { axeViolations } from './support/axe.js';
import { centreOf, clickSquare, square, stateOf } from './support/game.js';
import { longPress, PHONE, tap } from './support/input.js';
import { focused, spoken, squaresOf } from './support/mines.js';
import { visit } from './support/page.js';
import { DIST } from './support/server.js';

const FILE = pathToFileURL(`${DIST}index.html`).href;
const NARROW = { ...PHONE, viewport: { width: 360, height: 720 } };
const RIGHT = { button: 'right' };

async function openLearn(t, part = '', options = {}) {
  const { page } = await visit(t, `${FILE}#learn${part}`, options);
  const learn = page.locator('learn-view');
  const says = (text) => learn.getByText(text).first().waitFor();
  return { page, learn, says, game: learn };
}

const link = (holder, name) => holder.getByRole('link', { name });
const cell = (learn, row, column) =>
  learn.getByRole('row').nth(row).getByRole('gridcell').nth(column);

async function pressKeys(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a newcomer wins the first lesson by mouse, and each slip is taken back', async (t) => {
  const { page, learn, says, game } = await openLearn(t);
  await link(learn, 'Your first game').click();
  await clickSquare(game, 0, 5);
  await says('No harm done');
  await clickSquare(game, 1, 1);
  const opened = () => game.locator('mines-cell:not(.covered)').allInnerTexts();
  await says('Put a flag on A');
  const board = await opened();
  for (let slips = 0; slips < 2; slips++) {
    await clickSquare(game, 2, 3);
    await says(/That is a mine!.* just enough neighbours left/);
    assert.deepEqual(await opened(), board);
    assert.match(await spoken(game), /row 3, column 4: That is a mine!.*taken back/);
  }
  await clickSquare(game, 2, 3, RIGHT);
  await clickSquare(game, 2, 4);
  await says('That is a chord');
  await clickSquare(game, 2, 4);
  await says('finish by yourself');
  await clickSquare(game, 4, 3);
  await clickSquare(game, 4, 5);
  await says('those are all the rules');
  await link(learn, 'Next: 1-1 from an edge').click();
  await says('The 1 at the edge');
  await page.goBack();
  await page.goBack();
  await page.reload();
  await link(learn, 'Your first game finished').waitFor();
  assert.equal(await learn.getByRole('img', { name: 'finished' }).count(), 1);
});

test('a lesson leaves the game in play and the records alone', async (t) => {
  const { page, learn, says, game } = await openLearn(t, '/count');
  const own = page.locator('#minesweeper');
  await link(page, /^Minesweeper/).click();
  await clickSquare(own, 0, 0, RIGHT);
  const records = () => own.evaluate((element) => element.exportRecords());
  const before = [(await stateOf(own)).board, await records()];
  await page.goBack();
  for (const at of [
    [0, 1],
    [1, 0],
    [0, 0],
  ])
    await clickSquare(game, ...at);
  await says('Solved');
  await learn.getByRole('button', { name: 'Next' }).waitFor();
  assert.deepEqual([(await stateOf(own)).board, await records()], before);
});

test('a lesson is played by touch, with its marks on their squares', async (t) => {
  const { page, learn, says, game } = await openLearn(t, '/1-2', { context: NARROW });
  await learn.locator('.tip', { hasText: 'Hold to flag' }).waitFor();
  const letter = await centreOf(learn.locator('.overlay i', { hasText: 'D' }));
  assert.deepEqual(letter, await centreOf(square(game, 1, 4)));
  await longPress(page, letter, () => says('certain to be a mine'));
  await tap(page, await centreOf(square(game, 1, 1)));
  await says('Solved');
});

test('a lesson is played by keys alone, and a slip keeps the cursor', async (t) => {
  const { page, learn, says } = await openLearn(t, '/1-1');
  await says('A: row 2, column 1');
  await pressKeys(page, 'ArrowDown Enter');
  await says('That guess hit a mine');
  await says('Enter digs');
  await pressKeys(page, 'ArrowRight ArrowRight Enter');
  await says('Solved');
  assert.equal(await focused(page), 'Next');
  await page.keyboard.press('Enter');
  await learn.locator('mines-cell:focus').waitFor();
  await pressKeys(
    page,
    'ArrowDown ArrowDown ArrowRight ArrowRight Enter End ArrowLeft ArrowLeft Enter',
  );
  await says('Solved');
  await page.keyboard.press('Enter');
  await says('The 2 needs two mines');
});

test('a drill tells a proven move from a guess, and counts only clean ones', async (t) => {
  const { learn, says } = await openLearn(t, '/drills/medium');
  const game = learn.locator('mines-puzzle');
  const dig = async (isWanted) => {
    const { board } = await stateOf(game);
    const chances = probabilities(board, await game.evaluate(({ mines }) => mines));
    const at = squaresOf(board, '.').find(([row, column]) => isWanted(chances[row][column]));
    await clickSquare(game, ...at);
  };
  await dig((chance) => chance === 0);
  await says('In a row: 1');
  await learn.getByRole('button', { name: 'Next' }).click();
  await dig((chance) => chance > 0);
  await says(/is taken back/);
  await dig((chance) => chance === 0);
  await says('Solved');
  await says('In a row: 0');
});

test('the analyser takes a position by text, pointer and keys', async (t) => {
  const { page, learn, says } = await openLearn(t, '/analyser');
  const text = learn.getByLabel('Or type or paste it');
  await learn.getByLabel('Mines in all').fill('1');
  await text.fill('A coin toss\r\n. .\r\n1 1\r\n');
  await says('50% with best play');
  await learn.getByRole('radio', { name: '1' }).check();
  await cell(learn, 0, 0).click();
  await says('Every safe square is already open');
  await cell(learn, 0, 0).click(RIGHT);
  assert.equal(await text.inputValue(), 'F.\n11');
  await pressKeys(page, 'Delete ArrowRight x');
  await learn
    .getByRole('gridcell', { name: /^covered, .*Best move, 0% chance of a mine/ })
    .waitFor();
  assert.equal(await text.inputValue(), '.X\n11');
  await link(page, 'Mahjongg').click();
  await page.goBack();
  assert.equal(await text.inputValue(), '.X\n11');
});

test('the analyser says what is wrong with a position', async (t) => {
  const { learn, says } = await openLearn(t, '/analyser');
  const text = learn.getByLabel('Or type or paste it');
  await text.fill('...\n..4');
  await says('fits this number: 4 at row 2, column 3');
  assert.match(await cell(learn, 1, 2).getAttribute('aria-label'), /marked/);
  await text.fill('....\n1200');
  await says('fits these numbers together');
  await text.fill('....\n1...');
  await says('not a mine total of 9');
  await learn.getByLabel('Mines in all').fill('');
  await says('from 0 to 8');
  await text.fill('..\n<img src=x>');
  await says('Row 2, column 1 holds “<”');
  await text.fill('.'.repeat(31));
  await says('1 to 30 rows and columns');
  await text.fill('1.\n..');
  await says('from 0 to 4');
  await learn.getByLabel('Rows').fill('31');
  await learn.getByLabel('Rows').press('Enter');
  await says('1 to 30 rows and columns');
  assert.equal(await learn.getByLabel('Rows').inputValue(), '2');
});

test('a paste on the analyser goes to it, and deals no game', async (t) => {
  const context = { permissions: ['clipboard-read', 'clipboard-write'] };
  const { page, learn } = await openLearn(t, '/analyser', { context });
  await page.evaluate(() => navigator.clipboard.writeText('X...\n....\n..X.'));
  await cell(learn, 0, 0).focus();
  await page.keyboard.press('ControlOrMeta+v');
  await learn.getByRole('gridcell', { name: 'mine, row 3, column 3' }).waitFor();
  assert.match(page.url(), /analyser\?position=X\.\.\./);
  assert.notEqual((await stateOf(page.locator('#minesweeper'))).rows, 3);
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in Learn, ${colorScheme}`, async (t) => {
    const { page, learn, says } = await openLearn(t, '', { context: { colorScheme } });
    for (const name of ['The 1-2 pattern', 'Drills', 'Analyser']) {
      await link(learn, name).waitFor();
      if (name === 'Drills') assert.deepEqual(await axeViolations(page), [], 'menu');
      await link(learn, name).click();
      if (name === 'Analyser') await says('Best move');
      else await learn.getByRole('button', { name: 'Hint' }).click();
      assert.deepEqual(await axeViolations(page), [], name);
      await page.goBack();
    }
  });
}

for (const locale of ['en', 'de', 'es', 'fr', 'pt', 'ja', 'zh', 'ar']) {
  test(`the navigation and Learn fit a narrow phone in ${locale}`, async (t) => {
    const { page } = await visit(t, `${FILE}#learn`, { context: { ...NARROW, locale } });
    const overflow = (selector) =>
      page.locator(selector).evaluate((element) => element.scrollWidth - element.clientWidth);
    assert.equal(await overflow('header nav'), 0);
    const parts = {
      '': 'ol',
      '/1-2-2-1': '.tip',
      '/drills': '.streak',
      '/mistakes': '.ways',
      '/analyser': 'dl',
    };
    for (const [part, selector] of Object.entries(parts)) {
      await page.goto(`${FILE}#learn${part}`);
      await page.locator(`learn-view ${selector}`).waitFor();
      assert.equal(await overflow('learn-view'), 0, part);
    }
  });
}
