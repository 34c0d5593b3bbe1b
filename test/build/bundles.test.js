import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { describe, it } from 'node:test';
import { createContext, runInContext } from 'node:vm';
import { bundleGame } from '../../scripts/build/bundle.mjs';
import { BUDGETS, gzippedSize } from '../../scripts/build/sizes.mjs';
import { openHost, settled } from '../e2e/support/page.js';

const TRUSTED_TYPES = {
  'Content-Security-Policy': "require-trusted-types-for 'script'; trusted-types lit-html",
};

/** What stock lit sets on the window and on Symbol, each only if no other copy of lit has. */
const LIT_GLOBALS = [
  'litElementVersions',
  'litHtmlVersions',
  'litPropertyMetadata',
  'metadata',
  'reactiveElementVersions',
];

for (const [tag, budget] of Object.entries(BUDGETS)) {
  describe(`${tag}.js`, () => {
    const script = `${tag}.js`;
    const body = `<${tag} ${tag === 'mines-puzzle' ? 'position="... 121"' : 'game="1"'}></${tag}>`;
    const code = () => readFile(`dist/${script}`, 'utf8');
    const assertDrawn = async (page) => {
      await settled(page);
      await page.locator(tag).evaluate((element) => element.updateComplete);
      assert.ok(await page.locator('mines-cell, mahjongg-tile').first().isVisible());
    };

    it(`is at most ${budget} bytes gzipped`, async () => {
      const size = gzippedSize(await code());
      assert.ok(size <= budget, `It is ${size}. See why: npm run build -- --weights`);
    });

    it('is plain ASCII, which any charset reads alike', async () => {
      assert.deepEqual((await code()).match(/.{0,20}[^\0-\x7f]/g), null);
    });

    it("carries lit's licence notice once", async () => {
      assert.equal((await code()).match(/Google LLC, BSD-3-Clause/g).length, 1);
    });

    it('does nothing where there is no DOM', async () => {
      const scope = createContext();
      runInContext(await code(), scope);
      assert.deepEqual(Object.keys(scope), []);
    });

    it('runs as a module', async (t) => {
      const head = `<script type="module" src="${script}"></script>`;
      await assertDrawn((await openHost(t, { body, head, scripts: [] })).page);
    });

    it('makes no request, and defines only tags with its own prefix', async (t) => {
      const init = () => {
        const define = customElements.define.bind(customElements);
        window.tags = [];
        customElements.define = (name, ...rest) => (window.tags.push(name), define(name, ...rest));
      };
      const { page, requests, server } = await openHost(t, { body, scripts: [script], init });
      await assertDrawn(page);
      assert.deepEqual(requests, [`${server.origin}/host.html`, `${server.origin}/${script}`]);
      const prefixes = (await page.evaluate(() => window.tags)).map((name) => name.split('-')[0]);
      assert.deepEqual([...new Set(prefixes)], [tag.split('-')[0]]);
    });

    it('leaves no global behind but those of stock lit', async (t) => {
      const { page } = await openHost(t, { body, scripts: [] });
      const added = await page.evaluate(async (src) => {
        const names = () => [window, Symbol].flatMap(Object.getOwnPropertyNames);
        const before = names();
        await new Promise((onload) => {
          document.head.append(Object.assign(document.createElement('script'), { src, onload }));
        });
        await document.querySelector('[game], [position]').updateComplete;
        return names().filter((name) => !before.includes(name));
      }, script);
      assert.deepEqual(added.sort(), LIT_GLOBALS);
      await assertDrawn(page);
    });

    it('loads twice where only one Trusted Types policy is allowed', async (t) => {
      const scripts = [script, `${script}?again`];
      await assertDrawn((await openHost(t, { body, scripts, headers: TRUSTED_TYPES })).page);
    });
  });
}

it('mines-game.js holds nothing of Mahjongg', async () => {
  const [mines, mahjongg] = await Promise.all(
    ['mines', 'mahjongg'].map((game) => readFile(`dist/${game}-game.js`, 'utf8')),
  );
  for (const word of [/mahjongg/i, /bamboo/i, /tilesLeft/i]) {
    assert.ok(word.test(mahjongg), `Mahjongg no longer holds ${word}.`);
    assert.deepEqual(mines.match(new RegExp(`.{0,20}${word.source}.{0,20}`, 'gi')), null);
  }
});

it("no embed holds the readers of other programs' files", async () => {
  for (const sign of [/minesweeper-board/i, /llamasweeper/i, /\.mine file/i, /kyodai/i, /CDATA/]) {
    assert.match(await readFile('dist/model.js', 'utf8'), sign);
    for (const file of Object.keys(BUDGETS).map((tag) => `${tag}.js`)) {
      assert.equal(sign.test(await readFile(`dist/${file}`, 'utf8')), false, `${sign} ${file}`);
    }
  }
});

it('only the puzzle holds the generator of riddles', async () => {
  for (const tag of Object.keys(BUDGETS)) {
    const { metafile } = await bundleGame(`src/${tag}.ts`, tag);
    const [{ inputs }] = Object.values(metafile.outputs);
    const holds = inputs['src/model/puzzle/riddle-dealer.ts']?.bytesInOutput > 0;
    assert.equal(holds, tag === 'mines-puzzle', tag);
  }
});

it('model.js names its functions in a stack trace', async () => {
  const { Minesweeper } = await import('../../dist/model.js');
  assert.throws(
    () => new Minesweeper({ game: 0 }),
    ({ stack }) => stack.includes('at new Minesweeper'),
  );
});
