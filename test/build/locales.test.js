import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { it } from 'node:test';
import { openHost } from '../e2e/support/page.js';

for (const lang of ['ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh']) {
  it(`locales/${lang}.js is plain ASCII, holds no game, and translates the bundle`, async (t) => {
    const code = await readFile(`dist/locales/${lang}.js`, 'utf8');
    assert.doesNotMatch(code, /[^\0-\x7f]|customElements/);
    const { page } = await openHost(t, { lang, scripts: [`locales/${lang}.js`, 'mines-game.js'] });
    const buttons = page.locator('mines-game').getByRole('button');
    const names = await buttons.allInnerTexts();
    assert.ok(names.length > 0 && !names.includes('New Game'), names.join());
    await page.evaluate(() => (document.documentElement.lang = 'en'));
    await buttons.filter({ hasText: 'New Game' }).waitFor();
  });
}
