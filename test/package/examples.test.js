import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { clickSquare, stateOf } from '../e2e/support/game.js';
import { visit } from '../e2e/support/page.js';
import { serve } from '../e2e/support/server.js';
import { install, pack, run } from './project.js';

const { tarball } = await pack();

async function setsTheLevelAndHearsAMove(t, url) {
  const { page, warnings } = await visit(t, url);
  const game = page.locator('mines-game');
  assert.equal((await stateOf(game)).level, 'beginner');
  assert.equal(await game.evaluate((element) => element.theme), 'dark');
  await page.getByRole('button', { name: 'Play Expert' }).click();
  assert.equal((await stateOf(game)).level, 'expert');
  await clickSquare(game, 3, 3);
  await page.waitForFunction(() => document.querySelector('output').value === 'Moves: 1');
  assert.deepEqual(warnings, []);
}

it('the plain HTML example sets the level and hears a move', (t) =>
  setsTheLevelAndHearsAMove(t, pathToFileURL('docs/examples/html/index.html').href));

for (const framework of ['React', 'Vue']) {
  it(`the ${framework} example builds, sets the level and hears a move`, async (t) => {
    const project = await install(tarball, `docs/examples/${framework.toLowerCase()}`);
    await run(project, 'npm', 'run', 'build');
    const { origin } = await serve(t, { root: join(project, 'dist') });
    await setsTheLevelAndHearsAMove(t, origin);
  });
}
