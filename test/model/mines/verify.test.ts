import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { writeRecording } from '../../../src/model/mines/recording-text.js';
import { Minesweeper, verify } from '../../../src/model/index.js';
import { packLayout } from '../../../src/model/mines/packed-layout.js';
import { withSymbols } from '../../../src/model/board/layout.js';
import { Refusal } from '../../../src/model/refusal.js';
import { digest } from '../../../src/model/storage/digest.js';
import { anyActions, anyOptions, perform } from './play.js';

const anyDate = fc
  .date({ min: new Date('2020-01-01'), max: new Date('2040-01-01'), noInvalidDate: true })
  .map((date) => date.toJSON().slice(0, 10));
const named = fc.oneof(
  fc.record({ game: fc.integer({ min: 1, max: 5000 }), start: fc.constantFrom('fixed', 'safe') }),
  fc.record({ date: anyDate, level: fc.constantFrom('classic', 'beginner') }),
);
const any = fc.oneof(
  anyOptions,
  named,
  fc.constant({ level: 'beginner', start: 'no-guess', game: 3 }),
  fc.constant({ layout: 'X... .... ..XX', position: 'F1.. .... 0...', lives: 1 }),
);

function played(options, actions) {
  let time = 0;
  const game = new Minesweeper({ ...options, now: () => time });
  game.reveal(1, 1);
  for (const action of actions) {
    time += action.wait;
    perform(game, action);
  }
  for (let square = 0; !game.isFinal; square++) {
    const { row, column } = game.grid.position(square % game.grid.squares);
    if (game.state.board[row][column] === 'F') game.toggleFlag(row, column);
    game.reveal(row, column);
  }
  return game;
}

describe('verify', () => {
  it('takes every played game to its own end', () => {
    const holds = (options, actions) => {
      const game = played(options, actions);
      const recording = writeRecording(game.save());
      const { state, layout } = game;
      expect(encodeURIComponent(recording)).to.equal(recording);
      expect(verify(` ${recording}\r\n`)).to.deep.equal({
        state: { ...state, game: state.start === 'no-guess' ? null : state.game },
        layout,
        date: options.date ?? null,
      });
    };
    fc.assert(fc.property(any, anyActions, holds), { seed: 1, numRuns: 400 });
  });

  it('refuses a reveal or chord made twice, a move after the end, and a clock that ran early', () => {
    const refuses = (options, actions, pick) => {
      const saved = played(options, actions).save();
      const moves = saved.actions.flatMap((code, at) =>
        at % 2 === 0 && code % 3 !== 2 ? [at] : [],
      );
      const at = moves[pick % moves.length];
      const forgeries = [
        saved.actions.toSpliced(at + 2, 0, saved.actions[at], 0),
        [...saved.actions, 2, 0],
        saved.actions.with(1, 5),
      ];
      for (const forged of forgeries) {
        expect(() => verify(writeRecording({ ...saved, actions: forged }))).to.throw('impossible');
      }
    };
    fc.assert(fc.property(any, anyActions, fc.nat(), refuses), { seed: 2, numRuns: 200 });
  });

  it('refuses a numbered or daily board with one mine moved, or with another name', () => {
    const refuses = (options, pick) => {
      const game = played(options, []);
      const squares = [...game.layout.join('')];
      const safe = [...squares.keys()].filter((square) => squares[square] === '.');
      squares[squares.indexOf('X')] = '.';
      squares[safe[pick % safe.length]] = 'X';
      const layout = packLayout(squares.join('').match(new RegExp(`.{${game.grid.columns}}`, 'g')));
      const renamed = options.date ? { date: '2019-01-01' } : { game: (options.game % 5000) + 1 };
      for (const forged of [{ layout }, renamed]) {
        expect(() => verify(writeRecording({ ...game.save(), ...forged }))).to.throw(
          'not those of',
        );
      }
    };
    fc.assert(fc.property(named, fc.nat(), refuses), { seed: 3, numRuns: 200 });
  });

  it('refuses a small board that calls itself Expert', () => {
    const saved = played({ layout: 'X. ..' }, []).save();
    expect(() => verify(writeRecording({ ...saved, level: 'expert' }))).to.throw('not those of');
  });

  const sample = () => writeRecording(played({ date: '2027-01-31' }, []).save());

  it('names what is wrong with what is no recording of ours', () => {
    const causes = [
      [null, 'not a recording'],
      [sample().slice(0, -20), 'cut off or damaged'],
      [sample().replace('r1', 'r3'), 'newer version'],
      ['r1.'.padEnd(1_000_001, 'A'), 'at most 1000000'],
    ];
    for (const [recording, cause] of causes) expect(() => verify(recording)).to.throw(cause);
  });

  it('gives a result or a refusal whatever a field holds, even under a right check', () => {
    const fields = sample().split('.').slice(0, -1);
    const values = fc.oneof(
      fc.stringMatching(/^[\w-]{0,30}$/),
      fc.nat().map(String),
      fc.constantFrom('n', '2027-02-31', '1e9', 'layout', 'numbered', 'custom'),
    );
    const isAnswered = (changes) => {
      const body = Object.assign([...fields], Object.fromEntries(changes)).join('.');
      try {
        expect(verify(`${body}.${digest(body)}`).state.board).to.have.length(10);
      } catch (error) {
        expect(error).to.be.instanceOf(Refusal);
      }
    };
    fc.assert(fc.property(fc.array(fc.tuple(fc.nat(12), values), { maxLength: 3 }), isAnswered), {
      seed: 4,
      numRuns: 3000,
    });
  });
});

