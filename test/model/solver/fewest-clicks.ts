// An exhaustive search that shares no idea with `efficientPlay`: it tries every click, in every order.
import { Field } from '../../../src/model/board/field.js';
import { gridOf, minesOf } from '../../../src/model/board/layout.js';

/** For at most 30 squares. A state has a bit for each square: open if it is safe, else flagged. */
export function fewestClicks(layout) {
  const [grid, mines] = [gridOf(layout), minesOf(layout)];
  const squares = [...mines.keys()];
  const bitsOf = (list) => list.reduce((bits, square) => bits | (1 << square), 0);
  const plain = squares.map((square) =>
    bitsOf(mines[square] ? [square] : new Field(grid).lay(mines).play('reveal', square)),
  );
  const chords = squares.map((square) => ({
    needs: bitsOf([square, ...grid.neighbours(square).filter((near) => mines[near])]),
    opens: grid
      .neighbours(square)
      .reduce((bits, near) => bits | (mines[near] ? 0 : plain[near]), 0),
  }));
  const won = bitsOf(squares.filter((square) => !mines[square]));
  const seen = new Set([0]);
  for (let clicks = 0, states = [0]; ; clicks++) {
    if (states.some((state) => (state & won) === won)) return clicks;
    const next = [];
    const reach = (state) => seen.has(state) || (seen.add(state), next.push(state));
    for (const state of states) {
      for (const square of squares) {
        const { needs, opens } = chords[square];
        reach(state | plain[square]);
        if (!mines[square] && (state & needs) === needs) reach(state | opens);
      }
    }
    states = next;
  }
}
