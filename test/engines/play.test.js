// The built bundle in three engines, under a strict content policy, with real input.
// Set SCREENSHOTS to a folder to keep a picture of each test's last moment.
import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { after, before, describe, it } from 'node:test';
import { efficientPlay, Minesweeper } from '../../dist/model.js';
import { hostPage, serve, STRICT_POLICY } from '../e2e/support/server.js';
import { startChromium, startFirefox, startWebKit } from './browsers.js';
import { startDisplay } from './display.js';
import { LEFT, LOOKOUT, MIDDLE, Player, RIGHT } from './player.js';

const { version } = JSON.parse(await readFile('package.json', 'utf8'));
const GAME = 42;

/** The keys are those of Linux. Chromium keeps Alt+E, Alt+Shift+A and Alt+Shift+C for itself. */
const ENGINES = {
  Chromium: { start: startChromium, about: 'alt+a', cheat: 'alt+c', easy: 'alt+shift+e' },
  Firefox: { start: startFirefox, about: 'alt+shift+a', cheat: 'alt+shift+c', easy: 'alt+shift+e' },
  WebKit: { start: startWebKit, about: 'alt+a', cheat: 'alt+c', easy: 'alt+e' },
};

const squares = (rows, symbol) =>
  rows.flatMap((text, row) =>
    [...text].flatMap((one, column) => (one === symbol ? [[row, column]] : [])),
  );

/** Makes each move in the browser and on the model in Node, and waits until the two agree. */
function inStep(player) {
  const model = new Minesweeper({ game: GAME });
  const move = async (method, square, button) => {
    const before = `${model.state.board}`;
    model[method](...square);
    if (`${model.state.board}` === before) return false;
    await player.clickSquare(...square, button);
    await player.waitForState(
      `${method} at ${square} gives ${model.state.board}`,
      ({ board }) => `${board}` === `${model.state.board}`,
    );
    return true;
  };
  return { model, move };
}

for (const [name, engine] of Object.entries(ENGINES)) {
  describe(name, () => {
    let display, browser;
    before(async () => {
      display = await startDisplay();
      browser = await engine.start(display);
    });
    after(async () => {
      try {
        await browser?.stop();
      } finally {
        await display?.stop();
      }
    });

    const plays = (title, play) =>
      it(title, async (t) => {
        const body = `<mines-game game="${GAME}"></mines-game>`;
        const html = hostPage({ body, scripts: ['lookout.js', 'mines-game.js'] });
        const files = { '/index.html': html, '/lookout.js': LOOKOUT };
        const { origin } = await serve(t, { files, headers: STRICT_POLICY });
        const noFaults = async () =>
          assert.deepEqual(await browser.evaluate(() => window.faults), []);
        const player = new Player(browser, display);
        await player.open(origin);
        try {
          await play(player, () => noFaults().then(() => player.open(origin)));
          await noFaults();
        } finally {
          const folder = process.env.SCREENSHOTS;
          if (folder) await writeFile(`${folder}/${name} ${title}.png`, await browser.screenshot());
        }
      });

    plays('draws square cells in a grid', async (player) => {
      const [first, second, below] = await player.waitFor('the board shows', () => {
        const cells = window.shown('mines-cell');
        return cells.length && [0, 1, 10].map((at) => cells[at].getBoundingClientRect().toJSON());
      });
      assert.ok(first.width >= 24 && Math.abs(first.width - first.height) < 1);
      assert.ok(second.y === first.y && second.x > first.x);
      assert.ok(below.x === first.x && below.y > first.y);
    });

    plays('wins with flags and chords, and keeps the time', async (player, reload) => {
      const { model, move } = inStep(player);
      for (const mine of squares(model.layout, 'X')) await move('toggleFlag', mine, RIGHT);
      let chords = 0;
      for (const safe of squares(model.layout, '.')) {
        await move('reveal', safe, LEFT);
        if (await move('chord', safe, chords % 2 ? MIDDLE : LEFT)) chords++;
      }
      assert.ok(chords >= 2, 'both ways to chord were used');
      const { status, moves } = await player.state();
      assert.deepEqual({ status, moves }, { status: 'won', moves: model.state.moves });

      await browser.evaluate(() =>
        addEventListener('mines-score-saved', () => (window.saved = true)),
      );
      await player.clickNamed('input', 'Name');
      await player.type('Ada Lovelace');
      // WebKit queues key presses, and lets a click overtake them.
      await player.waitFor('the name is typed', () =>
        window.shown('input').some(({ value }) => value === 'Ada Lovelace'),
      );
      await player.clickNamed('button', 'Save');
      await player.waitFor('the time is saved', () => window.saved);

      await reload();
      await player.clickNamed('button', 'Scores');
      await player.waitForText('Ada Lovelace');
    });

    plays('finds the efficient play that Node finds', async () => {
      const { layout } = new Minesweeper({ level: 'expert', start: 'fixed', game: GAME });
      const clicks = await browser.evaluate(
        (rows) => import('/model.js').then((model) => model.efficientPlay(rows)),
        layout,
      );
      assert.deepEqual(clicks, efficientPlay(layout));
    });

    plays('loses on a mine', async (player) => {
      const { model, move } = inStep(player);
      const [mine, flagged] = squares(model.layout, 'X');
      await move('toggleFlag', flagged, RIGHT);
      await move('toggleFlag', squares(model.layout, '.')[0], RIGHT);
      await move('reveal', mine, LEFT);
      assert.equal((await player.state()).status, 'lost');
      await player.waitFor('the end dialog opens', () => window.shown('dialog').length);
    });

    for (const focused of [false, true]) {
      plays(
        `takes the access keys ${focused ? 'after' : 'before'} the board has focus`,
        async (player) => {
          if (focused) {
            const { model, move } = inStep(player);
            await move('reveal', squares(model.layout, '.')[0], LEFT);
          }
          await player.press(engine.about);
          await player.waitForText(version);
          await player.press('Escape');
          await player.waitFor('About closes', () => !window.shown('dialog').length);

          await player.press(engine.cheat);
          await player.waitForState(
            'Cheat shows the mines',
            ({ board }) => squares(board, 'X').length === 13,
          );
          await player.press(engine.cheat);
          await player.waitForState(
            'Cheat covers them',
            ({ board }) => !squares(board, 'X').length,
          );

          await player.press(engine.easy);
          await player.waitForState('Easy leaves one mine', ({ mines }) => mines === 1);
          await player.clickSquare(9, 9);
          await player.waitForState('one click wins', ({ status }) => status === 'won');
        },
      );
    }
  });
}
