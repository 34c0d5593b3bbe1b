import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickSquare, pressButton, stateOf } from './support/game.js';
import { PHONE } from './support/input.js';
import { focused, notice, openMines, readings, reveal, spoken } from './support/mines.js';
import { openHost } from './support/page.js';

const SIDE = 9;
const BEGINNER = 'level="beginner" start="no-guess" game="7"';
const STEPS = { above: [-1, 0], below: [1, 0], left: [0, -1], right: [0, 1] };

/** A player with no eyes: all that they know is what the focus and the live region have said. */
class Listener {
  words = 0;
  moves = 0;
  label = '';
  news = '';
  #game;

  constructor(game) {
    this.#game = game;
  }

  get place() {
    return /row (\d+), column (\d+)/.exec(this.label).slice(1).map(Number);
  }

  /** As a screen reader does, it reads the label when the focus moves, and the region on a change. */
  async press(key) {
    const page = this.#game.page();
    await page.keyboard.press(key);
    const region = await this.#game.evaluate(async (element) => {
      await element.updateComplete;
      const { shadowRoot } = element.shadowRoot.querySelector('mines-notice');
      return shadowRoot.querySelector('[role=status]').textContent;
    });
    const label = await focused(page);
    const hasMoved = label.replace(/^.*?,/, '') !== this.label.replace(/^.*?,/, '');
    const heard = `${hasMoved ? label : ''} ${region === this.news ? '' : region}`;
    this.words += heard.match(/\S+/g)?.length ?? 0;
    [this.label, this.news] = [label, region];
  }

  async goTo([row, column]) {
    while (this.place[0] !== row) await this.press(this.place[0] < row ? 'ArrowDown' : 'ArrowUp');
    while (this.place[1] !== column)
      await this.press(this.place[1] < column ? 'ArrowRight' : 'ArrowLeft');
  }

  async act(key, place) {
    await this.goTo(place);
    await this.press(key);
    this.moves++;
  }

  /** The covered squares around the number that J has reached, and how many mines they hold. */
  async nextNumber() {
    await this.press('j');
    const [, ways, flags = 0] = /^Covered: (.*?)\.(?: (\w+) flags?\.)?/.exec(this.news);
    const step = ([row, column], word) => [row + STEPS[word][0], column + STEPS[word][1]];
    return {
      place: this.place,
      covered: ways.split(', ').map((way) => way.split(' ').reduce(step, this.place)),
      mines: parseInt(this.label) - (flags === 'One' ? 1 : flags),
    };
  }
}

/** What a number proves by itself, or together with one that was heard since the last move. */
function deduce(number, others) {
  const { place, covered, mines } = number;
  if (!mines) return ['Enter', [place]];
  if (mines === covered.length) return ['f', covered];
  const outside = (a, b) => a.covered.filter((at) => !b.covered.map(String).includes(`${at}`));
  for (const other of others) {
    for (const [a, b] of [
      [number, other],
      [other, number],
    ]) {
      const [onlyA, onlyB] = [outside(a, b), outside(b, a)];
      if (a.mines - b.mines !== onlyA.length) continue;
      if (onlyA.length) return ['f', onlyA];
      if (onlyB.length) return ['Enter', onlyB];
    }
  }
}

test('Beginner is won by ear, with no hint and few words', async (t) => {
  const { game } = await openMines(t, BEGINNER);
  const player = new Listener(game);
  while (!/row \d/.test(player.label)) await player.press('Tab');
  await player.act('Enter', [5, 5]);
  for (let heard = []; !/You (won|lost)/.test(player.news);) {
    assert.ok(heard.length < SIDE * SIDE, 'No number proves anything.');
    const number = await player.nextNumber();
    const [key, places = []] = deduce(number, heard) ?? [];
    heard = key ? [] : [...heard, number];
    for (const place of places) if (!/You /.test(player.news)) await player.act(key, place);
  }
  const { status, assisted } = await stateOf(game);
  assert.deepEqual([status, assisted], ['won', false]);
  t.diagnostic(`${player.words} words in ${player.moves} moves`);
  assert.ok(player.words / player.moves < 30, `${player.words} words in ${player.moves} moves`);
});

