import { Field } from '../board/field.js';
import { gridOf, minesOf } from '../board/layout.js';
import type { Recording } from './recording.js';

/** The board after the first `count` actions of a game. */
export function fieldAfter({ layout, position, lives, actions }: Recording, count: number): Field {
  const field = new Field(gridOf(layout), lives).lay(minesOf(layout)).arrange(position);
  for (const { kind, square } of actions.slice(0, count)) field.play(kind, square);
  return field;
}
