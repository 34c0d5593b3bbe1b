import { Field } from '../../../src/model/board/field.js';
import { numberedMines } from '../../../src/model/board/scatter.js';
import { OPEN, SAFE } from '../../../src/model/solver/knowledge.js';
import { seenOn } from '../../../src/model/solver/sources.js';
import { finish } from '../../../src/model/work.js';

/** A numbered game with a safe start, after its first click. */
export function begin(grid, mineCount, game, first) {
  const field = new Field(grid).lay(numberedMines(grid, mineCount, game, first));
  field.play('reveal', first);
  return field;
}

/** Does as a hint says. Throws if that changes nothing, or if a square called safe is a mine. */
export function follow(field, { row, column, kind }) {
  const square = field.grid.square({ row, column });
  const flagged = field.symbol(square) === 'F';
  if (field.isOpen(square) || (flagged && kind === 'mine')) throw new Error('An idle hint.');
  if (flagged || kind === 'mine') field.play('flag', square);
  if (kind !== 'mine') field.play('reveal', square);
  if (field.hits.includes(square) && kind === 'safe') throw new Error('A mine was called safe.');
}

/**
 * Follows `advise(board, mines)` to the end. Safe squares may be opened in any order without
 * changing the next guess, so those that the cheap rules find are opened together, unadvised.
 */
export function playOut(field, mines, advise) {
  const knowledge = finish(seenOn(field.board(), mines));
  const { known } = knowledge;
  while (!field.won && !field.lost) {
    for (let square = 0; square < known.length; square++) {
      if (known[square] === OPEN || !field.isOpen(square)) continue;
      knowledge.raise(square, Number(field.symbol(square)));
      knowledge.settle(square, OPEN);
    }
    finish(knowledge.deduce(SAFE));
    const { moves } = field;
    for (let square = 0; square < known.length; square++) {
      if (!known[square] || !field.isCovered(square)) continue;
      const kind = known[square] === SAFE ? 'safe' : 'mine';
      follow(field, { ...field.grid.position(square), kind });
    }
    if (field.moves === moves) follow(field, advise(field.board(), mines));
  }
  return field;
}

/** A best move in the form of a hint. */
export const asHint = (move) => ({ ...move, kind: move.chance ? 'guess' : 'safe' });
