// The measurements of storage that run inside the page.
import { frame, longestDuring, press } from '/in-page.js';

const stage = document.querySelector('main');
const GAMES_ON_A_PAGE = 100;
const inside = (game, selector) => game.shadowRoot.querySelector(selector);

async function mount(html) {
  stage.innerHTML = html;
  await Promise.all([...stage.children].map((game) => game.updateComplete));
  return stage.children;
}

/** Three games in ten are won and saved. Each page is left with both games in play. */
export async function playPage(page) {
  history.replaceState(null, '', `/page/${page}`);
  const [game, tiles] = await mount(
    '<mines-game layout="X.. ... ..."></mines-game><mahjongg-game></mahjongg-game>',
  );
  for (let played = 0; played < GAMES_ON_A_PAGE; played++) {
    const wins = played % 10 < 3;
    game.reveal(...(wins ? [2, 2] : [0, 0]));
    if (wins) {
      await undefined;
      await undefined;
      inside(game, 'mines-end-dialog').dispatchEvent(
        new CustomEvent('time-save', { detail: 'Ada', bubbles: true }),
      );
    }
    game.restart();
    if (played % 10 === 9) await game.updateComplete;
  }
  game.reveal(1, 1);
  tiles.shuffle();
  await game.updateComplete;
}

/** From the winning move until the database has the time and the dialog is drawn. */
export async function timeEndings() {
  const [game] = await mount('<mines-game layout="X.. ... ..." save-key="timed"></mines-game>');
  const times = [];
  for (let turn = 0; turn < 41; turn++) {
    game.restart();
    await game.updateComplete;
    await frame();
    const start = performance.now();
    game.reveal(2, 2);
    await game.updateComplete;
    times.push(performance.now() - start);
  }
  return times;
}

export async function countSaved() {
  const { scores, totals } = await stage.firstElementChild.exportRecords();
  const played = Object.values(totals)
    .flatMap(Object.values)
    .reduce((sum, each) => sum + each.played, 0);
  return { played, saved: scores.filter(({ saved }) => saved).length };
}

export async function fillScores(count) {
  const scores = Array.from({ length: count }, (_, index) => ({
    ...{ id: `s${index}`, table: 'numbered/10/10/13/fixed/0', name: `Player ${index % 50}` },
    ...{
      elapsedMs: 5000 + ((index * 7919) % 90_000),
      game: 1,
      date: 1.8e12 + index,
      assisted: false,
    },
  }));
  const [game] = await mount('<mines-game></mines-game>');
  await game.importRecords({ game: 'mines-game', version: 1, scores, results: {} });
}

/** The longest task from the press of Scores until its first page of times is drawn. */
export async function openScores() {
  const [game] = await mount('<mines-game></mines-game>');
  await new Promise((done) => setTimeout(done, 600));
  const rows = () => inside(inside(game, 'mines-scores-dialog'), 'tbody')?.children.length;
  return longestDuring(async () => {
    press(game, 'Scores');
    while (rows() !== 50) await frame();
  });
}

/** Writes to both stores as a page that is closing would, and reloads. */
export function writeAndReload(turn) {
  localStorage[`probe${turn}`] = 'kept';
  const opening = indexedDB.open('probe');
  opening.onupgradeneeded = () => opening.result.createObjectStore('rows');
  opening.onsuccess = () =>
    opening.result.transaction('rows', 'readwrite').objectStore('rows').put(1, turn);
  location.reload();
}

export async function countKept() {
  const answer = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answer(indexedDB.open('probe'));
  const rows = database.objectStoreNames.length && database.transaction('rows').objectStore('rows');
  return {
    localStorage: Object.keys(localStorage).filter((key) => key.startsWith('probe')).length,
    IndexedDB: rows && (await answer(rows.count())),
  };
}