describe('the grade in a recording', () => {
  const grades = ['easy', 'medium', 'hard'];
  const hardGame = (options) => {
    const game = new Minesweeper({ level: 'beginner', logic: 'hard', game: 2, ...options });
    game.reveal(4, 4);
    return game;
  };
  const verified = (game) => verify(writeRecording(game.save())).state;
  const squaresOf = (game, symbol) =>
    [...game.layout.join('')].flatMap((each, square) => (each === symbol ? square : []));
  const win = (game) => squaresOf(game, '.').forEach((square) => game.play('reveal', square));

  it('is refused if one layout is graded and another played', () => {
    const forged =
      'r2.hard.fair.AAlQQCAQBAgAIA.numbered.beginner.9.9.no-guess.0.1.0.0.AAAAAAAAAAAg_H.n.AA.125dx5nc6as1n';
    expect(() => verify(forged)).to.throw('not those of');
  });

  it('is not vouched for if play began at a position', () => {
    const game = hardGame();
    const saved = game.save();
    win(game);
    const position = withSymbols(game.seen, [40], () => '.');
    const forged = { ...saved, origin: 'layout', game: null, position };
    const { state } = verify(writeRecording(forged));
    expect(state).to.include({ status: 'won', moves: 1, logic: 'any' });
  });

  it('is not vouched for if play began away from the start', () => {
    const game = hardGame();
    game.restart();
    win(game);
    expect(verified(game)).to.include({ status: 'won', logic: 'any' });
  });

  it('holds for a fair game that a guess ended, but not for one that went on with new mines', () => {
    const grades = [0, 1].map((lives) => {
      const guesses = squaresOf(hardGame(), '.').map((square) => {
        const game = hardGame({ guesses: 'fair', lives });
        game.play('reveal', square);
        return game;
      });
      return verified(guesses.find((game) => game.recording.firstLayout)).logic;
    });
    expect(grades).to.eql(['hard', 'any']);
  });

  for (const logic of grades) {
    it(`verifies as ${logic} on such a board, and as no other`, () => {
      const saved = played({ level: 'beginner', logic, game: 2 }, []).save();
      expect(verify(writeRecording(saved)).state.logic).to.equal(logic);
      for (const other of grades.filter((each) => each !== logic)) {
        expect(() => verify(writeRecording({ ...saved, logic: other }))).to.throw(/The mines/);
      }
    });
  }
});
