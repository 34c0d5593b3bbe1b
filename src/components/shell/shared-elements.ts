import { DailyDialog } from '../dialogs/daily-dialog.js';
import { EndDialog } from '../dialogs/end-dialog.js';
import { PlainDialog } from '../dialogs/plain-dialog.js';
import { ScoresDialog } from '../dialogs/scores-dialog.js';
import { SelectDialog } from '../dialogs/select-dialog.js';
import { Frame } from '../frame/frame.js';
import { HiddenButtons } from '../frame/hidden-buttons.js';
import { Notice } from '../frame/notice.js';
import { PauseCover } from '../frame/pause-cover.js';
import { RaceView } from '../frame/race-view.js';
import { StatusLine } from '../frame/status-line.js';
import { ToolRow } from '../frame/tool-row.js';
import { Toolbar } from '../frame/toolbar.js';

/** The elements that every game uses, by tag. A game defines only tags with its own prefix. */
export function sharedElements(prefix: string): Record<string, CustomElementConstructor> {
  return {
    [`${prefix}-frame`]: Frame,
    [`${prefix}-toolbar`]: Toolbar,
    [`${prefix}-status`]: StatusLine,
    [`${prefix}-pause-cover`]: PauseCover,
    [`${prefix}-race`]: RaceView,
    [`${prefix}-notice`]: Notice,
    [`${prefix}-tool-row`]: ToolRow,
    [`${prefix}-hidden-buttons`]: HiddenButtons,
    [`${prefix}-end-dialog`]: EndDialog,
    [`${prefix}-select-dialog`]: SelectDialog,
    [`${prefix}-scores-dialog`]: ScoresDialog,
    [`${prefix}-daily-dialog`]: DailyDialog,
    [`${prefix}-plain-dialog`]: PlainDialog,
  };
}
