import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { stateOf } from './support/game.js';
import { openMines, reveal } from './support/mines.js';
import { openHost } from './support/page.js';

const MODEL = new URL('../../dist/model.js', import.meta.url).href;
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name)),
].filter((path) => path.endsWith('.md') && !path.includes('node_modules'));
const SNIPPET = /^```(html|css|js)\n(.*?)^```/gms;
const LINK = /\]\((?!https:)([^)]+)/g;
const HEADING = /^#+ (.*)$/gm;
const LINE_WITH_VALUE = /^(\w.*);\s+\/\/ ([[{'\d].*)$/gm;

/** The fragment that GitHub gives a heading. */
const fragmentOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function leadsSomewhere(from, link) {
  const [file, fragment] = link.split('#');
  const target = file ? join(dirname(from), file) : from;
  if (!existsSync(target)) return false;
  if (!fragment) return true;
  const headings = [...readFileSync(target, 'utf8').matchAll(HEADING)];
  return headings.some(([, heading]) => fragmentOf(heading) === fragment);
}

const RUNNERS = {
  async html(t, body) {
    const { page, warnings } = await openHost(t, { body, scripts: [] });
    const holder = body.includes('<iframe') ? page.frameLocator('iframe') : page;
    const game = holder.locator('mines-game, mahjongg-game, mines-puzzle').first();
    assert.equal((await stateOf(game)).status, body.includes('mines-puzzle') ? 'playing' : 'ready');
    assert.equal(await holder.getByRole('alert').count(), 0);
    assert.deepEqual(warnings, []);
    if (!body.includes('mines-end')) return;
    await reveal(
      game,
      ...Array.from({ length: 81 }, (_, square) => [Math.floor(square / 9), square % 9]),
    );
    await page
      .getByRole('status')
      .getByText(/^(won|lost) in \d+ moves$/)
      .waitFor();
  },

  async css(t, content) {
    const { page, game } = await openMines(t, 'game="1"');
    const plain = await game.screenshot();
    await page.addStyleTag({ content });
    assert.ok(!plain.equals(await game.screenshot()));
  },

  /** A comment that holds a value is what the line before it must give. */
  js(t, code) {
    const folder = mkdtempSync(join(tmpdir(), 'mines-manual-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const checked = code
      .replace('mines-game/model', MODEL)
      .replace(LINE_WITH_VALUE, 'assert.deepEqual(rounded($1), $2);');
    const rounded =
      '(value) => JSON.parse(JSON.stringify(value), (_, each) => each?.toFixed ? +each.toFixed(9) : each)';
    writeFileSync(join(folder, 'game.rawvf'), 'Width: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\n');
    writeFileSync(
      join(folder, 'snippet.mjs'),
      `import assert from 'node:assert/strict';\nconst rounded = ${rounded};\n${checked}`,
    );
    execFileSync(process.execPath, ['snippet.mjs'], { cwd: folder });
  },
};

test('the manual gives each of the checks below something to check', () => {
  const manual = PAGES.map((path) => readFileSync(path, 'utf8')).join('\n');
  const snippets = [...manual.matchAll(SNIPPET)];
  const codeIn = (language) =>
    snippets.flatMap(([, found, code]) => (found === language ? [code] : [])).join('');
  assert.match(codeIn('html'), /mines-end/);
  assert.ok(codeIn('css'));
  assert.ok(codeIn('js').match(LINE_WITH_VALUE));
  assert.ok(manual.match(LINK));
});

for (const path of PAGES) {
  const text = readFileSync(path, 'utf8');
  [...text.matchAll(SNIPPET)].forEach(([, language, code], index) => {
    test(`snippet ${index + 1} of ${path} runs`, (t) => RUNNERS[language](t, code));
  });

  const links = [...text.matchAll(LINK)].map(([, link]) => link);
  if (!links.length) continue;
  test(`the links in ${path} lead somewhere`, () => {
    assert.deepEqual(
      links.filter((link) => !leadsSomewhere(path, link)),
      [],
    );
  });
}
