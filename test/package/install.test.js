import assert from 'node:assert/strict';
import { copyFile, cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { before, describe, it } from 'node:test';
import { clickSquare, recordEvents, stateOf } from '../e2e/support/game.js';
import { openHost } from '../e2e/support/page.js';
import { gitUrl, install, newFolder, pack, run } from './project.js';

const LANGUAGES = ['ar', 'de', 'en', 'es', 'fr', 'ja', 'pt', 'zh'];
const { paths } = await pack();

it('packs dist/ and no source, test or setting', () => {
  const others = paths.filter((path) => !path.startsWith('dist/') && path !== 'README.md');
  assert.deepEqual(others.sort(), ['LICENSE', 'package.json']);
});

it('locks its packages without naming a registry', async () => {
  assert.doesNotMatch(await readFile('package-lock.json', 'utf8'), /"resolved"/);
});

// The real scripts and a made-up build, which needs one made-up package.
for (const options of [[], ['--dry-run']]) {
  it(`${['npm pack', ...options].join(' ')} in a fresh clone installs and builds first`, async () => {
    const clone = await newFolder();
    const write = (path, text) => writeFile(join(clone, path), text);
    const { name, version, scripts } = JSON.parse(await readFile('package.json', 'utf8'));
    await mkdir(join(clone, 'tool'));
    await write('tool/package.json', '{ "name": "tool", "version": "1.0.0" }');
    await write('tool/index.js', "console.log('The tool has run.');");
    await run(clone, 'npm', 'pack', './tool');
    const devDependencies = { tool: 'file:tool-1.0.0.tgz' };
    await write('package.json', JSON.stringify({ name, version, devDependencies }));
    await run(clone, 'npm', 'install', '--package-lock-only', '--include=dev');

    await write('package.json', JSON.stringify({ name, version, devDependencies, scripts }));
    await cp('scripts/install-missing.mjs', join(clone, 'scripts/install-missing.mjs'));
    await write('scripts/build.mjs', "import 'tool';");
    const printed = await run(clone, 'npm', 'pack', ...options);
    assert.match(printed, /The tool has run\..*mines-game-[\d.]+\.tgz/s);
  });
}

// The one real install and build from nothing. The examples install the tarball.
describe('installed from a git URL', () => {
  let project;
  before(async () => (project = await install(await gitUrl())));
  const inNode = (code) => run(project, process.execPath, '--input-type=module', '-e', code);

  it('has the files of the tarball', async () => {
    const folder = join(project, 'node_modules/mines-game');
    const entries = await readdir(folder, { recursive: true, withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile());
    assert.deepEqual(
      files.map(({ parentPath, name }) => join(parentPath, name)).sort(),
      paths.map((path) => join(folder, path)).sort(),
    );
  });

  it('plays a game in a browser', async (t) => {
    const { page } = await openHost(t, {
      root: project,
      scripts: ['node_modules/mines-game/dist/mines-game.js'],
      body: '<mines-game layout="X.. ... ..X"></mines-game>',
    });
    const game = page.locator('mines-game');
    const heard = await recordEvents(page, 'mines-end');
    await clickSquare(game, 0, 2);
    await clickSquare(game, 2, 0);
    assert.equal((await stateOf(game)).status, 'won');
    assert.equal((await heard()).length, 1);
  });

  const locales = LANGUAGES.map((language) => `mines-game/locales/${language}.js`);
  for (const entry of ['mines-game', 'mines-game/mahjongg', 'mines-game/puzzle', ...locales]) {
    it(`imports ${entry} where there is no DOM`, async () => {
      assert.equal(await inNode(`import '${entry}'; console.log('fine');`), 'fine\n');
    });
  }

  it('plays a game on the model in Node', async () => {
    const status = await inNode(`
        import { Minesweeper } from 'mines-game/model';
        const game = new Minesweeper({ layout: ['X..', '...', '...'] });
        game.reveal(2, 2);
        console.log(game.state.status);`);
    assert.equal(status, 'won\n');
  });

  it('describes both elements in its manifest', async () => {
    const path = await inNode(`
        import { createRequire } from 'node:module';
        console.log(createRequire(import.meta.url).resolve('mines-game/custom-elements.json'));`);
    const { modules } = JSON.parse(await readFile(path.trim(), 'utf8'));
    const tags = modules.flatMap((module) => module.declarations.map(({ tagName }) => tagName));
    assert.deepEqual(tags, ['mines-game', 'mahjongg-game', 'mines-puzzle']);
  });

  for (const [module, resolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    it(`is typed under ${resolution} resolution`, async () => {
      await copyFile('test/package/consumer.ts', join(project, 'consumer.ts'));
      const options = `--noEmit --strict --target es2022 --module ${module} --moduleResolution ${resolution}`;
      const tsc = resolve('node_modules/typescript/bin/tsc');
      await run(project, process.execPath, tsc, ...options.split(' '), 'consumer.ts');
    });
  }
});
