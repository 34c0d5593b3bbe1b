import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Minesweeper, probabilities, verify } from '../../dist/model.js';
import { clickSquare, pressButton, recordEvents, stateOf } from './support/game.js';
import { focused, layoutOf, notice, openMines, reveal, squaresOf } from './support/mines.js';
import { settled } from './support/page.js';

const FAIR = { level: 'expert', guesses: 'fair', game: 4 };
const attributesOf = (options) =>
  Object.entries(options)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');

function coveredWhere({ board, mines }, fits) {
  const chances = probabilities(board, mines);
  return squaresOf(board, '.').filter(([row, column]) => fits(chances[row][column]));
}
const safeIn = (state) => coveredWhere(state, (chance) => !chance);
const openQuestionsIn = (state) => coveredWhere(state, (chance) => chance % 1);

/** The moves that lead a fair game to its first forced guess. */
function toForcedGuess() {
  const model = new Minesweeper(FAIR);
  const moves = [];
  for (let next = [[8, 15]]; next.length; next = safeIn(model.state)) {
    for (const at of next) model.reveal(...at);
    moves.push(...next);
  }
  assert.equal(model.state.status, 'playing');
  return { model, moves };
}

async function endNote(game) {
  await stateOf(game);
  return game.getByRole('dialog').innerText();
}

const marked = (game) =>
  game
    .getByRole('gridcell', { name: /start here/ })
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

test('a forced guess on a mine is spared, is told in advance, and lasts over a reload', async (t) => {
  const { model, moves } = toForcedGuess();
  const { page, game } = await openMines(t, attributesOf(FAIR));
  await reveal(game, ...moves);
  await pressButton(game, 'Chances');
  await stateOf(game);
  assert.match(await notice(game), /A guess is forced/);
  await pressButton(game, 'Hint');
  await game
    .getByText(/any square that could be safe is safe\. Try this one/)
    .first()
    .waitFor();
  await page.keyboard.press('Escape');
  const mine = openQuestionsIn(model.state).find(
    ([row, column]) => model.layout[row][column] === 'X',
  );
  await clickSquare(game, ...mine);
  model.reveal(...mine);
  assert.deepEqual((await stateOf(game)).board, model.state.board);
  assert.equal(await notice(game), 'That guess was forced, so it was safe.');
  await page.reload();
  await settled(page);
  const [next] = [...safeIn(model.state), ...openQuestionsIn(model.state)];
  await clickSquare(game, ...next);
  model.reveal(...next);
  assert.deepEqual((await stateOf(game)).board, model.state.board);
  assert.equal(model.state.status, 'playing');
});

test('a needless guess costs a life, then the game, and the verdict says why', async (t) => {
  const { page, game } = await openMines(t, attributesOf({ ...FAIR, lives: 1 }));
  const events = await recordEvents(page, 'mines-end');
  await clickSquare(game, 8, 15);
  assert.ok(safeIn(await stateOf(game)).length);
  await clickSquare(game, 0, 0);
  await stateOf(game);
  assert.equal(await notice(game), 'A needless guess: mine hit, no extra life left');
  await clickSquare(game, 15, 29);
  assert.match(await endNote(game), /A needless guess always hits a mine\. The ticked square/);
  const { state } = verify((await events())[0].detail.recording);
  assert.deepEqual([state.status, state.guesses, state.game], ['lost', 'fair', null]);
});

for (const [logic, took] of [
  ['easy', /One number at a time was enough\./],
  ['medium', /It took [1-9]\d* pair steps?\./],
  ['hard', /It took [1-9]\d* deep steps?, \d+ pair steps?\./],
]) {
  test(`a win on ${logic} logic says what it took`, async (t) => {
    const options = { level: 'beginner', logic, game: 5 };
    const { game } = await openMines(t, attributesOf(options));
    await clickSquare(game, 4, 4);
    assert.equal((await stateOf(game)).logic, logic);
    await reveal(game, ...squaresOf(layoutOf(options, [4, 4]), '.'));
    assert.match(await endNote(game), took);
  });
}

test('attributes that clash, or a size that cannot reach its grade, lose no game', async (t) => {
  const { page, game } = await openMines(t, 'rows="5" columns="30" mines="3" start="safe"');
  const errors = await recordEvents(page, 'mines-error');
  await clickSquare(game, 0, 0, { button: 'right' });
  const { board } = await stateOf(game);
  await game.evaluate((element) => element.setAttribute('logic', 'hard'));
  assert.deepEqual((await stateOf(game)).board, board);
  await game.evaluate((element) => element.removeAttribute('logic'));
  await stateOf(game);
  await game.evaluate((element) => Object.assign(element, { start: null, logic: 'hard' }));
  const after = await stateOf(game);
  assert.deepEqual([after.board, after.logic], [board, 'any']);
  const messages = (await errors()).map(({ detail }) => detail.message);
  assert.match(messages[0], /Remove start="safe", or remove logic/);
  assert.match(messages[1], /no board with logic that hard/);
});

test('a fixed board marks an empty square to start from, at no cost', async (t) => {
  const { page, game } = await openMines(t, 'game="12"');
  const [label] = await marked(game);
  await pressButton(game, 'Hint');
  assert.equal(await notice(game), 'Start at the marked square.');
  await game.evaluate((element) => element.focus());
  assert.equal(await focused(page), label);
  await page.keyboard.press('Enter');
  const [row, column] = label.match(/\d+/g).map((number) => number - 1);
  const { board, assisted, start } = await stateOf(game);
  assert.deepEqual([board[row][column], assisted, start], ['0', false, 'fixed']);
  assert.deepEqual(await marked(game), []);
});

test('the verdict knows the start mark only while it shows', async (t) => {
  const [mine] = squaresOf(layoutOf({ game: 12 }), 'X');
  const { game } = await openMines(t, 'game="12"');
  await clickSquare(game, ...mine);
  assert.match(await endNote(game), /the ticked square was certain to be safe/);
  const hidden = (await openMines(t, 'game="12" hide="hint"')).game;
  assert.deepEqual(await marked(hidden), []);
  await clickSquare(hidden, ...mine);
  assert.match(await endNote(hidden), /A guess was forced/);
});

test("a host's layout has no start mark, and an opened board has one, after a reload too", async (t) => {
  const layout = 'X.... ..... ..X.. ..... .....';
  const { page, game } = await openMines(t, `layout="${layout}"`);
  assert.deepEqual(await marked(game), []);
  await game.evaluate((element) => element.openBoard({ layout: '..... ..... ..X.. ..... ....X' }));
  await stateOf(game);
  const label = 'covered, row 1, column 3, start here';
  assert.deepEqual(await marked(game), [label]);
  await page.reload();
  await settled(page);
  assert.deepEqual(await marked(game), [label]);
});
