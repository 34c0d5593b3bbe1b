import { expect } from '@open-wc/testing';
import { Minesweeper } from '../../../src/model/index.js';
import { LEVELS } from '../../../src/model/board/levels.js';
import { bruteForce } from './brute-force.js';
import { gradeOf, stepsOf } from './grader.js';
import { Logician } from './logician.js';
import { firstSquare } from './looks.js';
import { playByHints } from './players.js';
import { refusalOf, smallPosition } from './positions.js';

const GRADES = ['easy', 'medium', 'hard'];

function begun(options, first) {
  const game = new Minesweeper(options);
  game.play('reveal', first ?? firstSquare(game.grid, options.game));
  return game;
}

const gradeOfGame = ({ layout, markedStart, grid }) =>
  gradeOf(stepsOf(layout, markedStart), grid.squares);

describe('the independent grader', () => {
  it('proves safe just what brute force does, with the total and without', () => {
    for (let seed = 1; seed <= 150; seed++) {
      const { board, mines } = smallPosition(seed);
      const symbols = [...board.join('')];
      const isCovered = (square) => '.F'.includes(symbols[square]);
      for (const total of [mines, null]) {
        const logician = new Logician(board.length, board[0].length, total);
        symbols.forEach((symbol, square) => isCovered(square) || logician.see(square, symbol));
        const chances = bruteForce(board, total);
        const safe = [...symbols.keys()].filter((square) => isCovered(square) && !chances[square]);
        expect(logician.prove('deep'), `seed ${seed}`).to.have.members(safe);
      }
    }
  });

  it('names the simplest means of each step, and stops at a coin toss', () => {
    const meansOf = (layout, first) => stepsOf(layout, first).steps.map(({ means }) => means);
    expect(meansOf(['..X.', '..X.'], 0)).to.eql(['simple']);
    expect(meansOf(['...', '...', 'X.X'], 0)).to.eql(['pair']);
    expect(stepsOf(['.X.', '...'], 0).isWon).to.equal(false);
    // The 1 holds the only mine, so the total alone frees the last column.
    expect(stepsOf(['.X.', '...'], 0).steps[0]).to.include({ means: 'deep', isLocal: false });
  });
});

describe('a graded board', () => {
  for (const level of Object.keys(LEVELS)) {
    for (const logic of GRADES) {
      it(`of ${level} is ${logic} by the grader, and opens an area`, () => {
        for (let number = 1; number <= (logic === 'hard' ? 3 : 8); number++) {
          const game = begun({ level, logic, game: number });
          expect(game.layout.join('').replaceAll('.', '')).to.have.length(LEVELS[level].mines);
          expect(game.state.board.join('')[game.markedStart]).to.equal('0');
          expect(gradeOfGame(game), `game ${number}`).to.equal(logic);
        }
      });
    }

    it(`of ${level} that is hard is taught to its end, with every step spelled out`, () => {
      for (const number of [11, 12]) {
        const game = new Minesweeper({ level, logic: 'hard', game: number });
        const taught = playByHints(game, firstSquare(game.grid, number));
        expect(game.state.status).to.equal('won');
        expect(taught).to.include('suppose').and.not.include('group').and.not.include('total');
      }
    });
  }

  it('depends on its size, mines, number, first square and logic, and on nothing else', () => {
    const lay = (options, first = 40) => begun({ game: 7, ...options }, first).layout.join();
    const layouts = GRADES.flatMap((logic) => {
      const level = { level: 'beginner', logic };
      const layout = lay(level);
      const others = [lay({ ...level, game: 8 }), lay(level, 41)];
      expect(lay({ ...LEVELS.beginner, logic, lives: 2, guesses: 'fair' })).to.equal(layout);
      return [layout, ...others];
    });
    expect(new Set(layouts).size).to.equal(9);
  });

  for (const [rows, columns, mines, logic] of [
    [5, 5, 3, 'easy'],
    [30, 30, 150, 'easy'],
    [16, 16, 128, 'easy'],
    [16, 16, 140, 'hard'],
    [6, 6, 7, 'medium'],
    [5, 30, 28, 'medium'],
    [8, 8, 13, 'hard'],
    [12, 14, 33, 'hard'],
  ]) {
    it(`of ${rows} × ${columns} with ${mines} mines can be ${logic}`, () => {
      for (const game of [1, 2]) {
        expect(gradeOfGame(begun({ rows, columns, mines, logic, game }))).to.equal(logic);
      }
    });
  }

  for (const [rows, columns, mines, logic, advice] of [
    [5, 5, 20, 'easy', 'fewer mines'],
    [5, 5, 20, 'hard', 'fewer mines'],
    [2, 30, 7, 'easy', 'fewer mines'],
    [20, 20, 1, 'medium', 'easier logic'],
    [9, 9, 1, 'hard', 'easier logic'],
  ]) {
    it(`of ${rows} × ${columns} with ${mines} mines is refused as ${logic} when it is chosen`, () => {
      expect(() => new Minesweeper({ rows, columns, mines, logic }))
        .to.throw(advice)
        .with.property('code', 'limit');
    });
  }
});

describe('the options of the kind of game', () => {
  const rulesOf = ({ state }) => `${state.start} ${state.logic} ${state.guesses}`;

  for (const [options, rules] of [
    [{}, 'fixed any luck'],
    [{ level: 'expert' }, 'safe any luck'],
    [{ logic: 'any', guesses: 'luck' }, 'fixed any luck'],
    [{ logic: 'easy' }, 'no-guess easy luck'],
    [{ guesses: 'fair' }, 'safe any fair'],
    [{ logic: 'hard', guesses: 'fair' }, 'no-guess hard fair'],
    [{ start: 'safe-square', guesses: 'fair' }, 'safe-square any fair'],
    [{ layout: 'X. ..', logic: 'hard', guesses: 'fair' }, 'fixed any luck'],
    [{ date: '2027-01-10', logic: 'hard', guesses: 'fair' }, 'no-guess any luck'],
  ]) {
    it(`${JSON.stringify(options)} give ${rules}`, () => {
      expect(rulesOf(new Minesweeper(options))).to.equal(rules);
    });
  }

  it('are refused when they clash, in words that say what to remove', () => {
    for (const start of ['fixed', 'safe', 'safe-square']) {
      expect(() => new Minesweeper({ start, logic: 'medium' })).to.throw(`Remove start="${start}"`);
    }
    const clash = () => new Minesweeper({ start: 'fixed', guesses: 'fair' });
    expect(clash).to.throw('Remove start="fixed"');
    expect(refusalOf(clash)).to.eql({ key: 'guessesClash', code: 'input' });
  });

  it('are refused when they are unknown', () => {
    expect(() => new Minesweeper({ logic: 'evil' })).to.throw(/logic.*medium/);
    expect(() => new Minesweeper({ guesses: 'kind' })).to.throw(/guesses.*fair/);
  });

  it('give each kind a table of its own, and leave the older tables their names', () => {
    const kinds = [{}, ...GRADES.map((logic) => ({ logic })), { start: 'no-guess' }];
    const tables = [...kinds, { start: 'safe-square' }].flatMap((kind) =>
      ['luck', 'fair'].map(
        (guesses) => new Minesweeper({ level: 'expert', ...kind, guesses }).table,
      ),
    );
    expect(new Set(tables).size).to.equal(12);
    expect(tables[0]).to.equal('numbered/16/30/99/safe/0');
  });
});
