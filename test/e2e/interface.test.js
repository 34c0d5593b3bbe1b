import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import * as model from '../../dist/model.js';
import { stateOf } from './support/game.js';
import { openHost } from './support/page.js';

const words = (text) => text.split(/\s+/).sort();
const namesOf = (list) => list.map(({ name }) => name).sort();
const read = async (path) => readFile(new URL(`../../${path}`, import.meta.url), 'utf8');

// Hosts rely on these names. Add to the lists; never take from them.
const COMMON = {
  methods:
    'restart newGame selectGame pause resume hint focus exportRecords importRecords openDaily openBoard',
  events: 'ready move end score-saved records-change error',
  parts: 'frame backdrop toolbar status board race dialog',
  properties: 'accent background text covered font radius',
};
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => `digit-${digit}`).join(' ');
const ELEMENTS = {
  mines: {
    attributes:
      'level rows columns mines game lives start logic guesses layout position daily date recording readonly challenge share-url puzzle-url theme storage-key save-key hide',
    methods: `reveal toggleFlag chord watch exportBoard ${COMMON.methods}`,
    properties: `open square flag-image mine-image ${DIGITS} ${COMMON.properties}`,
    state:
      'status level start logic guesses game rows columns mines moves minesLeft lives elapsedMs assisted board rivals',
    race: 'v1.3.3.1.1.2.4210.BE.262970',
  },
  mahjongg: {
    attributes: 'game layout daily date challenge share-url theme storage-key save-key hide',
    methods: `select undo redo shuffle ${COMMON.methods}`,
    properties: COMMON.properties,
    state: 'status layout game tilesLeft pairs elapsedMs assisted selected board tiles rivals',
    race: 'mahjongg-v1.kite.7.dizm02s1t3m5e7790atcleeg7i0jsllnep7qzssulwey6zz-6y0-Ana-.165094',
  },
};
const PROPERTY_VALUES = {
  font: 'serif',
  radius: '3px',
  square: '30px',
  'flag-image': 'linear-gradient(red, red)',
  'mine-image': 'linear-gradient(red, red)',
};

const manifest = JSON.parse(await read('dist/custom-elements.json'));
const manual = await read('docs/embedding.md');

test('the manifest lists all that <mines-puzzle> promises', () => {
  const { attributes, members, events } = manifest.modules
    .flatMap((each) => each.declarations)
    .find(({ tagName }) => tagName === 'mines-puzzle');
  assert.deepEqual(
    [attributes, members.filter(({ kind }) => kind === 'method'), events].map(namesOf),
    [
      words('position mines layout riddle game daily date goal readonly chances theme'),
      words('reveal toggleFlag hint restart focus'),
      words('mines-puzzle-slip mines-puzzle-solved mines-error'),
    ],
  );
});

