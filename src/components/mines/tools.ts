import { named, type Controls } from '../controls/controls.js';
import { DIG_ICON, ERASER_ICON, FLAG_ICON, PENCIL_ICON } from '../controls/icons.js';
import type { BoardTranslator } from './types.js';

/** What a press on a covered square does. */
export type Tool = 'dig' | 'flag' | 'note';
export type ToolCommand = Tool | 'clearNotes';

export function toolControls(
  t: BoardTranslator,
  tool: Tool,
  hasNotes: boolean,
): Controls<ToolCommand> {
  return named<ToolCommand>({
    dig: { label: t('dig'), icon: DIG_ICON, pressed: tool === 'dig' },
    flag: { label: t('flag'), icon: FLAG_ICON, pressed: tool === 'flag' },
    note: { label: t('note'), icon: PENCIL_ICON, pressed: tool === 'note' },
    clearNotes: {
      label: t('clearNotes'),
      icon: ERASER_ICON,
      sign: '//',
      keys: ['c'],
      disabled: !hasNotes,
    },
  });
}
