// Plays each built game beside one that is only bundled. After every step, the two must agree in
// their elements, text, layout, paint, events, storage and downloads.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { it } from 'node:test';
import { asScript, bundlePieces } from '../../scripts/build/bundle.mjs';
import { clickSquare, pressButton } from '../e2e/support/game.js';
import { saveTime } from '../e2e/support/mines.js';
import { openHost, settled } from '../e2e/support/page.js';

async function plainScript(entry) {
  const pieces = await bundlePieces(entry, { plugins: [] });
  return asScript(pieces.map(({ text }) => text).join(''), pieces);
}

/** Takes chance and time out of a page, and notes its events. */
function init() {
  Math.random = () => 0.5;
  window.now = Number(window.name);
  performance.now = () => window.now;
  Date.now = () => 1.8e12 + window.now;
  window.heard = [];
  for (const game of ['mines', 'mahjongg']) {
    for (const name of ['ready', 'move', 'end', 'score-saved', 'error']) {
      addEventListener(`${game}-${name}`, ({ type, detail }) => window.heard.push([type, detail]));
    }
  }
}

function look(game) {
  const painted = [
    'color',
    'backgroundColor',
    'border',
    'borderRadius',
    'boxShadow',
    'fill',
    'font',
  ];
  const outline = (element) => [
    JSON.stringify(element.getBoundingClientRect()),
    painted.map((name) => getComputedStyle(element)[name]).join(),
    element.localName,
    // These two hold short names. What they do shows in the layout and the paint.
    ...[...element.attributes]
      .filter(({ name }) => !['class', 'style'].includes(name))
      .map(({ name, value }) => `${name}="${value}"`)
      .sort(),
    element.children.length ? '' : element.textContent.replace(/\s+/g, ' ').trim(),
    ...[...(element.shadowRoot ?? element).children].flatMap(outline),
  ];
  window.name = window.now += 1230;
  dispatchEvent(new Event('pagehide'));
  return { outline: outline(game), heard: window.heard.splice(0), stored: { ...localStorage } };
}

const call =
  (method, ...values) =>
  (game) =>
    game.evaluate((element, [name, all]) => element[name](...all), [method, values]);
const set = (attributes) => (game) =>
  game.evaluate((element, all) => {
    for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
  }, attributes);
const press = (name) => (game) => pressButton(game, name);
const key = (name) => (game) => game.page().keyboard.press(name);
const dialog = (name) => [press(name), key('Escape')];
const reload = async (game) => void (await game.page().reload());
const download = (name) => async (game) => {
  const [file] = await Promise.all([game.page().waitForEvent('download'), pressButton(game, name)]);
  return (game.file = await readFile(await file.path(), 'utf8'));
};
const upload = (text) => async (game) => {
  const file = { name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text ?? game.file) };
  const message = () => game.getByRole('alert').first().textContent();
  const before = await message();
  await game.locator('input[type=file]').setInputFiles(file);
  while ((await message()) === before);
};
const figures = (game) => game.locator('summary').last().click();
const RECORDS = [
  (game) => saveTime(game, 'Ada'),
  press('Scores'),
  ...[download('Export CSV'), download('Export JSON'), press('Clear all'), press('Delete')],
  ...[upload('{'), upload()],
];
const LOOKS = [
  ...[press('Select Game'), key('Enter'), key('Escape')],
  ...dialog('Help'),
  ...['dark', 'classic', 'text', 'none'].map((theme) => set({ theme })),
  set({ lang: 'ar', game: '0' }),
  key('Alt+a'),
];

const STEPS = {
  'mines-game': [
    set({ level: 'beginner', start: 'no-guess', lives: '1' }),
    (game) => clickSquare(game, 4, 4),
    ...[press('Hint'), press('Hint'), press('Chances'), call('toggleFlag', 0, 0), call('pause')],
    ...[reload, set({ level: 'expert', daily: '' }), call('hint'), call('reveal', 99, 0)],
    ...[set({ layout: 'X.X. .... ...X' }), call('reveal', 1, 1), call('pause'), call('resume')],
    ...[call('reveal', 0, 0), call('restart'), set({ layout: 'X... .... ....' })],
    ...[call('reveal', 2, 3), figures, ...RECORDS, figures],
    async (game) => {
      await game.getByRole('button', { name: 'Replay' }).last().click();
      await game.locator('.notice').getByText('Step 1 of 1').waitFor();
    },
    ...[press('Step back'), press('Step forward'), press('Close'), call('newGame')],
    press('Settings'),
    (game) => game.getByRole('textbox', { name: 'Rows' }).fill('12'),
    press('Apply'),
    ...[call('reveal', 5, 5), reload, ...LOOKS],
  ],
  'mahjongg-game': [
    (game) => game.locator('mahjongg-tile').first().click(),
    ...[call('select', 0, 5), press('Hint'), press('Shuffle'), call('pause'), reload],
    ...[call('resume'), press('Undo')],
    (game) =>
      game.evaluate(async (element) => {
        const { Mahjongg } = await import('/model.js');
        const twin = new Mahjongg({ game: 7 });
        element.selectGame(7);
        for (let pair; (pair = twin.hint());) {
          for (const { row, column } of pair)
            [twin, element].forEach((one) => one.select(row, column));
        }
      }),
    ...[...RECORDS, key('Escape'), press('New Game'), ...LOOKS],
  ],
};

for (const [tag, steps] of Object.entries(STEPS)) {
  it(`${tag}.js plays as its source does`, async (t) => {
    const plain = {
      [`/${tag}.js`]: await plainScript(`src/${tag}.ts`),
      '/locales/ar.js': await plainScript('src/locales/ar.ts'),
    };
    const open = async (files) => {
      const { page } = await openHost(t, {
        body: `<${tag} game="1"></${tag}>`,
        scripts: [`${tag}.js`, 'locales/ar.js'],
        context: { reducedMotion: 'reduce' },
        files,
        init,
      });
      return page.locator(tag);
    };
    const games = [await open(), await open(plain)];
    const take = async (step, game) => {
      const result = await step(game);
      await settled(game.page());
      // The end dialog finds its place once it has been laid out.
      await game.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      return { result, ...(await game.evaluate(look)) };
    };
    for (const [place, step] of steps.entries()) {
      const [built, source] = await Promise.all(games.map((game) => take(step, game)));
      assert.deepEqual({ place, ...built }, { place, ...source });
    }
  });
}
