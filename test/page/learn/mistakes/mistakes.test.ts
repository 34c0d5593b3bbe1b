import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Minesweeper } from '../../../../src/model/mines/minesweeper.js';
import { mineChances } from '../../../../src/model/solver/probabilities.js';
import { memoryDatabase } from '../../../../src/model/storage/database.js';
import { storageProblem } from '../../../../src/model/storage/problems.js';
import { finish } from '../../../../src/model/work.js';
import { excerptAround } from '../../../../src/page/learn/mistakes/excerpt.js';
import { findMistakes, MOST_PER_GAME } from '../../../../src/page/learn/mistakes/find-mistakes.js';
import { LESSONS } from '../../../../src/page/learn/lessons/lessons.js';
import { MistakeBook } from '../../../../src/page/learn/mistakes/mistake-book.js';

/** A move is `[row, column]`, with the method if it is not `reveal`. */
function play(layout, ...moves) {
  const game = new Minesweeper({ layout: layout.split(' ') });
  for (const [row, column, method = 'reveal'] of moves) game[method](row, column);
  return game;
}

const DEEP = 'X.... .X.X. ..... .....';
const provable = play('.X.X. ..... .....', [2, 2], [0, 1]);
const needless = play(DEEP, [3, 2], [0, 0]);
const forced = play('X... ....', [0, 3], [0, 0]);

const mistakesOf = (game) => finish(findMistakes(game.save()));
const faults = (mistakes) => mistakes.map(({ fault }) => fault);

/** Opens safe squares at random, so most of them are guesses. */
const anyLuckyGame = fc
  .tuple(fc.integer({ min: 1, max: 5000 }), fc.array(fc.nat(), { minLength: 3, maxLength: 10 }))
  .map(([number, picks]) => {
    const game = new Minesweeper({ level: 'intermediate', game: number, start: 'fixed' });
    const safe = [...game.layout.join('')].flatMap((symbol, at) => (symbol === 'X' ? [] : at));
    for (const pick of picks) game.play('reveal', safe[pick % safe.length]);
    return game;
  });
const RUNS = { seed: 1, numRuns: 25 };

describe('the mistakes of a game', () => {
  it('include a provable mine, as the player saw it, with the lesson on its pattern', () => {
    const [mistake, ...others] = mistakesOf(provable);
    expect(mistake).to.deep.include({ fault: 'mine', position: ['.....', '11211', '00000'] });
    expect(mistake.lesson).to.match(/^1-2/);
    expect(others).to.eql([]);
  });

  it('include a needless guess, lucky or not', () => {
    expect(faults(mistakesOf(needless))).to.eql(['unlucky']);
    expect(faults(mistakesOf(play(DEEP, [3, 2], [0, 4])))).to.eql(['lucky']);
  });

  it('include a chord on a wrong flag, and leave the flag out', () => {
    const game = play('.X.X. ..... .....', [2, 2], [0, 0, 'toggleFlag'], [1, 0, 'chord']);
    const [{ fault, position }] = mistakesOf(game);
    expect([fault, position[0]]).to.eql(['chord', '.....']);
  });

  it('include no forced guess, by a click or by a flag', () => {
    expect(mistakesOf(forced)).to.eql([]);
    expect(mistakesOf(play('X... ....', [0, 3], [1, 0, 'toggleFlag'], [0, 1, 'chord']))).to.eql([]);
  });

  it('are none if it was assisted', () => {
    expect(finish(findMistakes({ ...provable.save(), assisted: true }))).to.eql([]);
  });

  it('are few, and each has a square that is provably safe and a lesson that exists', () => {
    let seen = 0;
    const check = (game) => {
      const mistakes = mistakesOf(game);
      expect(mistakes.length).to.be.at.most(MOST_PER_GAME);
      for (const { position, mines, lesson } of mistakes) {
        const chances = finish(mineChances(position, mines));
        expect([...position.join('')].some((it, at) => it === '.' && chances[at] === 0)).to.equal(
          true,
        );
        expect(lesson).to.be.oneOf([undefined, ...LESSONS.map(({ id }) => id)]);
        seen++;
      }
    };
    fc.assert(fc.property(anyLuckyGame, check), RUNS);
    expect(seen).to.be.above(20);
  });
});

