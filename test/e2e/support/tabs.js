import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Mahjongg } from '../../../dist/model.js';
import { settled } from './page.js';

/** Opens the page's address, or another, in a new tab of the same profile. */
export async function openTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await settled(tab);
  return { page: tab, game: tab.locator('mines-game, mahjongg-game').first() };
}

/** Asks until the answer is the expected one, as it will be once another tab or the database is done. */
export async function eventually(ask, expected) {
  for (let tries = 0; tries < 100 && !isDeepStrictEqual(await ask(), expected); tries++)
    await sleep(50);
  assert.deepEqual(await ask(), expected);
}

export const recordsOf = (game) => game.evaluate((element) => element.exportRecords());

/** The result of each game that has been counted, oldest first. */
export async function resultsOf(game) {
  return (await recordsOf(game)).history.map(({ result }) => result);
}

/** Takes the pairs from `from` up to `to` of a way to win a Mahjongg deal. */
export function takePairs(game, deal, from, to) {
  const model = new Mahjongg({ game: deal });
  const places = [];
  for (let pair; (pair = model.hint()); places.push(...pair)) {
    for (const { row, column } of pair) model.select(row, column);
  }
  return game.evaluate(
    (element, all) => all.forEach(({ row, column }) => element.select(row, column)),
    places.slice(2 * from, 2 * to),
  );
}
