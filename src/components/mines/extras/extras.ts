// All that the first move does not need. The split build fetches this file with its one import().
import { define } from '../../dom/define.js';
import { sharedDialogs } from '../../dialogs/shared-dialogs.js';
import { Bubble } from '../coach/bubble.js';
// With this the split build has its core in one chunk, which gzips smaller than two.
import '../core.js';
import { FiguresDialog } from '../figures/figures-dialog.js';
import { FiguresTable } from '../figures/figures-table.js';
import { PickerDialog } from '../dialogs/picker-dialog.js';
import { PointerTrail } from '../replay/pointer-trail.js';
import { ProgressView } from '../scores/progress-view.js';
import { RecentGames } from '../scores/recent-games.js';
import { ReplayBar } from '../replay/replay-bar.js';
import { RulePictures } from '../dialogs/rule-pictures.js';
import { SettingsDialog } from '../dialogs/settings-dialog.js';
import { Timeline } from '../replay/timeline.js';

export { Extras } from './game-extras.js';

define({
  ...sharedDialogs('mines'),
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
});
