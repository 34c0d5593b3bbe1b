import assert from 'node:assert/strict';
import { copyFile, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { before, describe, it } from 'node:test';
import { clickSquare, recordEvents, stateOf } from '../e2e/support/game.js';
import { openHost } from '../e2e/support/page.js';
import { gitUrl, install, pack, packFreshClone, run } from './project.js';

const LANGUAGES = ['ar', 'de', 'en', 'es', 'fr', 'ja', 'pt', 'zh'];
const { paths } = await pack();

it('packs dist/ and no source, test or setting', () => {
  const others = paths.filter((path) => !path.startsWith('dist/') && path !== 'README.md');
  assert.deepEqual(others.sort(), ['LICENSE', 'package.json']);
});

it('locks its packages without naming a registry', async () => {
  assert.doesNotMatch(await readFile('package-lock.json', 'utf8'), /"resolved"/);
});

it('rehearses packing in a fresh clone', async () => {
  assert.match(await packFreshClone('--dry-run'), /mines-game-[\d.]+\.tgz$/);
});

const SOURCES = { 'tarball packed in a fresh clone': packFreshClone, 'git URL': gitUrl };
for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed from a ${name}`, () => {
    let project;
    before(async () => (project = await install(await source())));
    const inNode = (code) => run(project, process.execPath, '--input-type=module', '-e', code);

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
}
