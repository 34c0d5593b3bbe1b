import { expect } from '@open-wc/testing';
import { MINES } from '../../../../src/components/mines/facts.js';
import { RecentGames } from '../../../../src/components/mines/scores/recent-games.js';
import { resultText } from '../../../../src/components/shell/result-text.js';
import { Minesweeper } from '../../../../src/model/mines/minesweeper.js';
import { newBrowser } from '../../../model/browser.js';
import { mount, t } from '../../support.js';

const rowOf = (game, id) => ({
  id,
  table: game.table,
  result: 'left',
  elapsedMs: 0,
  date: 0,
  game: game.save(),
});
const daily = (date) => newBrowser().openTab({ date, level: 'beginner' }).session.game;

async function namesOf(rows) {
  const { texts } = await mount(RecentGames, { isShown: true, rows });
  return texts('li small span:first-child');
}

describe('the name of a board', () => {
  it('is its day or its number in Recent games', async () => {
    const rows = [daily('2027-01-10'), daily('2027-01-09'), new Minesweeper({ game: 42 })].map(
      rowOf,
    );
    const withoutMoves = { ...rows[0], id: 'late', game: undefined, lateDay: '2027-01-08' };
    const names = await namesOf([...rows, withoutMoves]);
    expect(names.map((name) => name.split(' · ', 2))).to.deep.equal([
      ['Daily 1/10/2027', 'Beginner'],
      ['Daily 1/9/2027', 'Beginner'],
      ['Game 42', 'Classic'],
      ['Daily 1/8/2027', 'Beginner'],
    ]);
  });

  it('tells given boards apart, and is said once in a shared result', async () => {
    const games = [
      ['X..', '...'],
      ['..X', '...'],
    ].map((layout) => new Minesweeper({ layout }));
    const [one, other] = (await namesOf(games.map(rowOf))).map((name) => name.split(' · ')[0]);
    expect(one)
      .to.match(/^Given board \d{4}$/)
      .and.not.equal(other);
    expect(
      resultText(t, MINES, { setup: games[0].setup, outcome: rowOf(games[0]) }).split('\n', 2),
    ).to.deep.equal([`Minesweeper · ${one}`, '2 × 3 · 1 mine · Fixed']);
  });
});
