import { define } from './components/common/define.js';
import { ScoresDialog } from './components/common/scores-dialog.js';
import { StatusLine } from './components/common/status-line.js';
import { MahjonggBoard } from './components/mahjongg/mahjongg-board.js';
import { MahjonggGame } from './components/mahjongg/mahjongg-game.js';
import { MahjonggTile } from './components/mahjongg/mahjongg-tile.js';

export type { MahjonggGame, MahjonggMove } from './components/mahjongg/mahjongg-game.js';
export type { MahjonggState } from './model/mahjongg/mahjongg.js';

define({
  'mahjongg-tile': MahjonggTile,
  'mahjongg-board': MahjonggBoard,
  'mahjongg-status': StatusLine,
  'mahjongg-scores-dialog': ScoresDialog,
  'mahjongg-game': MahjonggGame,
});
