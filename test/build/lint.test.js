// Lints one made-up source tree with the project's own settings.
import assert from 'node:assert/strict';
import { copyFile, mkdir, mkdtemp, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';

const tree = new Map();
let linted;

/** Gives the rules that each file of the tree breaks. */
async function lintTree() {
  const cwd = await realpath(await mkdtemp(join(tmpdir(), 'mines-lint-')));
  try {
    await copyFile('eslint.config.mjs', join(cwd, 'eslint.config.mjs'));
    await symlink(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
    for (const [path, text] of tree) {
      await mkdir(dirname(join(cwd, path)), { recursive: true });
      await writeFile(join(cwd, path), text);
    }
    const results = await new ESLint({ cwd }).lintFiles('src');
    return (path) =>
      results
        .find(({ filePath }) => filePath === join(cwd, path))
        .messages.map(({ ruleId, message }) => ruleId ?? message);
  } finally {
    await rm(cwd, { recursive: true });
  }
}

/** Adds a file to the tree, before any test runs. The function it gives lists the broken rules. */
function sample(path, text) {
  tree.set(path, text);
  return async () => (await (linted ??= lintTree()))(path);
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
    const threeFiles = (folder, last) => {
      sample(`${folder}/c.ts`, last);
      sample(`${folder}/b.ts`, importing('./c.js'));
      return sample(`${folder}/a.ts`, importing('./b.js'));
    };
    const chain = threeFiles(`src/page/chain of ${name}`, 'export {};');
    const circle = threeFiles(`src/page/circle of ${name}`, importing('./a.js'));
    it(`is refused, and a chain is not, when each file imports ${name}`, async () => {
      assert.deepEqual(await chain(), []);
      assert.deepEqual(await circle(), ['import-x/no-cycle']);
    });
  }
});

describe('a layer', () => {
  const FOLDERS = {
    model: 'src/model',
    text: 'src/text',
    locales: 'src/locales',
    dom: 'src/components/dom',
    host: 'src/components/host',
    controls: 'src/components/controls',
    frame: 'src/components/frame',
    dialogs: 'src/components/dialogs',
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
    host: 'model text dom host',
    controls: 'model text dom host controls',
    frame: 'model text dom host controls frame',
    dialogs: 'model text dom host controls frame dialogs',
    shell: 'model text dom host controls frame dialogs shell',
    mines: 'model text dom host controls frame dialogs shell mines',
    mahjongg: 'model text dom host controls frame dialogs shell mahjongg',
    puzzle: 'model text dom host controls frame dialogs shell mines puzzle',
    page: Object.keys(FOLDERS).join(' '),
    entries: Object.keys(FOLDERS).join(' '),
  };
  for (const [layer, allowed] of Object.entries(MAY_IMPORT)) {
    const here = FOLDERS[layer];
    sample(`${here}/imported.ts`, 'export type Name = string;');
    const importers = Object.entries(FOLDERS).map(([other, there]) => {
      const specifier = `./${posix.relative(here, `${there}/imported.js`)}`;
      return [
        other,
        sample(`${here}/from-${other}.ts`, `export type { Name } from '${specifier}';`),
      ];
    });
    it(`${layer} imports from ${allowed}, and not even a type from the rest`, async () => {
      for (const [other, broken] of importers) {
        const expected = allowed.split(' ').includes(other) ? [] : ['import-x/no-restricted-paths'];
        assert.deepEqual(await broken(), expected, other);
      }
    });
  }

  for (const specifier of ['lit', 'lit/directives/repeat.js', '../../styles/base.css']) {
    const name = `${posix.basename(specifier)}-importer.ts`;
    const inModel = sample(`src/model/${name}`, `import '${specifier}';`);
    const inPage = sample(`src/page/${name}`, `import '${specifier}';`);
    it(`model does not import ${specifier}`, async () => {
      assert.deepEqual(await inModel(), ['no-restricted-imports']);
      assert.deepEqual(await inPage(), []);
    });
  }
});

describe('a folder of the model', () => {
  for (const [low, high] of [
    ['solver', 'mines'],
    ['mines', 'formats'],
    ['migration', 'records'],
  ]) {
    const importing = (here, there) => {
      sample(`src/model/${there}/imported.ts`, 'export type Name = string;');
      const text = `export type { Name } from '../${there}/imported.js';`;
      return sample(`src/model/${here}/from-${there}.ts`, text);
    };
    const down = importing(high, low);
    const up = importing(low, high);
    it(`${high} imports from ${low}, and not the other way`, async () => {
      assert.deepEqual(await down(), []);
      assert.deepEqual(await up(), ['import-x/no-restricted-paths']);
    });
  }
});

describe('requestUpdate', () => {
  const calling = (name, receiver) =>
    sample(
      `src/components/mines/${name}.ts`,
      `export class A { change(): void { ${receiver}.requestUpdate(); } }`,
    );
  const controller = calling('controller', 'this.host');
  const element = calling('element', 'this');
  it('is called by a controller on its host, but by no element on itself', async () => {
    assert.deepEqual(await controller(), []);
    assert.deepEqual(await element(), ['no-restricted-syntax']);
  });
});
