import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Minesweeper } from '../../../src/model/index.js';
import { newBrowser } from '../browser.js';

/** Few and small, so that boards come again and games end. */
const LAYOUTS = Array.from({ length: 6 }, (_, mine) =>
  ['......', '.X..X.'].map((row, at) =>
    at ? row : row.slice(0, mine) + 'X' + row.slice(mine + 1),
  ),
);
const boardOf = (index) => new Minesweeper({ layout: LAYOUTS[index % LAYOUTS.length] });
const TABLE = boardOf(0).table;

const SLIPS = {
  newGame: (current, value) => current.replace(boardOf(value)),
  link: (current, value) => current.visit(boardOf(value)),
  restart: (current) => current.restart(),
  undo: (current) => current.undo(),
  takeUp: (current, value) => current.takeUp(current.others()[value % 3]?.label.id ?? 'none'),
};
const STEPS = [
  ...Object.keys(SLIPS),
  'reload',
  'kill',
  'wait',
  'hint',
  'mine',
  'win',
  'dig',
  'dig',
  'dig',
];
const anySteps = fc.array(
  fc.record({ tab: fc.nat(2), step: fc.constantFrom(...STEPS), value: fc.nat(50) }),
  { minLength: 20, maxLength: 70 },
);

/** Plays the steps, and keeps its own account of what the player has done and seen. */
async function play(steps) {
  const browser = newBrowser();
  const tabs = [0, 1, 2].map(() => browser.openTab(() => boardOf(0)));
  const account = { moves: new Map(), endings: new Map(), mayBeBest: new Set() };
  const seenBy = new Map();
  const see = ({ layout }, by) => seenBy.set(`${layout}`, [...(seenBy.get(`${layout}`) ?? []), by]);

  function dig(tab, symbol, value) {
    tab.run(() => {});
    const { id, game } = tab.current;
    const covered = [...game.seen.join('')].flatMap((shown, square) =>
      shown === '.' && game.layout.join('')[square] === symbol ? [square] : [],
    );
    if (game.isFinal) return false;
    expect(account.endings.has(id), 'a game that has ended takes no move').to.equal(false);
    expect(game.state.moves, 'a tab has caught up').to.equal(account.moves.get(id) ?? 0);
    const { row, column } = game.grid.position(covered[value % covered.length]);
    tab.reveal(row, column);
    const after = tab.current.game;
    account.moves.set(id, after.state.moves);
    see(after, id);
    if (after.isFinal) account.endings.set(id, after.status);
    if (after.isFinal && seenBy.get(`${after.layout}`).every((by) => by === id))
      account.mayBeBest.add(id);
    return true;
  }

  for (const { tab: at, step, value } of steps) {
    const tab = tabs[at];
    if (SLIPS[step]) tab.run((current) => SLIPS[step](current, value));
    else if (step === 'reload') tabs[at] = tab.reload();
    else if (step === 'wait') await tab.idle();
    else if (step === 'win') while (dig(tab, '.', value));
    else if (step === 'kill') {
      tab.kill();
      tabs[at] = browser.openTab(() => boardOf(value));
    } else if (step === 'hint') {
      tab.run((current) => {
        if (!current.game.givesClues) return;
        current.assist();
        see(current.game, 'a hint');
      });
    } else dig(tab, step === 'mine' ? 'X' : '.', value);
  }
  return { ...account, visit: browser.load() };
}

describe('three tabs over one store', () => {
  it('lose no game, count none twice, and give no best time on a known board', async () => {
    const reached = { endings: 0, best: 0, left: 0 };
    const isSound = async (steps) => {
      const { moves, endings, mayBeBest, visit } = await play(steps);
      const { history, scores } = await visit.scores.all();
      const results = new Map(history.map(({ id, result }) => [id, result]));
      const wins = [...endings].filter(([, result]) => result === 'won').map(([id]) => id);

      for (const id of moves.keys()) {
        const fate = results.get(id) ?? visit.games.get(id)?.stage;
        expect(fate).to.be.oneOf(endings.has(id) ? [endings.get(id)] : ['left', 'begun']);
      }
      expect(history.filter(({ id }) => !moves.has(id))).to.deep.equal([]);
      const { statistics } = await visit.scores.listing(TABLE, TABLE);
      expect(statistics).to.include({ played: results.size, won: wins.length });
      expect(scores.map(({ id }) => id)).to.have.members(wins);
      for (const { id, assisted } of scores) expect(assisted || mayBeBest.has(id)).to.equal(true);

      reached.endings += endings.size;
      reached.best += scores.filter(({ assisted }) => !assisted).length;
      reached.left += history.filter(({ result }) => result === 'left').length;
    };
    await fc.assert(fc.asyncProperty(anySteps, isSound), { seed: 12, numRuns: 400 });
    for (const count of Object.values(reached)) expect(count).to.be.above(100);
  });
});
