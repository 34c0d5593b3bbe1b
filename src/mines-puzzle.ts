import { define } from './components/dom/define.js';
import { isBrowserFit, TooOld } from './components/frame/too-old.js';
import { ToolRow } from './components/frame/tool-row.js';
import { MinesBoard } from './components/mines/board/mines-board.js';
import { MinesCell } from './components/mines/board/mines-cell.js';
import { MinesPuzzle } from './components/puzzle/mines-puzzle.js';
import { Panel } from './components/puzzle/panel.js';

export type { MinesPuzzle } from './components/puzzle/mines-puzzle.js';
export type { PuzzleState } from './model/puzzle/puzzle.js';

define({
  'mines-cell': MinesCell,
  'mines-board': MinesBoard,
  'mines-tool-row': ToolRow,
  'mines-panel': Panel,
  'mines-puzzle': isBrowserFit() ? MinesPuzzle : TooOld,
});
