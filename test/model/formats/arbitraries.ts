import fc from 'fast-check';
import { readGameFile } from '../../../src/model/formats/read-board.js';
import { finish } from '../../../src/model/work.js';
import { Field } from '../../../src/model/board/field.js';
import { Grid } from '../../../src/model/board/grid.js';
import { gridOf, layoutOf, minesOf } from '../../../src/model/board/layout.js';
import { scatter } from '../../../src/model/board/scatter.js';
import { recordedGame } from '../../../src/model/mines/verify.js';
import { seededRandom } from '../../../src/model/random.js';
import { Refusal } from '../../../src/model/refusal.js';

export const SEEDED = { seed: 20, numRuns: 300 };

export function randomLayout(rows, columns, mines, seed = 1) {
  const grid = new Grid(rows, columns);
  return layoutOf(grid, scatter(grid, mines, seededRandom(seed)));
}

/** Layouts of any density, up to `longestSide` squares a side. */
export function layouts(longestSide = 12) {
  const side = fc.integer({ min: 2, max: longestSide });
  return fc
    .tuple(side, side, fc.nat(), fc.nat())
    .map(([rows, columns, mines, seed]) =>
      randomLayout(rows, columns, 1 + (mines % (rows * columns - 1)), seed),
    );
}

/** Games of random play, with at least one action. */
export function recordings() {
  return fc.tuple(layouts(6), fc.nat(3), fc.nat()).map(([layout, lives, seed]) => {
    const random = seededRandom(seed);
    const field = new Field(gridOf(layout), lives).lay(minesOf(layout));
    const actions = [];
    for (let tries = 0, at = 0; tries < 60; tries++) {
      const kind = ['reveal', 'chord', 'flag'][random(3)];
      const square = random(field.grid.squares);
      if (field.play(kind, square).length) actions.push({ kind, square, at });
      if (field.moves) at += random(5000);
    }
    return { layout, lives, actions };
  });
}

/** The board in a file, and the game that the recording of its replay holds. */
export function gameIn(data, longestSide) {
  const { layout, replay } = finish(readGameFile(data, longestSide));
  const { lives, actions } = replay ? recordedGame(replay.recording).recording : {};
  return { layout, recording: replay && { layout, lives, actions } };
}

/** Functions that cut, replace or insert up to four runs of a list. */
export function manglings(items) {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.array(items, { maxLength: 3 }));
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) => (whole) => {
    const list = [...whole];
    for (const [at, cut, put] of edits) list.splice(at % (list.length + 1), cut, ...put);
    return list;
  });
}

/** What `read` returns, or null if it refuses. Any other error, or an unfilled message, throws. */
export function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal && !/undefined|NaN/.test(error.message)) return null;
    throw error;
  }
}
