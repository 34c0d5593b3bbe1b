import { AboutDialog } from './about-dialog.js';
import { CopyDialog } from './copy-dialog.js';
import { DailyDialog } from './daily-dialog.js';
import { HelpDialog } from './help-dialog.js';
import { RestartDialog } from './restart-dialog.js';
import { ScoresDialog } from './scores-dialog.js';
import { SelectDialog } from './select-dialog.js';
import { UnfinishedDialog } from './unfinished-dialog.js';

/** The modal dialogs that every game uses, by tag. A game can be played without them. */
export function sharedDialogs(prefix: string): Record<string, CustomElementConstructor> {
  return {
    [`${prefix}-select-dialog`]: SelectDialog,
    [`${prefix}-scores-dialog`]: ScoresDialog,
    [`${prefix}-daily-dialog`]: DailyDialog,
    [`${prefix}-help-dialog`]: HelpDialog,
    [`${prefix}-about-dialog`]: AboutDialog,
    [`${prefix}-copy-dialog`]: CopyDialog,
    [`${prefix}-restart-dialog`]: RestartDialog,
    [`${prefix}-unfinished-dialog`]: UnfinishedDialog,
  };
}
