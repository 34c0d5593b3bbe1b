import { Session, type World } from '../play/session.js';
import { dealAttributes } from './configuration.js';
import { DealChoice } from './deal-choice.js';
import { Mahjongg } from './mahjongg.js';
import type { MahjonggMove } from './snapshot.js';

export type MahjonggSession = Session<Mahjongg, string, MahjonggMove>;

export function mahjonggSession(world: World): MahjonggSession {
  return new Session<Mahjongg, string, MahjonggMove>(
    {
      choice: new DealChoice(),
      attributes: dealAttributes(),
      create: (setup, now) => new Mahjongg({ now }, setup),
      restore: (data, now) => Mahjongg.restore(data, now),
    },
    world,
  );
}

/** The game's last pair or shuffle, which was made on the tiles `before`. */
export function lastMoveOf(game: Mahjongg, before: Mahjongg['tiles']): MahjonggMove {
  const move = game.lastMove!;
  if (typeof move === 'string') return { action: 'shuffle' };
  return { action: 'pair', tiles: move.map((place) => before.get(place)!) };
}

export function undoMove(game: Mahjongg): MahjonggMove | undefined {
  if (!game.canUndo) return undefined;
  game.undo();
  return { action: 'undo' };
}

export function redoMove(game: Mahjongg): MahjonggMove | undefined {
  const { tiles, canRedo } = game;
  game.redo();
  return canRedo ? lastMoveOf(game, tiles) : undefined;
}