it('an excerpt proves nothing that is false', () => {
  const check = (game, centre) => {
    const { position, place } = excerptAround(game.state.board, [centre]);
    const chances = finish(mineChances(position, undefined));
    for (const [square, symbol] of [...game.layout.join('')].entries())
      expect(chances[place(square)]).not.to.equal(symbol === 'X' ? 0 : 1);
  };
  fc.assert(fc.property(anyLuckyGame, fc.nat(255), check), RUNS);
});

describe('the book of mistakes', () => {
  const played = (id, game) => ({ id, table: '', elapsedMs: 0, date: 0, game });
  let database, recent, lookedAt;

  beforeEach(() => {
    database = memoryDatabase();
    recent = [provable, needless, forced].map((game, id) => played(`${id}`, game.save()));
    lookedAt = 0;
  });

  async function open(sources = {}) {
    const run = async (work) => (lookedAt++, finish(work));
    const book = new MistakeBook({ database, recentGames: async () => recent, run, ...sources });
    await book.search();
    return book;
  }
  const stored = () => database.transact((rows) => rows.list(''));
  const refuse = () => Promise.reject(storageProblem('storageUnreadable'));

  it('serves the latest first, and looks through a game only once', async () => {
    await open();
    expect(faults((await open()).waiting)).to.eql(['unlucky', 'mine']);
    expect(lookedAt).to.equal(3);
  });

  it('keeps one that is put off for last, and retires one that is solved', async () => {
    const book = await open();
    await book.putOff(book.waiting[0]);
    expect(faults((await open()).waiting)).to.eql(['mine', 'unlucky']);
    await book.solve(book.waiting[0]);
    expect(faults((await open()).waiting)).to.eql(['unlucky']);
  });

  it('serves a position once, however many games had it', async () => {
    recent = ['a', 'b'].map((id) => played(id, provable.save()));
    const book = await open();
    expect(book.waiting).to.have.length(1);
    await book.solve(book.waiting[0]);
    expect([book.waiting, book.hasSolved]).to.eql([[], true]);
  });

  it('does not let a slip in one tab undo a solve in another', async () => {
    const [one, other] = [await open(), await open()];
    await one.solve(one.waiting[0]);
    await other.putOff(other.waiting[0]);
    expect(faults((await open()).waiting)).to.eql(['mine']);
  });

  it('passes over a damaged game', async () => {
    const damaged = [null, 'text', {}, { ...needless.save(), actions: [9999, 0] }];
    recent = [recent[0], ...damaged.map((game, id) => played(`bad${id}`, game))];
    expect(faults((await open()).waiting)).to.eql(['mine']);
  });

  it('makes a damaged row anew, and leaves a newer one alone', async () => {
    await open();
    const [[first], [second]] = await stored();
    await database.transact(async (rows) => {
      await rows.put(first, { version: 1, mistakes: [{ position: 7 }] });
      await rows.put(second, { version: 5 });
    });
    const book = await open();
    expect([faults(book.waiting), book.problem]).to.eql([['unlucky', 'mine'], 'unsaved']);
    expect((await stored())[1]).to.eql([second, { version: 5 }]);
  });

  it('forgets the games that have gone', async () => {
    const book = await open();
    recent = [];
    await book.prune();
    expect([book.waiting, await stored()]).to.eql([[], []]);
  });

  it('forgets nothing while the games cannot be read', async () => {
    await open();
    const book = await open({ recentGames: refuse });
    await book.prune();
    expect(book.problem).to.equal('unreadable');
    expect(await stored()).to.have.length(3);
  });

  it('works for the visit where nothing can be stored', async () => {
    const book = await open({ database: { transact: refuse } });
    await book.solve(book.waiting[0]);
    await book.search();
    expect([faults(book.waiting), book.problem]).to.eql([['mine'], 'unsaved']);
  });
});
