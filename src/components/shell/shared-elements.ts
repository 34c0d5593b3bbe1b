import { Confetti } from '../frame/confetti.js';
import { EndDialog } from '../dialogs/end-dialog.js';
import { Frame } from '../frame/frame.js';
import { HiddenButtons } from '../frame/hidden-buttons.js';
import { Notice } from '../frame/notice.js';
import { PauseCover } from '../frame/pause-cover.js';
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
    [`${prefix}-notice`]: Notice,
    [`${prefix}-tool-row`]: ToolRow,
    [`${prefix}-hidden-buttons`]: HiddenButtons,
    [`${prefix}-confetti`]: Confetti,
    [`${prefix}-end-dialog`]: EndDialog,
  };
}
