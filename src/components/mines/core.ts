import { define } from '../dom/define.js';
import { sharedElements } from '../shell/shared-elements.js';
import { isBrowserFit, TooOld } from '../frame/too-old.js';
import type { Extras } from './extras/game-extras.js';
import { Face } from './play/face.js';
import { MinesBoard } from './board/mines-board.js';
import { MinesCell } from './board/mines-cell.js';
import { MinesGame } from './mines-game.js';
import { ResultLine } from './quick-play/result-line.js';

/** Defines `<mines-game>` and all that its first move needs. The entry point says where the rest is. */
export function defineCore(fetchExtras: () => Promise<{ Extras: typeof Extras }>): void {
  MinesGame.fetchExtras = fetchExtras;
  define({
    ...sharedElements('mines'),
    'mines-cell': MinesCell,
    'mines-board': MinesBoard,
    'mines-face': Face,
    'mines-result-line': ResultLine,
    'mines-game': isBrowserFit() ? MinesGame : TooOld,
  });
}
