import { expect } from '@open-wc/testing';
import { writeLink } from '../../../src/model/formats/link.js';
import { BoardChoice } from '../../../src/model/mines/board-choice.js';
import { Minesweeper } from '../../../src/model/mines/minesweeper.js';
import { layoutSetup } from '../../../src/model/mines/setup.js';

const TODAY = '2027-01-10';

function choiceFor(attributes, settings) {
  const choice = new BoardChoice(() => TODAY);
  choice.configure(attributes, settings);
  return choice;
}

describe('the choice of board', () => {
  it('puts a challenge before a layout, that before the daily board, and that before the level', () => {
    const link = { layout: ['X..', '...'], first: null, start: 'fixed', lives: 0, timeMs: null };
    const all = Object.entries({
      challenge: writeLink(link),
      layout: ['X.', '..'],
      daily: true,
      level: 'expert',
    });
    const firsts = all.map((_, from) => choiceFor(Object.fromEntries(all.slice(from))).first());
    expect(firsts.map(({ origin, columns }) => `${origin} ${columns}`)).to.deep.equal([
      'layout 3',
      'layout 2',
      'daily 30',
      'numbered 30',
    ]);
  });

  it("puts the host's attributes over the settings, and passes over a bad setting", () => {
    const settings = { level: 'expert', lives: 2, start: 'sideways' };
    expect(choiceFor({}, settings).first()).to.include({
      level: 'expert',
      lives: 2,
      start: 'safe',
    });
    expect(choiceFor({ rows: 5 }, settings).first()).to.include({ columns: 10, lives: 2 });
    expect(choiceFor({}, 'rubbish').first()).to.include({ level: 'classic' });
  });

  it('goes on from the last numbered board, and from 5000 to 1', () => {
    const choice = choiceFor({ game: 7, layout: ['X.', '..'] });
    choice.follow(choice.first());
    expect(choice.next()).to.include({ origin: 'numbered', game: 8 });
    choice.follow(choice.select(5000));
    expect(choice.nextWith({ level: 'expert' })).to.include({ game: 1, mines: 99 });
  });

  it("gives today's board, the classic one from a custom level, unless it is in play", () => {
    const choice = choiceFor({ rows: 5 });
    const setup = choice.daily({ setup: choice.first(), status: 'playing' });
    expect(setup).to.include({ level: 'classic', date: TODAY });
    expect(choice.daily({ setup, status: 'playing' })).to.equal(undefined);
    expect(choice.daily({ setup, status: 'lost' })).to.deep.equal(setup);
  });

  it("knows today's board in a file, and no other", () => {
    const choice = choiceFor({ daily: true });
    const game = new Minesweeper({}, choice.first());
    game.reveal(5, 5);
    const origins = [game.layout, game.layout.toReversed()].map(
      (layout) => choice.recognise(layoutSetup(layout, 0)).origin,
    );
    expect(origins).to.deep.equal(['daily', 'layout']);
  });

  it("drops yesterday's board unless it is under way", () => {
    const choice = choiceFor({ daily: true });
    const setup = { ...choice.first(), date: '2027-01-09' };
    const stale = ['ready', 'paused'].map((status) => choice.isStale({ setup, status }));
    expect(stale).to.deep.equal([true, false]);
  });
});
