import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bundleGame, bundleScript } from '../../scripts/build/bundle.mjs';
import { openHost } from '../e2e/support/page.js';
import { STRICT_POLICY } from '../e2e/support/server.js';

const TAG = 'throwaway-list';
const { code } = await bundleGame(`test/build/fixtures/${TAG}.ts`, TAG);

async function open(t) {
  const { page } = await openHost(t, {
    body: `<${TAG}></${TAG}>`,
    scripts: ['list.js'],
    files: { '/list.js': code },
    headers: STRICT_POLICY,
  });
  const [list, button, items] = [TAG, 'button', 'li'].map((selector) => page.locator(selector));
  return { list, button, items };
}

describe('a new element, bundled as a game is', () => {
  it('redraws on a change of state, with repeat and classMap', async (t) => {
    const { list, button, items } = await open(t);
    await items.first().evaluate((item) => (item.id = 'moved'));
    await button.click();
    assert.deepEqual(
      await items.evaluateAll((all) => all.map((item) => [item.id, item.className.trim()])),
      [
        ['', 'first'],
        ['moved', ''],
      ],
    );
    assert.deepEqual(await list.evaluate((element) => element.constructor.observedAttributes), [
      'locked',
    ]);
  });

  it('reflects a property, and binds ?disabled', async (t) => {
    const { list, button } = await open(t);
    for (const locked of [true, false]) {
      await list.evaluate((element, value) => (element.locked = value), locked);
      assert.equal(await list.getAttribute('locked'), locked ? '' : null);
      assert.equal(await button.isDisabled(), locked);
    }
  });

  it('stops calling a controller that is removed', async (t) => {
    const { list, button } = await open(t);
    const countAfterClick = async () => {
      await button.click();
      return list.evaluate((element) => element.countedUpdates);
    };
    assert.equal(await countAfterClick(), 2);
    await list.evaluate((element) => element.stopCounting());
    assert.equal(await countAfterClick(), 2);
  });

  it('is plain ASCII, and keeps any letter of a template or a regular expression', async (t) => {
    assert.doesNotMatch(code, /[^\0-\x7f]/);
    const { button, items } = await open(t);
    assert.equal(await button.innerText(), 'Reverse ⇅ 💣');
    assert.deepEqual(await items.allInnerTexts(), ['Zoé', 'Ada']);
    const star = await items.first().evaluate((item) => getComputedStyle(item, '::after').content);
    assert.equal(star, '"★"');
  });
});

it('a bundle holds no text that would end an inline script', async () => {
  const { code } = await bundleScript('test/build/fixtures/script-tags.js');
  assert.doesNotMatch(code, /<\/script|<!--/i);
  assert.match(code, /script>/);
});
