import { Round } from '../../../src/model/mines/round.js';

/** Holds the stored recent games of a simulated world against its history. */
export async function checkRecentGames(world, history, check) {
  const [rows, index = []] = await world.browser.rows.transact(
    (all) => Promise.all([all.list('k:recent '), all.get('k:recent-index')]),
    true,
  );
  const ids = (list) => list.map(([id]) => id.replace('k:recent ', '')).sort();
  check(`${ids(rows)}` === `${ids(index)}`, 'the recent games are not those of their index');
  const waiting = [...world.browser.local.items.keys()].filter((key) => key.includes(':moves:'));
  check(!waiting.length, 'moves have stayed in localStorage');
  const { recent } = await world.seats[0].tab.scores.all();
  const fact = ({ table, result, elapsedMs, assisted }) =>
    `${[table, result, elapsedMs, assisted]}`;
  for (const entry of recent) {
    const outcome = history.find(({ id }) => id === entry.id);
    check(outcome && fact(outcome) === fact(entry), 'a recent game is not the settled one');
    const { isFinal, status, elapsedMs } = Round.restore(entry.game);
    const isTrue = (isFinal ? status : 'left') === entry.result && elapsedMs === entry.elapsedMs;
    check(isTrue, 'the moves of a recent game lead to another ending');
  }
  const moved = history.filter(({ day, clicks }) => !day || clicks);
  check(world.mayLackMoves || recent.length === moved.length, 'a game has lost its moves');
}
