import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChromium } from './support/launch.js';
import { hostPage, serve } from './support/server.js';

test('a digit fits a square of 16 px where the least font size is 24 px', async (t) => {
  const body = '<mines-game layout="X.. ... ..X" style="--mines-square: 16px"></mines-game>';
  const { origin } = await serve(t, { files: { '/host.html': hostPage({ body }) } });
  const browser = await launchChromium({ args: ['--blink-settings=minimumFontSize=24'] });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${origin}/host.html`);
  const middle = page.getByRole('gridcell', { name: /row 2, column 2/ });
  await middle.click();
  const { side, digit } = await middle.filter({ hasText: '2' }).evaluate((cell) => {
    const range = new Range();
    range.selectNodeContents(cell);
    return { side: cell.offsetHeight, digit: range.getBoundingClientRect().height };
  });
  assert.equal(side, 16);
  assert.ok(digit > 8 && digit <= side, `${digit} px`);
});
