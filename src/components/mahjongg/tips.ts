import type { Mahjongg } from '../../model/mahjongg/mahjongg.js';
import type { MahjonggSession } from '../../model/mahjongg/session.js';
import type { Look } from '../shell/look.js';
import type { Screen } from '../shell/screen.js';
import { Geometry } from './geometry.js';
import { rulesOf } from './help.js';
import type { MahjonggKey } from './types.js';

/** What to do at a dead end, of the things that the host shows and that can work. */
export function wayOut(
  look: Look<MahjonggKey>,
  game: Mahjongg,
): 'wayOut' | 'noShuffle' | undefined {
  if (!look.shows('undo') || !look.shows('shuffle')) return undefined;
  return game.shuffleCanWin ? 'wayOut' : 'noShuffle';
}

export function deadEndText(look: Look<MahjonggKey>, game: Mahjongg): string {
  const way = wayOut(look, game);
  return look.t(way === 'noShuffle' ? 'deadEndUndo' : way ? 'deadEnd' : 'noMoves');
}

/** What stands under the board while there is no news. */
export function tipFor(
  look: Look<MahjonggKey>,
  { game, isSecondTry, isKnownBoard }: MahjonggSession,
  { undoText, hasEndDialog }: Pick<Screen, 'undoText' | 'hasEndDialog'>,
): string {
  const warning = isSecondTry ? 'tipTried' : 'tipKnown';
  if (isKnownBoard) return `${look.t(warning)} ${undoText ?? ''}`.trim();
  if (undoText) return undoText;
  if (game.status === 'lost' && !hasEndDialog) return deadEndText(look, game);
  if (game.status !== 'ready') return '';
  // A second line would cover the first row of tiles.
  if (look.fit.turned && look.fit.arrangement === 'tight') return look.t('tipTurned');
  return look.t(rulesOf(new Geometry(game.pile, look.fit.turned)).free);
}
