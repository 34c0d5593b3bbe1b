import { expect } from '@open-wc/testing';
import { Minesweeper } from '../../../src/model/mines/minesweeper.js';
import { advise } from '../../../src/model/solver/teaching/advice.js';
import { teach } from '../../../src/model/solver/teaching/teacher.js';
import { finish } from '../../../src/model/work.js';
import { bruteForce } from './brute-force.js';
import { smallPosition, webPosition } from './positions.js';
import { checkSteps, faultOf } from './step-checker.js';

const stepsOn = (rows, mines, rest) =>
  finish(teach({ board: rows.split(' '), mines, near: 0, ...rest }));

/** Wins on hints alone, checking every step. Gives the arguments that were used. */
function playOnHints(options, withFlags) {
  const game = new Minesweeper({ ...options, start: 'no-guess' });
  const { grid } = game;
  const [known, shown, used] = [new Map(), new Set(), new Set()];
  let near = (options.game * 37) % grid.squares;
  game.play('reveal', near);
  while (game.status === 'playing') {
    const { board, mines } = game.state;
    const { steps } = finish(advise({ board, mines, near, shown }));
    checkSteps(steps, board, mines, known);
    for (const { kind, squares, argument } of steps) {
      used.add(argument);
      for (near of squares) {
        if (kind === 'safe') game.play('reveal', near);
        else if (withFlags && !shown.has(near)) game.play('flag', near);
        if (kind === 'mine') shown.add(near);
      }
    }
  }
  expect(game.status).to.equal('won');
  return used;
}

describe('hints that teach', () => {
  const SERIES = [
    ['beginner', 700],
    ['intermediate', 250],
    ['expert', 50],
  ];
  for (const [level, games] of SERIES) {
    it(`win ${games} no-guess ${level} games, in steps that a checker accepts`, () => {
      const used = new Set();
      for (let game = 1; game <= games; game++) {
        for (const argument of playOnHints({ level, game }, game % 2)) used.add(argument);
      }
      expect([...used]).to.include.members(['full', 'short', 'shared', 'surplus']);
    });
  }

  it('find a safe square in 3000 small positions just when there is one, trusting no wrong flag', () => {
    const used = new Set();
    for (let seed = 0; seed < 3000; seed++) {
      const { board, mines } = smallPosition(seed);
      const [symbols, chances] = [board.join(''), bruteForce(board, mines)];
      const squares = [...chances.keys()];
      const steps = finish(teach({ board, mines, near: 0 }));
      const hasSafe = squares.some((at) => '.F'.includes(symbols[at]) && !chances[at]);
      expect(steps?.at(-1).kind, `${board}`).to.equal(hasSafe ? 'safe' : undefined);
      const sureFlags = squares.filter((at) => symbols[at] === 'F' && chances[at] === 1);
      checkSteps(steps ?? [], board, mines, new Map(sureFlags.map((at) => [at, 1])));
      steps?.forEach(({ argument }) => used.add(argument));
    }
    expect([...used]).to.have.members(['full', 'short', 'shared', 'surplus', 'suppose', 'total']);
  });

  it('name the numbers where no chain of eight links leads to a clash', () => {
    const board = [
      '.........',
      '...211...',
      '...201...',
      '...201...',
      '...222...',
      '..1......',
      '.........',
    ];
    const steps = stepsOn(board.join(' '), 10);
    checkSteps(steps, board, 10);
    expect(steps.at(-1).argument).to.equal('group');
  });

  it('are checked by a checker that can fail', () => {
    const board = ['1...', '111.', '001.'];
    const [mine, safe] = stepsOn(board.join(' '), 2);
    expect(faultOf(safe, board, 2, new Map())).to.contain('never shown');
    expect(faultOf({ ...mine, numbers: [10] }, board, 2, new Map())).to.contain('does not hold');
  });

  it('show the mine first, then the safe square: Intermediate 4870', () => {
    const game = new Minesweeper({ level: 'intermediate', start: 'no-guess', game: 4870 });
    game.reveal(7, 7);
    const steps = finish(teach({ board: game.state.board, mines: 40, near: 7 * 16 + 7 }));
    expect(steps.map(({ kind }) => kind)).to.deep.equal(['mine', 'safe']);
    expect(steps[1].knownMines).to.deep.equal(steps[0].squares);
  });

  it('do not prove again a mine that was shown or rightly flagged', () => {
    expect(stepsOn('1... 111. 001.', 2)).to.have.length(2);
    expect(stepsOn('1... 111. 001.', 2, { shown: new Set([1]) })).to.have.length(1);
    expect(stepsOn('1F.. 111. 001.', 2)).to.have.length(1);
  });

  const PATTERNS = [
    ['1-1', '...... 112211', 2],
    ['1-2', '..... !!21! !!!!!', 2],
    ['1-2-1', '..... !121!', 2],
    ['1-2-2-1', '...... !1221!', 2],
    ['1-2-1', '.! .1 .2 .1 .!', 2],
  ];
  for (const [name, rows, mines] of PATTERNS) {
    it(`name the ${name} pattern in ${rows}`, () => {
      expect(stepsOn(rows, mines)[0].pattern).to.include({ name, isReduced: false });
    });
  }

  it('say when a pattern shows only after known mines are taken off', () => {
    const [{ pattern }] = stepsOn('..... !232! !!*!!', 3);
    expect(pattern).to.include({ name: '1-2-1', isReduced: true });
  });

  it('know that the marked start is safe: the daily Classic of 2026-12-25', () => {
    const game = new Minesweeper({ date: '2026-12-25' });
    game.reveal(1, 2);
    const { steps } = finish(advise({ board: game.seen, mines: 13, near: 0 }, game.setup.first));
    expect(steps).to.have.length(1);
    expect(steps[0]).to.deep.include({ argument: 'start', kind: 'safe', squares: [55] });
  });

  it('give no chance of a win while a life is spare, as that is reckoned for one', () => {
    const winChance = (lives) =>
      finish(advise({ board: ['.1', '.1'], mines: 1, near: 0 }, undefined, lives)).guess.winChance;
    expect([0, 1].map(winChance)).to.deep.equal([0.5, null]);
  });

  it('give a simple step on a board that is past counting, flags and all', () => {
    const { board, mines } = webPosition(41);
    const opened = board.with(0, `0${board[0].slice(1, -1)}F`);
    expect(finish(teach({ board: opened, mines, near: 0 }))[0].argument).to.equal('full');
  });
});
