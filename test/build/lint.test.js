// Lints small made-up source trees with the project's own settings.
import assert from 'node:assert/strict';
import { copyFile, mkdir, mkdtemp, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';

/** Writes `files` to a new project, and gives the rules that the first of them breaks. */
async function brokenRules(t, files) {
  const cwd = await realpath(await mkdtemp(join(tmpdir(), 'mines-lint-')));
  t.after(() => rm(cwd, { recursive: true }));
  await copyFile('eslint.config.mjs', join(cwd, 'eslint.config.mjs'));
  await symlink(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await writeFile(join(cwd, path), text);
  }
  const [{ messages }] = await new ESLint({ cwd }).lintFiles(Object.keys(files)[0]);
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

describe('an import circle', () => {
  const IMPORTS = {
    'a value': (file) => `import { next } from '${file}'; export const here = next;`,
    'a type': (file) => `import type { Next } from '${file}'; export type Here = Next[];`,
    'an inline type': (file) => `import { type Next } from '${file}'; export type Here = Next[];`,
    'an exported type': (file) => `export type { Next } from '${file}';`,
    'effects alone': (file) => `import '${file}';`,
  };
  for (const [name, importing] of Object.entries(IMPORTS)) {
    it(`is refused, and a chain is not, when each file imports ${name}`, async (t) => {
      const chain = {
        'src/page/a.ts': importing('./b.js'),
        'src/page/b.ts': importing('./c.js'),
      };
      assert.deepEqual(await brokenRules(t, { ...chain, 'src/page/c.ts': 'export {};' }), []);
      assert.deepEqual(await brokenRules(t, { ...chain, 'src/page/c.ts': importing('./a.js') }), [
        'import-x/no-cycle',
      ]);
    });
  }
});

describe('a layer', () => {
  const FOLDERS = {
    model: 'src/model',
    text: 'src/text',
    locales: 'src/locales',
    dom: 'src/components/dom',
    controllers: 'src/components/controllers',
    elements: 'src/components/elements',
    shell: 'src/components/shell',
    mines: 'src/components/mines',
    mahjongg: 'src/components/mahjongg',
    puzzle: 'src/components/puzzle',
    page: 'src/page',
    entries: 'src',
  };
  const MAY_IMPORT = {
    model: 'model',
    text: 'model text',
    locales: 'text locales',
    dom: 'model text dom',
    controllers: 'model text dom controllers',
    elements: 'model text dom controllers elements',
    shell: 'model text dom controllers elements shell',
    mines: 'model text dom controllers elements shell mines',
    mahjongg: 'model text dom controllers elements shell mahjongg',
    puzzle: 'model text dom controllers elements shell mines puzzle',
    page: Object.keys(FOLDERS).join(' '),
    entries: Object.keys(FOLDERS).join(' '),
  };
  for (const [layer, allowed] of Object.entries(MAY_IMPORT)) {
    it(`${layer} imports from ${allowed}, and not even a type from the rest`, async (t) => {
      for (const [other, folder] of Object.entries(FOLDERS)) {
        const specifier = `./${posix.relative(FOLDERS[layer], `${folder}/imported.js`)}`;
        const broken = await brokenRules(t, {
          [`${FOLDERS[layer]}/importer.ts`]: `export type { Name } from '${specifier}';`,
          [`${folder}/imported.ts`]: 'export type Name = string;',
        });
        const expected = allowed.split(' ').includes(other) ? [] : ['import-x/no-restricted-paths'];
        assert.deepEqual(broken, expected, other);
      }
    });
  }

  for (const specifier of ['lit', 'lit/directives/repeat.js', '../../styles/base.css']) {
    it(`model does not import ${specifier}`, async (t) => {
      const source = `import '${specifier}';`;
      assert.deepEqual(await brokenRules(t, { 'src/model/a.ts': source }), [
        'no-restricted-imports',
      ]);
      assert.deepEqual(await brokenRules(t, { 'src/page/a.ts': source }), []);
    });
  }
});

describe('requestUpdate', () => {
  const source = "document.querySelector('mines-game')?.requestUpdate();";
  for (const folder of ['components/controllers', 'components/mines/controllers']) {
    it(`is allowed in ${folder}`, async (t) => {
      assert.deepEqual(await brokenRules(t, { [`src/${folder}/a.ts`]: source }), []);
    });
  }
  for (const folder of ['components/elements', 'components/mines', 'model', 'page', '.']) {
    it(`is refused in ${folder}`, async (t) => {
      const broken = await brokenRules(t, { [`src/${folder}/a.ts`]: source });
      assert.deepEqual(broken, ['no-restricted-syntax']);
    });
  }
});
