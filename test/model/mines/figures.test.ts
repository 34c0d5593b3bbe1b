import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { bestKnown, bestKnownPlay } from '../../../src/model/mines/best-known.js';
import { figuresOf } from '../../../src/model/mines/figures.js';
import { Minesweeper } from '../../../src/model/mines/minesweeper.js';
import { threeBV } from '../../../src/model/board/three-bv.js';
import { finish } from '../../../src/model/work.js';
import { layouts, SEEDED } from '../formats/arbitraries.js';

/** One opening on the right, and two lone numbers on the left. */
const LAYOUT = ['.X...', '.X...'];

/** The moves are a second apart. */
function play(options, ...moves) {
  let ms = 0;
  const game = new Minesweeper({ ...options, now: () => ms });
  for (const [index, [method, row, column]] of moves.entries()) {
    ms = 1000 * index;
    game[method](row, column);
  }
  return game;
}

describe('the figures of a game', () => {
  it('give the pace of a loss, for the part that was played', () => {
    const moves = [
      ['reveal', 0, 4],
      ['chord', 0, 2],
      ['toggleFlag', 0, 1],
      ['reveal', 0, 0],
      ['reveal', 1, 1],
    ];
    expect(figuresOf(play({ layout: LAYOUT }, ...moves))).to.deep.equal({
      ...{ elapsedMs: 4000, threeBV: 3, solved: 2, speed: 0.5, estimatedMs: 6000 },
      ...{ clicks: 5, efficiency: 0.4 },
      effective: { reveal: 3, chord: 0, flag: 1 },
      wasted: { reveal: 0, chord: 1, flag: 0 },
    });
  });

  it('count only the first flag on a mine as effective', () => {
    const flagsOf = (options, ...squares) => {
      const moves = squares.map((square) => ['toggleFlag', ...square]);
      const { effective, wasted } = figuresOf(play({ layout: LAYOUT, ...options }, ...moves));
      return [effective.flag, wasted.flag];
    };
    expect(flagsOf({}, [0, 0], [0, 0])).to.deep.equal([0, 2]);
    expect(flagsOf({}, [0, 1], [0, 1], [0, 1], [1, 1])).to.deep.equal([2, 2]);
    expect(flagsOf({ position: ['.F200', '..200'] }, [0, 1])).to.deep.equal([0, 1]);
  });

  it('estimate no time for a win', () => {
    const game = play({ layout: LAYOUT }, ['reveal', 0, 4], ['reveal', 0, 0], ['reveal', 1, 0]);
    expect(figuresOf(game)).to.include({ speed: 1.5, efficiency: 1, estimatedMs: undefined });
  });

  it('have no rate with nothing solved, and no speed in no time', () => {
    const lost = play({ layout: LAYOUT }, ['reveal', 0, 2], ['reveal', 0, 1]);
    const none = { speed: undefined, efficiency: undefined, estimatedMs: undefined };
    expect(figuresOf(lost)).to.include({ solved: 0, ...none });
    const won = play({ layout: ['X..', '...', '...'] }, ['reveal', 2, 2]);
    expect(figuresOf(won)).to.include({ speed: undefined, efficiency: 1 });
  });

  it('do not count an opening while a wrong flag keeps part of it shut', () => {
    const game = play({ layout: LAYOUT }, ['toggleFlag', 1, 4], ['reveal', 0, 4]);
    expect(figuresOf(game).solved).to.equal(0);
  });

  it('leave out what a position had open', () => {
    const game = play({ layout: LAYOUT, position: ['..200', '..200'] }, ['reveal', 0, 0]);
    expect(figuresOf(game)).to.include({ threeBV: 2, solved: 1 });
  });

  it('take the clicks that a replay has counted', () => {
    const game = play({ layout: LAYOUT }, ['reveal', 0, 4]);
    expect(figuresOf(game, { clicks: 4 })).to.include({ clicks: 4, efficiency: 0.25 });
  });

  it('solve at most one 3BV with a dig, and all of it by the win', () => {
    const solvesAll = (layout) => {
      const game = new Minesweeper({ layout });
      let solved = 0;
      for (const { index } of layout.join('').matchAll(/\./g)) {
        game.play('reveal', index);
        expect(figuresOf(game).solved - solved).to.be.oneOf([0, 1]);
        ({ solved } = figuresOf(game));
      }
      expect(solved).to.equal(threeBV(layout));
    };
    fc.assert(fc.property(layouts(6), solvesAll), SEEDED);
  });
});

describe('the best known clicks', () => {
  const layout = ['...', '.X.', '...'];
  const found = finish(bestKnownPlay(layout));
  const moves = [
    ['reveal', 0, 1],
    ['toggleFlag', 1, 1],
    ['chord', 0, 1],
    ['chord', 1, 0],
    ['reveal', 2, 2],
  ];
  const bestOf = (game, play) => bestKnown(game, figuresOf(game), play);

  it('are those of the search, with the efficiency that they give', () => {
    expect(bestOf(play({ layout }, ...moves), found)).to.include({
      clicks: 5,
      efficiency: 1.6,
      isOwn: false,
    });
  });

  it('are the player’s own if a win took fewer, but not if a loss did', () => {
    const worse = { ...found, actions: [...found.actions, found.actions[0]] };
    expect(bestOf(play({ layout }, ...moves), worse)).to.include({ clicks: 5, isOwn: true });
    expect(bestOf(play({ layout }, ['reveal', 1, 1]), worse)).to.include({
      clicks: 6,
      isOwn: false,
    });
  });
});
