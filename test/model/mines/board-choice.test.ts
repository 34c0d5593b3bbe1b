import { expect } from '@open-wc/testing';
import { writeLink } from '../../../src/model/mines/link.js';
import { BoardChoice } from '../../../src/model/mines/board-choice.js';
import { boardAttributes } from '../../../src/model/mines/configuration.js';
import { Round } from '../../../src/model/mines/round.js';
import { layoutSetup } from '../../../src/model/mines/setup.js';

const TODAY = '2027-01-10';

function choiceFor(attributes, settings) {
  const choice = new BoardChoice();
  choice.configure(attributes, { board: settings });
  return choice;
}

describe('the choice of board', () => {
  it('puts a challenge before a layout, that before the daily board, and that before the level', () => {
    const link = layoutSetup(['X..', '...'], 0);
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
    const game = new Round(choice.first(TODAY));
    game.play('reveal', game.squareAt(5, 5));
    const origins = [game.layout, game.layout.toReversed()].map(
      (layout) => choice.recognise(layoutSetup(layout, 0), TODAY).origin,
    );
    expect(origins).to.deep.equal(['daily', 'layout']);
  });
});

describe('a stored kind of game', () => {
  const both = { level: 'beginner', logic: 'medium', guesses: 'fair' };
  const tiny = { rows: 4, columns: 4, mines: 1 };
  for (const [attributes, stored, rules] of [
    [{}, both, 'no-guess medium fair'],
    [{ level: 'expert' }, both, 'no-guess medium fair'],
    [{ start: 'safe' }, both, 'safe any luck'],
    [{ start: 'no-guess' }, both, 'no-guess any luck'],
    [{ game: 7 }, both, 'safe any luck'],
    [{ logic: 'easy' }, both, 'no-guess easy fair'],
    [{ logic: 'any', guesses: 'luck' }, both, 'safe any luck'],
    [{ logic: 'easy' }, { start: 'safe-square' }, 'no-guess easy luck'],
    [{ guesses: 'fair' }, { level: 'expert', start: 'fixed' }, 'safe any fair'],
    [{ guesses: 'fair' }, { start: 'safe-square' }, 'safe-square any fair'],
    [tiny, both, 'safe any fair'],
    [{ layout: ['X.', '..'] }, both, 'fixed any luck'],
    [{ daily: true }, both, 'no-guess any luck'],
    [{}, { logic: 'evil', guesses: 'fair' }, 'safe any fair'],
  ]) {
    it(`${JSON.stringify(stored)} under ${JSON.stringify(attributes)} gives ${rules}`, () => {
      const { start, logic, guesses } = choiceFor(attributes, stored).first(TODAY);
      expect(`${start} ${logic} ${guesses}`).to.equal(rules);
    });
  }

  it("keeps its logic on a host's custom size only if it was chosen for that size", () => {
    const size = { rows: 100, columns: 100, mines: 2000 };
    const logicAfter = (stored) => choiceFor(size, { ...stored, logic: 'hard' }).first(TODAY).logic;
    expect(logicAfter({ level: 'expert' })).to.equal('any');
    expect(logicAfter({ level: 'custom', ...size })).to.equal('hard');
  });

  it("loses its size if that cannot reach the host's logic", () => {
    const setup = choiceFor({ logic: 'medium' }, { level: 'custom', ...tiny }).first(TODAY);
    expect(setup).to.include({ level: 'classic', logic: 'medium' });
  });

  it('is told from attributes that clash, which are refused in words', () => {
    const keysOf = (host) =>
      boardAttributes()
        .read(host)
        .refusals.map(({ key }) => key);
    expect(keysOf({ start: 'fixed', logic: 'hard', guesses: 'fair' })).to.eql([
      'logicClash',
      'guessesClash',
    ]);
    expect(keysOf({ ...tiny, logic: 'hard' })).to.eql(['tooPlain']);
    expect(keysOf(both)).to.eql([]);
  });
});
