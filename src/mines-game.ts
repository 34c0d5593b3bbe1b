import { define } from './components/common/define.js';
import { ScoresDialog } from './components/common/scores-dialog.js';
import { StatusLine } from './components/common/status-line.js';
import { MinesBoard } from './components/mines/mines-board.js';
import { MinesCell } from './components/mines/mines-cell.js';
import { MinesGame } from './components/mines/mines-game.js';

export type { MinesGame, MinesMove } from './components/mines/mines-game.js';
export type { MinesState } from './model/mines/minesweeper.js';

define({
  'mines-cell': MinesCell,
  'mines-board': MinesBoard,
  'mines-status': StatusLine,
  'mines-scores-dialog': ScoresDialog,
  'mines-game': MinesGame,
});
