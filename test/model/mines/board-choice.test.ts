import { expect } from '@open-wc/testing';
import { writeLink } from '../../../src/model/formats/link.js';
import { BoardChoice } from '../../../src/model/mines/board-choice.js';
import { Minesweeper } from '../../../src/model/mines/minesweeper.js';
import { layoutSetup } from '../../../src/model/mines/setup.js';

const TODAY = '2027-01-10';

function choiceFor(attributes, settings) {
  const choice = new BoardChoice();
  choice.configure(attributes, { board: settings });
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
    const firsts = all.map((_, from) =>
      choiceFor(Object.fromEntries(all.slice(from))).first(TODAY),
    );
    expect(firsts.map(({ origin, columns }) => `${origin} ${columns}`)).to.deep.equal([
      'layout 3',
      'layout 2',
      'daily 30',
      'numbered 30',
    ]);
  });

  it("puts the host's attributes over the settings, and passes over a bad setting", () => {
    const settings = { level: 'expert', lives: 2, start: 'sideways' };
    expect(choiceFor({}, settings).first(TODAY)).to.include({
      level: 'expert',
      lives: 2,
      start: 'safe',
    });
    expect(choiceFor({ rows: 5 }, settings).first(TODAY)).to.include({ columns: 10, lives: 2 });
    expect(choiceFor({}, 'rubbish').first(TODAY)).to.include({ level: 'classic' });
  });

  it('keeps the last numbered board in mind during another', () => {
    const choice = choiceFor({ game: 7, layout: ['X.', '..'] });
    choice.follow(choice.first(TODAY));
    expect(choice.select(choice.number)).to.include({ origin: 'numbered', game: 7 });
  });

  it("gives today's classic board from a custom level", () => {
    const choice = choiceFor({ rows: 5 });
    expect(choice.daily(choice.first(TODAY), TODAY)).to.include({ level: 'classic', date: TODAY });
  });

  it("knows today's board in a file, and no other", () => {
    const choice = choiceFor({ daily: true });
    const game = new Minesweeper({}, choice.first(TODAY));
    game.reveal(5, 5);
    const origins = [game.layout, game.layout.toReversed()].map(
      (layout) => choice.recognise(layoutSetup(layout, 0), TODAY).origin,
    );
    expect(origins).to.deep.equal(['daily', 'layout']);
  });
});
