import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { shortenCssNames } from '../../scripts/build/css-names.mjs';
import { minifyCss } from '../../scripts/build/text-assets.mjs';
import { dropUnreadProperties } from '../../scripts/build/unread-css.mjs';

it('minified CSS loses only the spaces that mean nothing', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'mines-css-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'sheet.css');
  writeFileSync(
    path,
    'a { --b: f(1, 2 / 3 + 4); content: "c, d / e"; & i { top: 0 } .j & k { top: 1px } }',
  );
  assert.equal(
    await minifyCss(path),
    'a{--b:f(1,2/3 + 4);content:"c, d / e";i{top:0}.j & k{top:1px}}',
  );
});

it('a custom property goes only if it is private and nothing reads it', () => {
  const pieces = [
    { path: 'a.css', text: 'a{--gone:1;--also:2;--styled:3;--scripted:4;--mines-b:5;--last:6}' },
    { path: 'b.css', text: 'b{top:var(--styled)}' },
    { path: 'c.ts', text: 'style.getPropertyValue("--scripted")' },
  ];
  assert.equal(dropUnreadProperties(pieces)[0].text, 'a{--styled:3;--scripted:4;--mines-b:5;}');
});

function shortened(sheet, script) {
  const pieces = [
    { path: 'a.css', text: JSON.stringify(sheet) },
    { path: 'b.ts', text: script },
  ];
  return shortenCssNames(pieces).map(({ text }) => text);
}

it('a class, keyframes and a private property get the same short name everywhere', () => {
  assert.deepEqual(
    shortened(
      '.menu{animation:fade 1s;top:var(--mines-top,var(--zoom))}@keyframes fade{}',
      'html`<a class="menu notice">`; a.closest("b > .menu"); a.style.setProperty("--zoom", 1)',
    ),
    [
      '".e{animation:e 1s;top:var(--mines-top,var(--Ze))}@keyframes e{}"',
      'html`<a class="e notice">`; a.closest("b > .e"); a.style.setProperty("--Ze", 1)',
    ],
  );
});

for (const script of [
  'a.className = "big menu"',
  'a.classList.add(`menu`)',
  'find(".menu")',
  'html`<a class="${b} menu">`',
]) {
  it(`a class keeps its name beside ${script}`, () => {
    assert.equal(
      shortened('.menu{top:0}', `html\`<a class=menu>\`; ${script}`)[0],
      '".menu{top:0}"',
    );
  });
}

it('keyframes keep their name if it is not always the first word of an animation', () => {
  const sheet = 'a{animation:1s fade}@keyframes fade{}';
  assert.equal(shortened(sheet, '')[0], JSON.stringify(sheet));
});
