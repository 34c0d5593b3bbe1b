import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Minesweeper } from '../../../src/model/index.js';
import { fieldAfter } from '../../../src/model/mines/field-after.js';
import { review } from '../../../src/model/mines/review.js';
import { Round } from '../../../src/model/mines/round.js';
import { Refusal } from '../../../src/model/refusal.js';
import { finish } from '../../../src/model/work.js';
import { anyActions, anyOptions, perform } from './play.js';

const stored = (game) => JSON.parse(JSON.stringify(game.save()));

describe('a saved game', () => {
  it('ends as the same actions do with no reload between them', () => {
    const endsTheSame = (options, actions) => {
      let time = 0;
      const now = () => time;
      const steady = new Minesweeper({ ...options, now });
      let reloaded = new Minesweeper({ ...options, now });
      for (const action of actions) {
        time += action.wait;
        if (action.reload) reloaded = Round.restore(stored(reloaded), now);
        reloaded.resume();
        perform(steady, action);
        const { method, row, column } = action;
        const { rows, columns } = reloaded.state;
        const square = reloaded.squareAt(row % rows, column % columns);
        reloaded.play(method === 'toggleFlag' ? 'flag' : method, square);
      }
      expect(reloaded.state).to.deep.equal(steady.state);
      expect(stored(reloaded)).to.deep.equal(stored(steady));
    };
    fc.assert(fc.property(anyOptions, anyActions, endsTheSame), { seed: 3, numRuns: 300 });
  });

  it('stores an action as its square times three, plus its kind', () => {
    const game = new Minesweeper({ layout: ['X..', '...', '..X'] });
    game.toggleFlag(0, 0);
    game.reveal(0, 1);
    game.chord(0, 1);
    expect(stored(game).actions).to.deep.equal([2, 0, 3, 0, 4, 0]);
  });

  it('keeps the clicks without effect by kind, and only their total if the kinds were not stored', () => {
    const game = new Minesweeper({ layout: ['X..', '...', '..X'] });
    for (const method of ['reveal', 'reveal', 'reveal', 'chord', 'toggleFlag']) game[method](0, 1);
    const measuresOf = (changes) => Round.restore({ ...stored(game), ...changes }).measures;
    expect(measuresOf()).to.deep.include({ clicks: 5, wasted: { reveal: 2, chord: 1, flag: 1 } });
    const none = { reveal: 0, chord: 0, flag: 0 };
    expect(measuresOf({ wasted: undefined })).to.deep.include({ clicks: 5, wasted: none });
    expect(measuresOf({ clicks: 2 })).to.deep.include({ clicks: 2, wasted: none });
  });

  it('is refused or still playable, whichever field is damaged', () => {
    const game = new Minesweeper({ level: 'beginner', game: 4, lives: 1 });
    game.reveal(4, 4);
    const fields = fc.constantFrom(...Object.keys(stored(game)), 'date', 'msToBeat', 'runs');
    const isSound = (field, value) => {
      let restored;
      try {
        restored = Round.restore({ ...stored(game), [field]: value });
      } catch (error) {
        return void expect(error).to.be.instanceOf(Refusal);
      }
      restored.resume();
      restored.play('reveal', 0);
      const { board, rows, elapsedMs, assisted, game: number } = restored.state;
      expect(board).to.have.length(rows);
      expect(elapsedMs).to.be.at.least(0);
      expect(assisted).to.be.a('boolean');
      expect(number).to.be.within(1, 5000);
    };
    const values = fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -2, max: 120 }),
      fc.constant(undefined),
    );
    fc.assert(fc.property(fields, values, isSound), { seed: 4, numRuns: 3000 });
  });
});

describe('a replay', () => {
  it('ends in exactly the state that the game did', () => {
    const endsTheSame = (options, actions) => {
      const game = new Minesweeper(options);
      game.reveal(0, 0);
      for (const action of actions) perform(game, action);
      const field = fieldAfter(game.recording, Infinity);
      expect(field.board()).to.deep.equal(game.state.board);
      expect(field.moves).to.equal(game.state.moves);
    };
    fc.assert(fc.property(anyOptions, anyActions, endsTheSame), { seed: 5, numRuns: 300 });
  });

  it('marks the moves that were guesses, and no others', () => {
    const game = new Minesweeper({ layout: ['X....', '....X'] });
    game.reveal(0, 2);
    game.reveal(1, 0);
    game.reveal(0, 4);
    expect(finish(review(game.recording)).map(({ step }) => step)).to.deep.equal([1, 2]);

    const certain = new Minesweeper({ layout: ['X..', '...', '...'] });
    certain.reveal(0, 1);
    certain.reveal(2, 2);
    expect(finish(review(certain.recording))).to.deep.equal([]);
  });
});
