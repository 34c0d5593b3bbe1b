import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openDaily, pressButton } from './support/game.js';
import { PHONE } from './support/input.js';
import { openMines, openPicker, reveal } from './support/mines.js';

/** The texts that reach past the dialog's sides, and whether its Close is in sight at its end. */
function inspect(dialog) {
  dialog.querySelectorAll('details').forEach((fold) => (fold.open = true));
  dialog.scrollTop = dialog.scrollHeight;
  const box = dialog.getBoundingClientRect();
  const isOutside = (part) => {
    const { left, right, width } = part.getBoundingClientRect();
    return width && (left < box.left || right > box.right);
  };
  const close = dialog.querySelector('header button');
  const { x, y, width, height } = close.getBoundingClientRect();
  return {
    cutOff: [...dialog.querySelectorAll('*')].filter(isOutside).map((part) => part.textContent),
    showsClose: close.contains(
      dialog.getRootNode().elementFromPoint(x + width / 2, y + height / 2),
    ),
  };
}

test('at twice the font size, each dialog fits a small phone and scrolls under its Close', async (t) => {
  const context = { ...PHONE, viewport: { width: 320, height: 568 } };
  const { page, game } = await openMines(t, 'layout="X.. ... ..."', { context });
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await reveal(game, [2, 2]);
  const byName = (name) => () => pressButton(game, name);
  const openers = ['Scores', 'Settings', 'Help', 'Select Game'].map(byName);
  for (const open of [openPicker, openDaily, ...openers]) {
    await open(game);
    const dialog = game.locator('dialog:modal');
    assert.equal(await dialog.evaluate((each) => getComputedStyle(each).fontSize), '28px');
    assert.deepEqual(await dialog.evaluate(inspect), { cutOff: [], showsClose: true });
    await page.keyboard.press('Escape');
  }
});
