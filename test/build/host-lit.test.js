// Stock lit shares a few globals with every other copy of lit, so each major version is tried.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { build } from 'esbuild';
import { clickSquare, pressButton, stateOf } from '../e2e/support/game.js';
import { openHost } from '../e2e/support/page.js';

const HYDRATION = '@lit-labs/ssr-client/lit-element-hydrate-support.js';
const LIT_2_HTML = './node_modules/lit-2/node_modules/lit-html';

const counter = (properties) => `
  class HostCounter extends LitElement {
    static styles = css\`button { color: rgb(1, 2, 3) }\`;
    ${properties}
    render() {
      return html\`<button @click=\${() => this.count++}>Count \${this.count}</button>\`;
    }
  }
  customElements.define('host-counter', HostCounter);`;

const plainCounter = (lit) => `
  import { css, html, LitElement } from '${lit}';
  ${counter('static properties = { count: { type: Number, reflect: true } };')}`;

const HOSTS = {
  'lit 1': { contents: plainCounter('lit-element-2'), version: /^1\./ },
  'lit 2': { contents: plainCounter('lit-2'), version: /^2\./ },
  'lit 3': { contents: plainCounter('lit'), version: /^3\./ },
  // These keep their options in Symbol.metadata and litPropertyMetadata.
  'lit 3 with standard decorators': {
    contents: `
      import { css, html, LitElement } from 'lit';
      import { property } from 'lit/decorators.js';
      ${counter('@property({ type: Number, reflect: true }) accessor count = 0;')}`,
    version: /^3\./,
  },
  // Each lit that loads after these calls the host's *PolyfillSupport or litElementHydrateSupport.
  'lit 2 with polyfill support': {
    contents: `import 'lit-2/polyfill-support.js'; ${plainCounter('lit-2')}`,
    version: /^2\./,
    hook: 'litElementPolyfillSupport',
  },
  'lit 2 with hydration': {
    contents: `import '${HYDRATION}'; ${plainCounter('lit-2')}`,
    alias: { 'lit-html': LIT_2_HTML },
    version: /^2\./,
    hook: 'litElementHydrateSupport',
  },
  'lit 3 with hydration': {
    contents: `import '${HYDRATION}'; ${plainCounter('lit')}`,
    version: /^3\./,
    hook: 'litElementHydrateSupport',
  },
};

async function bundleHost({ contents, alias }) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    alias,
    bundle: true,
    write: false,
    target: 'es2022',
  });
  return outputFiles[0].text;
}

async function assertHostWorks(page) {
  const button = page.getByRole('button', { name: 'Count 5' });
  assert.equal(await button.evaluate((each) => getComputedStyle(each).color), 'rgb(1, 2, 3)');
  await button.click();
  await page.locator('host-counter[count="6"]').getByText('Count 6').waitFor();
}

async function assertGamesWork(page) {
  const mines = page.locator('mines-game');
  await clickSquare(mines, 2, 2);
  await mines.getByRole('dialog', { name: 'You won!' }).waitFor();

  const mahjongg = page.locator('mahjongg-game');
  await mahjongg.locator('mahjongg-tile').first().click();
  assert.deepEqual((await stateOf(mahjongg)).selected, { row: 0, column: 0 });
  await pressButton(mahjongg, 'Help');
  await mahjongg.getByRole('dialog').waitFor();
}

// Each game brings a lit of its own, so the host's comes after one and before the other.
const scripts = ['mahjongg-game.js', 'host.js', 'mines-game.js'];
const body = `<host-counter count="5"></host-counter>
  <mines-game layout="X.. ... ..."></mines-game><mahjongg-game game="7"></mahjongg-game>`;

for (const [name, host] of Object.entries(HOSTS)) {
  it(`a host's own ${name} works, loaded between the games, and so do they`, async (t) => {
    const files = { '/host.js': await bundleHost(host) };
    const { page, warnings } = await openHost(t, { body, scripts, files });
    const versions = await page.evaluate(() => window.litHtmlVersions);
    assert.equal(versions.length, scripts.length);
    assert.match(versions[scripts.indexOf('host.js')], host.version);
    if (host.hook) assert.ok(await page.evaluate((hook) => hook in window, host.hook));

    await assertHostWorks(page);
    await assertGamesWork(page);
    assert.deepEqual(warnings, []);
  });
}