for (const [prefix, promised] of Object.entries(ELEMENTS)) {
  const tag = `${prefix}-game`;
  const declared = manifest.modules
    .flatMap((each) => each.declarations)
    .find(({ tagName }) => tagName === tag);
  const methods = declared.members.filter(({ kind }) => kind === 'method');
  const open = (t) => openHost(t, { body: `<${tag}></${tag}>`, scripts: [`${tag}.js`] });

  test(`the manifest lists all that <${tag}> promises`, () => {
    assert.deepEqual(namesOf(declared.attributes), words(promised.attributes));
    assert.deepEqual(namesOf(methods), words(promised.methods));
    assert.deepEqual(
      namesOf(declared.events),
      words(COMMON.events).map((name) => `${prefix}-${name}`),
    );
    assert.deepEqual(namesOf(declared.slots), ['links', 'lost', 'won']);
    assert.ok(namesOf(declared.members).includes('messages'));
    assert.deepEqual(namesOf(declared.cssParts), words(COMMON.parts));
    assert.deepEqual(
      namesOf(declared.cssProperties),
      words(promised.properties).map((name) => `--mines-${name}`),
    );
  });

  test(`the manual names all that the manifest lists for <${tag}>`, () => {
    const { attributes, events, cssParts, cssProperties } = declared;
    const names = [
      ...namesOf([...attributes, ...methods, ...events, ...cssParts, ...cssProperties]),
      ...words(promised.state),
    ];
    assert.deepEqual(
      names.filter(
        (name) => !new RegExp(`\`${name.replace(/digit-[2-7]/, 'digit-1')}[\`(]`).test(manual),
      ),
      [],
    );
  });

  test(`the built <${tag}> has its attributes, methods, state and parts`, async (t) => {
    const { page } = await open(t);
    const game = page.locator(tag);
    assert.deepEqual(Object.keys(await stateOf(game)).sort(), words(promised.state));
    const missing = await game.evaluate(
      (element, { attributes, members }) => [
        ...attributes.filter(({ name }) => !element.constructor.observedAttributes.includes(name)),
        ...members.filter(({ name }) => !(name in element)),
      ],
      declared,
    );
    assert.deepEqual(missing, []);
    await game.evaluate((element, challenge) => element.openBoard({ challenge }), promised.race);
    for (const part of words(COMMON.parts)) {
      await page.addStyleTag({ content: `${tag}::part(${part}) { order: 7 }` });
      await game.locator(`[part=${part}]`).first().waitFor({ state: 'attached' });
      const orders = await game
        .locator(`[part=${part}]`)
        .evaluateAll((all) => all.map((each) => getComputedStyle(each).order));
      assert.deepEqual([...new Set(orders)], ['7'], part);
    }
  });

  test(`each CSS property changes the look of <${tag}>`, async (t) => {
    const { page } = await open(t);
    const game = page.locator(tag);
    await game.evaluate((element) => {
      // A running clock would change the look by itself.
      performance.now = () => 0;
      // Its safe squares show every digit from 1 to 8.
      const rows = 'XXX...X.XX XXX.XXX.XX X.X.X.XXXX XXX..X.... X..X..XX.. X..XX...X.'.split(' ');
      Object.assign(element, { layout: rows, lives: 1 });
      element.toggleFlag?.(0, 1);
      element.reveal?.(0, 0);
      for (let square = 0; square < 59; square++) {
        if (rows.join('')[square] === '.') element.reveal?.(Math.floor(square / 10), square % 10);
      }
    });
    // A pressed control shows the accent. Minesweeper has Dig.
    for (const name of tag === 'mines-game' ? [] : ['Menu', 'Sound'])
      await game.getByRole('button', { name }).click();
    const look = () => game.screenshot({ animations: 'disabled' });
    for (const name of words(promised.properties)) {
      const before = await look();
      assert.ok(before.equals(await look()), 'the look is steady');
      await page.addStyleTag({
        content: `${tag} { --mines-${name}: ${PROPERTY_VALUES[name] ?? `hsl(${name.length * 50} 90% 40%)`} }`,
      });
      assert.ok(!before.equals(await look()), name);
    }
  });
}

test('the package and the model keep their exports', async () => {
  const { exports } = JSON.parse(await read('package.json'));
  for (const path of ['.', './mahjongg', './model', './locales/*']) assert.ok(exports[path], path);
  assert.deepEqual(
    Object.keys(model).sort(),
    words(
      'Minesweeper Mahjongg probabilities hint bestMove efficientPlay explain threeBV mahjonggLayouts readBoard readReplay writeMbf verify riddle readLayouts',
    ),
  );
  const members = {
    Minesweeper: 'reveal toggleFlag chord restart pause resume state layout',
    Mahjongg: 'select hint undo redo shuffle restart pause resume state',
  };
  for (const [name, list] of Object.entries(members)) {
    assert.deepEqual(
      words(list).filter((member) => !(member in model[name].prototype)),
      [],
    );
  }
});
