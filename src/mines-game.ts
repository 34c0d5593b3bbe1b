import { define } from './components/dom/define.js';
import { isBrowserFit, TooOld } from './components/frame/too-old.js';
import { MinesBoard } from './components/mines/board/mines-board.js';
import { MinesCell } from './components/mines/board/mines-cell.js';
import { Bubble } from './components/mines/coach/bubble.js';
import { PickerDialog } from './components/mines/dialogs/picker-dialog.js';
import { RulePictures } from './components/mines/dialogs/rule-pictures.js';
import { SettingsDialog } from './components/mines/dialogs/settings-dialog.js';
import { FiguresDialog } from './components/mines/figures/figures-dialog.js';
import { FiguresTable } from './components/mines/figures/figures-table.js';
import { MinesGame } from './components/mines/mines-game.js';
import { Face } from './components/mines/play/face.js';
import { ResultLine } from './components/mines/quick-play/result-line.js';
import { VisitList } from './components/mines/quick-play/visit-list.js';
import { PointerTrail } from './components/mines/replay/pointer-trail.js';
import { ReplayBar } from './components/mines/replay/replay-bar.js';
import { Timeline } from './components/mines/replay/timeline.js';
import { ProgressView } from './components/mines/scores/progress-view.js';
import { RecentGames } from './components/mines/scores/recent-games.js';
import { sharedElements } from './components/shell/shared-elements.js';

export type { MinesGame, MinesMove } from './components/mines/mines-game.js';
export type { MinesState } from './model/mines/round.js';

define({
  ...sharedElements('mines'),
  'mines-cell': MinesCell,
  'mines-board': MinesBoard,
  'mines-face': Face,
  'mines-result-line': ResultLine,
  'mines-visit': VisitList,
  'mines-bubble': Bubble,
  'mines-figures': FiguresTable,
  'mines-figures-dialog': FiguresDialog,
  'mines-pointer-trail': PointerTrail,
  'mines-progress': ProgressView,
  'mines-recent-games': RecentGames,
  'mines-timeline': Timeline,
  'mines-replay-bar': ReplayBar,
  'mines-rule-pictures': RulePictures,
  'mines-settings-dialog': SettingsDialog,
  'mines-picker-dialog': PickerDialog,
  'mines-game': isBrowserFit() ? MinesGame : TooOld,
});
