import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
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