async function hear(game, ...keys) {
  for (const key of keys) await game.page().keyboard.press(key);
  await stateOf(game);
  return spoken(game);
}

const focus = (game) => game.evaluate((element) => element.focus());

test('A is brief, and the full places are one key away', async (t) => {
  const { game } = await openMines(t, 'layout="X.X ... ..." position="..F .21 000"');
  await focus(game);
  assert.equal(await hear(game, 'a'), 'covered. Numbers: 2 below right.');
  assert.equal(
    await hear(game, 'ArrowDown', 'ArrowRight', 'a'),
    '2. Covered: left, above, above left. One flag.',
  );
  assert.equal(await hear(game, 'w'), '2, row 2, column 2');
  assert.match(await hear(game, 'Shift+A'), /^covered, row 1, column 1; covered, row 1, column 2;/);
});

test('on a turned board, a direction leads where its arrow keys do', async (t) => {
  const { game } = await openMines(t, 'level="expert" game="1"', { context: PHONE });
  await reveal(game, [8, 15]);
  await focus(game);
  const player = new Listener(game);
  for (let numbers = 0; numbers < 3; numbers++) {
    const { place, covered } = await player.nextNumber();
    const labels = await hear(game, 'Shift+A');
    const inFull = [...labels.matchAll(/covered, row (\d+), column (\d+)/g)];
    assert.deepEqual(
      covered.map(String).sort(),
      inFull.map(([, row, column]) => `${row},${column}`).sort(),
      `${place}`,
    );
  }
  await player.press('Control+End');
  assert.deepEqual(player.place, [30, 16]);
});

test('a loss names the mine first, and then the square that was safe', async (t) => {
  const { game } = await openMines(t, 'layout="....X ....X" position="0.... ....."');
  await reveal(game, [1, 4]);
  assert.match(
    await hear(game),
    /^You lost \S+ Mine at row 2, column 5\. That was a guess.* Safe: row \d, column [12]\.$/,
  );
});

test('the counter takes off the mines that were hit, and S reads it', async (t) => {
  const { game } = await openMines(t, 'layout="X.X ... X.." lives="2"');
  await reveal(game, [0, 0], [0, 2]);
  await clickSquare(game, 2, 0, { button: 'right' });
  assert.match(await hear(game, 's'), /^Mines 0, Time \d\d:\d\d, Moves 2, Lives 0$/);
  assert.equal((await readings(game.locator('mines-status'))).Mines, '0');
  assert.equal((await stateOf(game)).minesLeft, 2);
});

test('the tip is for the keyboard after Tab, and for the mouse after a click', async (t) => {
  const { page, game } = await openMines(t);
  while (!/row \d/.test(await focused(page))) await hear(game, 'Tab');
  assert.equal(await notice(game), 'Arrow keys move. Enter digs. F flags.');
  await clickSquare(game, 0, 0, { button: 'right' });
  assert.match(await notice(game), /^Start at the marked square\. Click to dig/);
});

for (const tag of ['mines-game', 'mahjongg-game']) {
  const open = async (t) => {
    const { page } = await openHost(t, { body: `<${tag}></${tag}>`, scripts: [`${tag}.js`] });
    return { page, game: page.locator(tag) };
  };

  test(`? opens the Help of ${tag}`, async (t) => {
    const { page, game } = await open(t);
    await focus(game);
    await page.keyboard.press('?');
    await game.getByRole('dialog', { name: 'Help' }).waitFor();
  });

  test(`a board of ${tag} that is dealt by keys gets the focus`, async (t) => {
    const { page, game } = await open(t);
    for (let times = 0; times < 2; times++) {
      await game.getByRole('button', { name: /^Daily/ }).press('Enter');
      await game.getByRole('button', { name: /^Play today’s/ }).press('Enter');
      await stateOf(game);
      assert.match(await focused(page), /row \d/);
    }
    await pressButton(game, 'Select Game');
    await game.getByRole('textbox').fill('12');
    await hear(game, 'Enter');
    assert.match(await focused(page), /row \d/);
  });
}
