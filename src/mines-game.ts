import { define } from './components/dom/define.js';
import { sharedElements } from './components/elements/shared-elements.js';
import { isBrowserFit, TooOld } from './components/elements/too-old.js';
import { Bubble } from './components/mines/bubble.js';
import { CopyDialog } from './components/mines/extras/copy-dialog.js';
import { Face } from './components/mines/face.js';
import { PointerTrail } from './components/mines/extras/pointer-trail.js';
import { LevelDialog } from './components/mines/extras/level-dialog.js';
import { MinesBoard } from './components/mines/mines-board.js';
import { MinesCell } from './components/mines/mines-cell.js';
import { MinesGame } from './components/mines/mines-game.js';
import { ProgressView } from './components/mines/extras/progress-view.js';
import { ReplayBar } from './components/mines/extras/replay-bar.js';
import { RulePictures } from './components/mines/extras/rule-pictures.js';
import { SettingsDialog } from './components/mines/extras/settings-dialog.js';
import { Timeline } from './components/mines/extras/timeline.js';

export type { MinesGame, MinesMove } from './components/mines/mines-game.js';
export type { MinesState } from './model/mines/minesweeper.js';

define({
  ...sharedElements('mines'),
  'mines-cell': MinesCell,
  'mines-board': MinesBoard,
  'mines-bubble': Bubble,
  'mines-pointer-trail': PointerTrail,
  'mines-progress': ProgressView,
  'mines-timeline': Timeline,
  'mines-replay-bar': ReplayBar,
  'mines-rule-pictures': RulePictures,
  'mines-settings-dialog': SettingsDialog,
  'mines-copy-dialog': CopyDialog,
  'mines-face': Face,
  'mines-level-dialog': LevelDialog,
  'mines-game': isBrowserFit() ? MinesGame : TooOld,
});
