import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations } from './support/axe.js';
import { pressButton, stateOf } from './support/game.js';
import { PHONE } from './support/input.js';
import { selectAll, wayToWin } from './support/mahjongg.js';
import {
  layoutOf,
  notice,
  openMines,
  pickBoard,
  reveal,
  spoken,
  squaresOf,
} from './support/mines.js';
import { settled, visit } from './support/page.js';
import { serve } from './support/server.js';
import { shared, withShareSheet } from './support/sharing.js';
import { eventually } from './support/tabs.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const LAYOUT = layoutOf({ game: 7 });
const SAFE = squaresOf(LAYOUT, '.');
const PAIRS = wayToWin({ layout: 'mountain', game: 1 });

const GAMES = {
  'mines-game': {
    hash: '',
    attributes: { game: '7' },
    begin: (game) => reveal(game, ...SAFE.slice(0, 20)),
    win: (game) => reveal(game, ...SAFE),
    lose: (game) => reveal(game, squaresOf(LAYOUT, 'X')[0]),
  },
  'mahjongg-game': {
    hash: '#mahjongg',
    attributes: { layout: 'mountain', game: '1' },
    begin: (game) => selectAll(game, PAIRS.slice(0, 9).flat()),
    win: (game) => selectAll(game, PAIRS.slice(9).flat()),
    lose: (game) =>
      game.evaluate((element) => {
        const kindOf = ({ tile }) => tile.replace(/^([FS]).*/, '$1');
        while (element.state.status === 'playing') {
          const free = element.state.tiles.filter((tile) => tile.free);
          const sets = free.map((one) => free.filter((other) => kindOf(other) === kindOf(one)));
          for (const { row, column, layer } of sets.find(({ length }) => length > 1).slice(0, 2))
            element.select(row, column, layer);
        }
      }),
  },
};

/** A browser profile of its own, on a phone. */
async function player(t, tag, url) {
  const { page } = await visit(t, 'about:blank', { context: SMALL_PHONE, init: withShareSheet });
  await page.clock.install();
  await page.goto(url);
  await settled(page);
  const game = page.locator(tag);
  async function share(name) {
    await game.getByRole('textbox', { name: 'Name' }).fill(name);
    await pressButton(game, 'Share');
    return shared(page);
  }
  return { page, game, share, think: (seconds) => page.clock.runFor(1000 * seconds) };
}

const lanes = (game) => game.locator('[part=race] li').allTextContents();
const words = (texts) => texts.map((text) => text.replace(/\s+/g, ' ').trim());

for (const [tag, { hash, attributes, begin, win, lose }] of Object.entries(GAMES)) {
  test(`one link to a ${tag} goes through three browsers, and ranks them`, async (t) => {
    const { origin } = await serve(t);
    const ana = await player(t, tag, `${origin}/${hash}`);
    await ana.game.evaluate((element, all) => {
      for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
    }, attributes);
    await stateOf(ana.game);
    await begin(ana.game);
    await ana.think(40);
    await win(ana.game);

    const bo = await player(t, tag, `${(await ana.share('Ana')).url}).`);
    await bo.game.getByText('Race against Ana').first().waitFor();
    await begin(bo.game);
    await bo.think(5);
    await lose(bo.game);
    await bo.game.getByRole('dialog', { name: 'Ana won' }).waitFor();

    const cy = await player(t, tag, (await bo.share('<b>Bo')).url);
    await begin(cy.game);
    await cy.think(20);
    await cy.page.reload();
    await eventually(async () => words(await lanes(cy.game)).at(-1), '<b>Bo out');
    assert.deepEqual(await axeViolations(cy.page), []);
    await win(cy.game);
    await cy.game.getByRole('dialog', { name: /^You won by [\d.]+ s$/ }).waitFor();
    const { text, url } = await cy.share('Cy');
    assert.match(text, /\n1\. Cy – 0:2\d\.\d\d\n2\. Ana – 0:4\d\.\d\d\n3\. <b>Bo – out at \d+%$/);

    const { rivals } = await stateOf((await player(t, tag, url)).game);
    assert.deepEqual(
      rivals.map(({ name, status }) => `${name} ${status}`),
      ['Cy won', 'Ana won', '<b>Bo lost'],
    );

    await pressButton(ana.game, 'New Game');
    await ana.page.goto(url);
    const ranking = ana.game.getByRole('dialog', { name: /^Cy won by/ });
    await ranking.waitFor();
    assert.match(words(await ana.game.getByRole('listitem').allTextContents())[1], /^2\. You 0:4/);
  });
}

