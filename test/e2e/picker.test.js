import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations } from './support/axe.js';
import { clickSquare, pressButton, stateOf } from './support/game.js';
import { PHONE } from './support/input.js';
import {
  layoutOf,
  openMines,
  openPicker,
  pickBoard,
  pickerButton,
  reveal,
  squaresOf,
} from './support/mines.js';

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });
const kindShown = (game) => game.locator('mines-status .subtitle').allTextContents();

test('each kind is picked, named in the status line and remembered', async (t) => {
  const { page, game } = await openMines(t, '', { context: phone(360, 640) });
  assert.deepEqual(await kindShown(game), []);
  const { y } = await game.locator('mines-board').boundingBox();
  for (const [choices, rules, name] of [
    [['Opens an area'], 'safe any luck', 'Safe start'],
    [['Is always safe'], 'safe-square any luck', 'Safe square'],
    [['No guessing'], 'no-guess any luck'],
    [['Easy'], 'no-guess easy luck', 'Easy logic'],
    [['Medium'], 'no-guess medium luck', 'Medium logic'],
    [['Hard', 'Fair guesses'], 'no-guess hard fair', 'Hard logic · Fair guesses'],
  ]) {
    await pickBoard(game, ...choices);
    const { start, logic, guesses } = await stateOf(game);
    assert.equal(`${start} ${logic} ${guesses}`, rules);
    assert.deepEqual(await kindShown(game), [name ?? choices[0]]);
  }
  assert.equal((await game.locator('mines-board').boundingBox()).y, y);
  await page.reload();
  await pressButton(game, 'Scores');
  await game.getByRole('option', { name: 'Classic · Hard logic · Fair guesses' }).waitFor({
    state: 'attached',
  });
});

test('the kind in play, confirmed, keeps its game; after the end it deals the next', async (t) => {
  const { game } = await openMines(t, 'game="42"');
  await clickSquare(game, 0, 0, { button: 'right' });
  await pickBoard(game);
  const { board, game: number } = await stateOf(game);
  assert.deepEqual([number, board[0][0]], [42, 'F']);
  await reveal(game, squaresOf(layoutOf({ game: 42 }), 'X').at(-1));
  await game.getByRole('dialog').waitFor();
  await pickBoard(game);
  assert.equal((await stateOf(game)).game, 43);
});

test('the picker leads from the daily board back to the numbered ones', async (t) => {
  const { game } = await openMines(t, 'daily');
  await pickBoard(game);
  assert.equal(typeof (await stateOf(game)).game, 'number');
});

test('a size that cannot reach its grade is refused in sight, and costs no game', async (t) => {
  const { game } = await openMines(t, 'game="42"', { context: phone(360, 640) });
  await game.evaluate((element) => element.toggleFlag(0, 0));
  await pickBoard(game, 'Custom', { Mines: 1 }, 'Hard');
  const refusal = game.getByRole('alert').getByText('no board with logic that hard');
  for (const part of [refusal, game.getByRole('button', { name: 'Play' })]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= 640);
  }
  assert.equal((await stateOf(game)).board[0], 'F.........');
  await game.getByLabel('Mines', { exact: true }).fill('20');
  await refusal.waitFor({ state: 'hidden' });
  await pressButton(game, 'Play');
  await game.getByRole('dialog').waitFor({ state: 'hidden' });
  const { mines, logic } = await stateOf(game);
  assert.deepEqual([mines, logic], [20, 'hard']);
});

test("the menu has the picker only while the level's name is out of sight", async (t) => {
  const { page, game } = await openMines(t);
  const count = async (hide) => {
    await game.evaluate((element, words) => (element.hide = words), hide);
    await pressButton(game, 'Menu');
    const found = await pickerButton(game).count();
    await page.keyboard.press('Escape');
    return found;
  };
  assert.deepEqual(
    [await count(''), await count('status settings'), await count('status')],
    [1, 0, 1],
  );
  await pickBoard(game, 'Expert');
  assert.equal((await stateOf(game)).level, 'expert');
  await game.evaluate((element) => {
    element.hide = '';
    Object.assign(element.style, { width: '420px', height: '200px' });
  });
  await game.locator('mines-status .name').waitFor({ state: 'hidden' });
  await pickBoard(game, 'Beginner');
  assert.equal((await stateOf(game)).level, 'beginner');
});

test('axe finds nothing in the picker, in any theme', async (t) => {
  const { page, game } = await openMines(t, 'rows="9" logic="easy" guesses="fair"');
  await openPicker(game);
  for (const theme of ['light', 'dark', 'classic', 'text']) {
    await game.evaluate((element, name) => (element.theme = name), theme);
    assert.deepEqual(await axeViolations(page, 'mines-game'), [], theme);
  }
});

test('the name and the kind are whole at 320 px, in each language and theme', async (t) => {
  const languages = ['es', 'fr', 'de', 'pt', 'ja', 'zh', 'ar'];
  const attributes = 'level="intermediate" game="4888" lives="3" logic="hard" guesses="fair"';
  const { game } = await openMines(t, attributes, {
    scripts: ['mines-game.js', ...languages.map((language) => `locales/${language}.js`)],
    context: phone(320, 640),
  });
  const cutOff = [];
  for (const lang of ['en', ...languages]) {
    for (const theme of ['light', 'classic', 'text']) {
      await game.evaluate((element, look) => Object.assign(element, look), { lang, theme });
      await stateOf(game);
      const texts = await game
        .locator('mines-status :is(.name :is(dt span, dd), .subtitle)')
        .evaluateAll((all) => {
          const line = all[0].getRootNode().host.getBoundingClientRect();
          const isCut = (each) => {
            const { left, right, bottom } = each.getBoundingClientRect();
            const isOutside = left < line.left || right > line.right || bottom > line.bottom;
            return isOutside || each.scrollWidth > each.clientWidth;
          };
          return all.filter(isCut).map((each) => each.textContent);
        });
      cutOff.push(...texts.map((text) => `${lang} ${theme}: ${text}`));
    }
  }
  assert.deepEqual(cutOff, []);
});
