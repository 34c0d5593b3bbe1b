import { Field } from '../../../src/model/mines/field.js';
import { numberedMines } from '../../../src/model/mines/scatter.js';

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
