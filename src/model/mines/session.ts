import { Session, type World } from '../play/session.js';
import type { BoardChoice } from './board-choice.js';
import { boardAttributes } from './configuration.js';
import type { Change } from '../board/field.js';
import type { Square } from '../board/grid.js';
import { Round } from './round.js';
import type { ActionKind } from '../board/action.js';
import type { BoardOptions } from './setup.js';

/** An action that changed the board. */
export interface SquareMove {
  kind: ActionKind;
  square: Square;
  change: Change;
  isHit: boolean;
}

export type MinesSession = Session<Round, BoardOptions, SquareMove>;

export function minesSession(choice: BoardChoice, world: World): MinesSession {
  return new Session<Round, BoardOptions, SquareMove>(
    {
      choice,
      attributes: boardAttributes(),
      create: (setup, now) => new Round(setup, undefined, now),
      restore: (data, now) => Round.restore(data, now),
    },
    world,
  );
}

/** With `cycles`, a flag turns into a question mark before it goes. That mark is only a note. */
export function actOn(
  game: Round,
  kind: ActionKind,
  square: Square,
  cycles = false,
): SquareMove | 'note' | undefined {
  const hitsBefore = game.hits.length;
  const { notes } = game;
  const change = cycles ? game.cycleMark(square) : game.play(kind, square);
  if (change.length) return { kind, square, change, isHit: game.hits.length > hitsBefore };
  return notes === game.notes ? undefined : 'note';
}
