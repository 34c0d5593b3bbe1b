import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pressButton, recordEvents } from './support/game.js';
import { clearAll, openMines, readScores, reveal } from './support/mines.js';
import { eventually, recordsOf, resultsOf } from './support/tabs.js';

const SMALL = 'layout="X.. ... ..."';

/** Makes IndexedDB fail in the way that `window.fault` names. */
function init() {
  const refuse = () => {
    throw new DOMException('Connection lost', 'UnknownError');
  };
  const wrap = (Type, name, instead) => {
    const real = Type.prototype[name];
    Type.prototype[name] = function (...given) {
      return instead(() => real.apply(this, given), this);
    };
  };
  window.fault = location.hash.slice(1);
  wrap(IDBFactory, 'open', (real) =>
    window.fault === 'down' ? refuse() : window.fault === 'silent' ? {} : real(),
  );
  wrap(IDBDatabase, 'transaction', (real) => (window.fault === 'down' ? refuse() : real()));
  for (const name of ['put', 'delete']) {
    wrap(IDBObjectStore, name, (real, store) => {
      const request = real();
      if (window.fault === 'aborts' || window.fault === 'aborts once') store.transaction.abort();
      if (window.fault === 'aborts once') window.fault = undefined;
      return request;
    });
  }
}

async function withOneWin(t, fault) {
  const { page, game } = await openMines(t, SMALL, { init });
  await reveal(game, [2, 2]);
  const records = await recordsOf(game);
  const setFault = (name) => page.evaluate((value) => (window.fault = value), name);
  await setFault(fault);
  return { page, game, records, setFault };
}

test('records that cannot be read are not taken for none, and a win waits for them', async (t) => {
  const { game, setFault } = await withOneWin(t, 'down');
  await game.evaluate((element) => element.openBoard({ layout: '..X ... ...' }));
  await reveal(game, [2, 0]);
  await game.getByRole('dialog', { name: 'You won!' }).waitFor();
  await assert.rejects(recordsOf(game), /cannot be read/);
  assert.equal(await game.getByRole('dialog').getByText('New best time!').count(), 0);
  await readScores(game);
  await game
    .getByRole('alert')
    .getByText(/cannot be read.*[Rr]eload/)
    .waitFor();
  assert.equal(await game.getByRole('button', { name: 'Export JSON' }).count(), 0);
  await setFault();
  assert.deepEqual(await resultsOf(game), ['won', 'won']);
});

test('a transaction that aborts once is tried again', async (t) => {
  const { page, game } = await withOneWin(t, 'aborts once');
  await readScores(game);
  await clearAll(game);
  await game.getByRole('button', { name: 'Undo' }).waitFor();
  await page.reload();
  assert.deepEqual(await resultsOf(game), []);
});

test('a change that keeps aborting says that nothing was stored', async (t) => {
  const { page, game, records } = await withOneWin(t, 'aborts');
  const errors = await recordEvents(page, 'mines-error');
  const file = { ...records, scores: [{ ...records.scores[0], id: 'other' }] };
  assert.deepEqual(await game.evaluate((element, data) => element.importRecords(data), file), {
    added: 0,
  });
  await pressButton(game, 'Discard');
  await eventually(async () => (await errors()).length, 2);
  await game.getByRole('textbox', { name: 'Name' }).waitFor();
  await readScores(game);
  await clearAll(game);
  await game
    .getByRole('alert')
    .getByText(/^Nothing was/)
    .waitFor();
  assert.deepEqual(await recordsOf(game), records);
});

test('a database that never answers leaves no promise waiting', async (t) => {
  const { page, game } = await withOneWin(t);
  await page.evaluate(() => (location.hash = 'silent'));
  await page.reload();
  const errors = await recordEvents(page, 'mines-error');
  await game.evaluate((element) => element.updateComplete);
  await assert.rejects(recordsOf(game), /cannot be read/);
  assert.equal((await errors())[0].detail.code, 'storage');
});
