import { Confetti } from './confetti.js';
import { EndDialog } from './end-dialog.js';
import { Frame } from './frame.js';
import { HiddenButtons } from './hidden-buttons.js';
import { Notice } from './notice.js';
import { PauseCover } from './pause-cover.js';
import { StatusLine } from './status-line.js';
import { ToolRow } from './tool-row.js';
import { Toolbar } from './toolbar.js';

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
