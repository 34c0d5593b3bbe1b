import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain, Minesweeper } from '../../dist/model.js';
import { clickSquare, pressButton, square, stateOf } from './support/game.js';
import { openMines, reveal, squaresOf } from './support/mines.js';
import { settled } from './support/page.js';
import { eventually } from './support/tabs.js';

const labelOf = async (game, at) =>
  (await stateOf(game)) && square(game, ...at).getAttribute('aria-label');
const colourOf = (cell) => cell.evaluate((element) => getComputedStyle(element).color);

test('a hard game takes notes by mouse and keys, which are no moves and outlast a reload', async (t) => {
  const { page, game } = await openMines(t, 'level="beginner" logic="hard" game="3" hide="all"');
  await clickSquare(game, 4, 4);
  const { board } = await stateOf(game);
  const [covered] = squaresOf(board, '.');
  await pressButton(game, 'Note');
  await clickSquare(game, ...covered);
  assert.match(await labelOf(game, covered), /^perhaps a mine/);
  await page.keyboard.press('m');
  await page.reload();
  await settled(page);
  assert.match(await labelOf(game, covered), /^perhaps safe/);
  const state = await stateOf(game);
  assert.deepEqual([state.board, state.moves, state.assisted], [board, 1, false]);
  await pressButton(game, 'Clear notes');
  assert.match(await labelOf(game, covered), /^covered/);

  await square(game, ...squaresOf(board, '1')[0]).hover();
  await game.locator('.reach').waitFor();
  await game.evaluate((element) => (element.logic = 'easy'));
  await eventually(() => game.getByRole('button', { name: 'Note' }).count(), 0);
});

test('a number is dimmed when finished and marked when wrong, but not in the classic theme', async (t) => {
  const { game } = await openMines(t, 'layout="X..X ...X" position=".1.. 11.."');
  const number = square(game, 1, 0);
  const usual = await colourOf(number);
  await clickSquare(game, 0, 0, { button: 'right' });
  await clickSquare(game, 0, 2, { button: 'right' });
  assert.match(await labelOf(game, [0, 1]), /cannot be right/);
  await reveal(game, [1, 2]);
  await eventually(async () => (await colourOf(number)) === usual, false);
  await game.evaluate((element) => (element.theme = 'classic'));
  assert.doesNotMatch(await labelOf(game, [0, 1]), /cannot be right/);
  assert.equal(await game.locator('.finished').count(), 0);
});

/** The digs of a hard game up to a position in which a sum proves a mine, and that mine. */
function lossByTheCount() {
  for (let number = 1; ; number++) {
    const model = new Minesweeper({ level: 'beginner', logic: 'hard', game: number });
    for (const digs = [[4, 4]]; model.reveal(...digs.at(-1)) && model.status === 'playing';) {
      const { board } = model.state;
      const isBySum = ([row, column]) =>
        explain(board, 10, { row, column })?.at(-1).groups?.length > 1;
      const mine = squaresOf(model.layout, 'X').find(isBySum);
      if (mine) return { number, digs: [...digs, mine] };
      const [{ row, column }] = explain(board, 10).at(-1).squares;
      digs.push([row, column]);
    }
  }
}

test('after a loss on a mine that the count proves, Show me leads to the whole sum', async (t) => {
  const { number, digs } = lossByTheCount();
  const { game } = await openMines(t, `level="beginner" logic="hard" game="${number}"`);
  for (const at of digs) await clickSquare(game, ...at).then(() => stateOf(game));
  await game
    .getByRole('dialog')
    .getByText(/These groups hold at most \d \+ \d/)
    .waitFor();
  await pressButton(game, 'Show me');
  const bubble = game.locator('mines-bubble');
  await bubble.getByRole('button', { name: 'Next' }).waitFor();
  const heard = [await bubble.locator('p').innerText()];
  for (const next = bubble.getByRole('button', { name: 'Next' }); await next.count();) {
    await next.click();
    await stateOf(game);
    heard.push(await bubble.locator('p').innerText());
  }
  assert.match(heard.at(-2), /allows only \d mines? in this group/);
  assert.match(heard.at(-1), /That is just enough for the \d+ mines left/);
});
