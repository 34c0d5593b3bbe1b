import { expect } from '@open-wc/testing';
import { actOn } from '../../../src/model/mines/session.js';
import { newBrowser } from '../browser.js';
import { dig, win } from './moves.js';

const DAILY = { level: 'beginner', daily: true };
const EXPERT = { level: 'expert', game: 1 };
const cheat = ({ session }) => session.cheat((game) => game.toggleCheat());
const resultsIn = async ({ scores }) => (await scores.all()).history.map(({ result }) => result);

describe('the offer of Undo', () => {
  const COMMITMENTS = {
    'a move': (tab) => tab.reveal(4, 4),
    'a hint': ({ session }) => session.takeHelp('hint'),
    Cheat: cheat,
  };
  for (const [name, commit] of Object.entries(COMMITMENTS)) {
    it(`outlasts a flag, ends at ${name}, and only then is the game counted`, async () => {
      const tab = newBrowser().openTab(EXPERT);
      tab.reveal(4, 4);
      tab.session.newGame();
      tab.play((game) => actOn(game, 'flag', game.squareAt(0, 0)));
      expect([tab.session.undoOffer, await resultsIn(tab)]).to.deep.equal(['left', []]);
      commit(tab);
      expect([tab.session.undoOffer, await resultsIn(tab)]).to.deep.equal([undefined, ['left']]);
    });
  }
});

describe('a later visit', () => {
  it("opens on a page's daily board, not on a numbered one that was left untouched", () => {
    const tab = newBrowser().openTab({ daily: true, game: 1 });
    tab.session.newGame();
    tab.session.save();
    expect(tab.session.game.state.game).to.equal(2);
    expect(tab.reload().session.game.state.game).to.equal(null);
  });
});

describe('a second tab', () => {
  it('keeps its newer game when the first, which was only left open, reloads', async () => {
    const browser = newBrowser();
    const first = browser.openTab(EXPERT);
    first.reveal(5, 5);
    const idle = first.reload();
    const other = browser.openTab(EXPERT);
    other.session.newGame();
    other.close();
    await browser.settle();
    const tabs = [idle.reload(), other.reload()];
    expect(tabs.map(({ session }) => session.game.state.game)).to.deep.equal([1, 2]);
  });

  const SPOILERS = { Cheat: cheat, 'a loss': (tab) => dig(tab, 'X') };
  for (const [name, spoil] of Object.entries(SPOILERS)) {
    it(`uses up the daily try by ${name}`, async () => {
      const browser = newBrowser();
      const tab = browser.openTab(DAILY);
      spoil(browser.openTab(DAILY));
      await browser.settle();
      win(tab);
      expect(await tab.statistics()).to.include({ played: 1, won: 0 });
      expect(tab.session.game.state).to.include({ status: 'won', assisted: true });
    });
  }
});