async function linkOf(t, attributes, play) {
  const { page, game } = await openMines(t, `${attributes} share-url="https://example.org/"`, {
    context: PHONE,
    init: withShareSheet,
  });
  await page.clock.install();
  await play(game, page);
  await pressButton(game, 'Share');
  return new URL((await shared(page)).url).hash;
}

const slowWin = async (game, page) => {
  await reveal(game, SAFE[0]);
  await page.clock.runFor(60_000);
  await reveal(game, ...SAFE);
};

test('a screen reader hears of a race when the lead changes, and on the status key', async (t) => {
  const { page, game } = await openMines(t, `challenge="${await linkOf(t, 'game="7"', slowWin)}"`);
  await game.evaluate((element) => element.focus());
  await reveal(game, ...SAFE.slice(0, 50));
  await eventually(async () => /You lead$/.test(await spoken(game)), true);
  await page.keyboard.press('s');
  await stateOf(game);
  assert.match(await spoken(game), /You 57%, A friend \d+%$/);

  await game.evaluate((element) => element.setAttribute('hide', 'status'));
  await eventually(() => lanes(game), []);
});

test('the lanes leave all of Expert in sight on a short screen', async (t) => {
  const hash = await linkOf(t, 'level="expert" start="fixed" game="3"', (game) =>
    reveal(game, squaresOf(layoutOf({ level: 'expert', start: 'fixed', game: 3 }), 'X')[0]),
  );
  const { origin } = await serve(t);
  for (const context of [SMALL_PHONE, { viewport: { width: 1024, height: 480 } }]) {
    const { page } = await visit(t, `${origin}/${hash}`, { context });
    const race = page.locator('[part=race]');
    await race.locator('li').first().waitFor();
    const boxes = [race, page.locator('mines-board [role=grid]')].map((each) => each.boundingBox());
    const [lane, board] = await Promise.all(boxes);
    assert.ok(board.y >= 0 && board.y + board.height <= context.viewport.height);
    assert.ok(lane.y >= board.y + board.height || lane.x >= board.x + board.width);
  }
});

test('a link that is cut off or altered is refused in words, and the game stays', async (t) => {
  const hash = await linkOf(t, 'game="7"', slowWin);
  const { origin } = await serve(t);
  const { page } = await visit(t, origin);
  const game = page.locator('mines-game');
  await pickBoard(game, 'Beginner');
  await reveal(game, [4, 4]);
  const { board } = await stateOf(game);
  for (const [bad, message] of [
    [hash.slice(0, -9), 'This link is cut off.'],
    [hash.replace(/-\w+-/, '-1-'), 'This link is damaged.'],
    [hash.replace('v3', 'v4'), 'This link is from a newer version of the game.'],
  ]) {
    await page.goto(`${origin}/${bad}`);
    await eventually(() => notice(game), message);
    assert.deepEqual((await stateOf(game)).board, board);
  }
});

test('the frame runs a race, and shares it by the standalone page', async (t) => {
  const hash = await linkOf(t, 'game="7"', slowWin);
  const { origin } = await serve(t);
  const { game, share } = await player(
    t,
    'mines-game',
    `${origin}/frame.html?challenge=${hash.slice(1)}`,
  );
  await reveal(game, ...SAFE);
  const { text, url } = await share('Di');
  assert.match(text, /1\. Di.*\n2\. A friend/);
  assert.match(url, /index\.html#v3\./);
});
