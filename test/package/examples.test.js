import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Minesweeper } from '../../dist/model.js';
import { clickSquare, square, stateOf } from '../e2e/support/game.js';
import { layoutOf, reveal, squaresOf } from '../e2e/support/mines.js';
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

it('the article has a diagram and two puzzles', async (t) => {
  const { page, warnings } = await visit(t, pathToFileURL('docs/examples/article/index.html').href);
  const all = await page.locator('mines-puzzle').all();
  for (const column of [0, 3, 5, 7]) await clickSquare(all[1], 0, column);
  for (const each of [all[0], all[2]]) await clickSquare(each, 0, 0);
  const statuses = await Promise.all(all.map(async (each) => (await stateOf(each)).status));
  assert.deepEqual(
    [statuses, await page.locator('script').count(), warnings],
    [['playing', 'solved', 'solved'], 1, []],
  );
});

it('the branded game has its own flag, words and offer', async (t) => {
  const { page, warnings } = await visit(t, pathToFileURL('docs/examples/brand/index.html').href);
  const game = page.locator('mines-game');
  await game.getByRole('button', { name: 'Nieuw spel' }).waitFor();
  await game.evaluate((element) => element.selectGame(1));
  const layout = layoutOf({ level: 'beginner', game: 1 }, [4, 4]);
  const [mine] = squaresOf(layout, 'X');
  await clickSquare(game, ...mine, { button: 'right' });
  const picture = square(game, ...mine).locator('svg');
  assert.match(await picture.evaluate((svg) => getComputedStyle(svg).backgroundImage), /leaf\.svg/);
  await reveal(game, [4, 4], ...squaresOf(layout, '.'));
  await page.getByText('KOFFIE10').click();
  assert.deepEqual(warnings, []);
});

it('the contest has one board for all time zones, checks each entry and replays the winner', async (t) => {
  const project = await install(tarball, 'docs/examples/contest');
  const server = spawn(process.execPath, ['server.js'], { cwd: project, env: { PORT: '0' } });
  t.after(() => server.kill());
  const [address] = /http\S+/.exec((await once(server.stdout, 'data')).join(''));
  const { date } = await (await fetch(`${address}entries`)).json();
  const { layout } = new Minesweeper({ level: 'beginner', date });

  let page;
  for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    ({ page } = await visit(t, address, { context: { timezoneId } }));
    await page.getByLabel('Your name').fill('<b>Ada</b>');
    await page.locator('#game [aria-label*="start here"]').click();
    await reveal(page.locator('#game'), ...squaresOf(layout, '.'));
    await page.getByText('You are on the board.').waitFor();
  }
  await page.locator('#leaders li').nth(1).getByText('<b>Ada</b>').waitFor();
  await page.locator('#winner').getByText(/^Step/).first().waitFor();

  const easy = await page.locator('#game').evaluate((element) => {
    let recording;
    const hear = (event) => (
      event.stopImmediatePropagation(),
      (recording = event.detail.recording)
    );
    addEventListener('mines-end', hear, true);
    Object.assign(element, { layout: 'X. ..' }).reveal(1, 1);
    for (const square of [
      [0, 1],
      [1, 0],
    ])
      element.reveal(...square);
    return recording;
  });
  for (const recording of [easy, easy.slice(0, -9), 42]) {
    const body = JSON.stringify({ name: 'Bo', recording });
    assert.equal((await fetch(`${address}entries`, { method: 'POST', body })).status, 400);
  }
});
