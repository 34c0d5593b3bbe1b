import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Minesweeper } from '../../../src/model/index.js';
import { anyActions, anyOptions, perform } from './play.js';

/** The rules as they are written, with no care for speed. */
function naiveGame(layout, extraLives) {
  const squares = layout.flatMap((text, row) =>
    [...text].map((symbol, column) => ({ row, column, mine: symbol === 'X' })),
  );
  const at = (row, column) => squares[row * layout[0].length + column];
  const around = (a) =>
    squares.filter((b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1);
  const number = (square) => around(square).filter(({ mine }) => mine).length;
  const count = (test) => squares.filter(test).length;
  const hits = () => count(({ mine, open }) => mine && open);
  const lost = () => hits() > extraLives;
  const over = () => lost() || squares.every(({ mine, open }) => mine || open);
  let moves = 0;

  function open(square) {
    if (square.open || square.flag) return;
    square.open = true;
    if (!square.mine && !number(square)) around(square).forEach(open);
  }
  function move(targets) {
    if (over() || targets.every(({ open, flag }) => open || flag)) return;
    moves++;
    targets.forEach(open);
  }
  function symbol(square) {
    if (square.flag) return lost() && !square.mine ? '!' : 'F';
    if (square.open) return square.mine ? '*' : number(square);
    if (!lost()) return '.';
    return square.mine ? 'X' : number(square);
  }
  return {
    reveal: (row, column) => move([at(row, column)]),
    toggleFlag(row, column) {
      if (!over() && !at(row, column).open) at(row, column).flag = !at(row, column).flag;
    },
    chord(row, column) {
      const square = at(row, column);
      const marked = around(square).filter(({ flag, mine, open }) => flag || (mine && open));
      if (square.open && !square.mine && marked.length === number(square)) move(around(square));
    },
    get state() {
      return {
        rows: layout.length,
        columns: layout[0].length,
        status: lost() ? 'lost' : over() ? 'won' : moves ? 'playing' : 'ready',
        moves,
        lives: Math.max(0, extraLives - hits()),
        minesLeft: count(({ mine }) => mine) - count(({ flag }) => flag),
        board: layout.map((text, row) => [...text].map((_, c) => symbol(at(row, c))).join('')),
      };
    },
  };
}

it('plays as a naive reading of the rules does', () => {
  const agrees = (options, actions) => {
    const game = new Minesweeper({ ...options, start: 'fixed' });
    const naive = naiveGame(game.layout, options.lives);
    for (const action of actions) {
      perform(game, action);
      perform(naive, action);
      expect(game.state).to.deep.include(naive.state);
    }
  };
  fc.assert(fc.property(anyOptions, anyActions, agrees), { seed: 2, numRuns: 400 });
});
