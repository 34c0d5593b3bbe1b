import { Mahjongg } from '../../../dist/model.js';
import { stateOf } from './game.js';
import { openHost } from './page.js';

/** Opens a host page with one `<mahjongg-game>` that has these attributes. */
export async function openMahjongg(t, attributes = '', options = {}) {
  const body = `<mahjongg-game ${attributes}></mahjongg-game>`;
  const host = await openHost(t, { body, scripts: ['mahjongg-game.js'], ...options });
  return { ...host, game: host.page.locator('mahjongg-game') };
}

/** The pairs that win a deal. */
export function wayToWin(options) {
  const model = new Mahjongg(options);
  const pairs = [];
  for (let pair; (pair = model.hint()); pairs.push(pair))
    for (const { row, column, layer } of pair) model.select(row, column, layer);
  return pairs;
}

/** Selects these tiles through the element's method. */
export function selectAll(game, spots) {
  return game.evaluate(
    (element, all) => all.forEach(({ row, column, layer }) => element.select(row, column, layer)),
    spots,
  );
}

/** Takes the pairs: every tenth and the last by `press(spot)`, and the others by the method. */
export async function takeSomeByHand(game, pairs, press) {
  const passed = [];
  for (const [index, pair] of pairs.entries()) {
    if (index % 10 && pair !== pairs.at(-1)) {
      passed.push(...pair);
      continue;
    }
    await selectAll(game, passed.splice(0));
    await stateOf(game);
    for (const spot of pair) await press(spot);
  }
}

/** Wins a deal that is not yet begun, unassisted. A picture must be given as its `layout`. */
export async function winDeal(game, layout) {
  const state = await stateOf(game);
  await selectAll(game, wayToWin({ layout: layout ?? state.layout, game: state.game }).flat());
}
