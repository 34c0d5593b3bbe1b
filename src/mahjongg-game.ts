// The bundle keeps this order, in which it gzips best.
import { MahjonggBoard } from './components/mahjongg/mahjongg-board.js';
import { MahjonggGame } from './components/mahjongg/mahjongg-game.js';
import { sharedElements } from './components/shell/shared-elements.js';
import { define } from './components/dom/define.js';
import { isBrowserFit, TooOld } from './components/frame/too-old.js';
import { LayoutDialog } from './components/mahjongg/layout-dialog.js';
import { MahjonggTile } from './components/mahjongg/mahjongg-tile.js';
import { MahjonggScores } from './components/mahjongg/scores-dialog.js';
import { MahjonggSettings } from './components/mahjongg/settings-dialog.js';

export type { MahjonggGame } from './components/mahjongg/mahjongg-game.js';
export type { MahjonggMove } from './model/mahjongg/snapshot.js';
export type { MahjonggState } from './model/mahjongg/mahjongg.js';

define({
  ...sharedElements('mahjongg'),
  'mahjongg-tile': MahjonggTile,
  'mahjongg-board': MahjonggBoard,
  'mahjongg-layout-dialog': LayoutDialog,
  'mahjongg-scores-dialog': MahjonggScores,
  'mahjongg-settings-dialog': MahjonggSettings,
  'mahjongg-game': isBrowserFit() ? MahjonggGame : TooOld,
});
