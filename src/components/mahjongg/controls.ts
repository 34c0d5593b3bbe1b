import {
  named,
  sharedControls,
  sharedToolbar,
  sharedTools,
  type Controls,
  type SharedCommand,
  type SharedControlState,
} from '../controls/controls.js';
import { REDO_ICON, SHUFFLE_ICON, UNDO_ICON } from '../controls/icons.js';
import type { MahjonggTranslator } from './types.js';

type OwnCommand = 'undo' | 'redo' | 'shuffle' | 'layout' | 'nextLayout' | 'closeHint';
export type Command = SharedCommand | OwnCommand;

export const toolbarOf = (hasOthers: boolean): Command[] =>
  sharedToolbar<Command>(hasOthers, ['share']);
/** After an ending, the result takes the place of Hint. */
export const toolsOf = (hasEnded: boolean, wantsZoom?: boolean): Command[] => [
  'undo',
  'redo',
  'shuffle',
  hasEnded ? 'result' : 'hint',
  ...(wantsZoom ? (['zoomOut', 'zoomIn'] as const) : []),
  ...sharedTools(),
];
export const AFTER_A_WIN: Command[] = ['new', 'share', 'restart', 'scores'];
export const atADeadEnd = (canShuffle: boolean): Command[] => [
  'undo',
  ...(canShuffle ? (['shuffle'] as const) : []),
  'restart',
  'new',
];
export const HIDDEN: Command[] = ['about'];

interface ControlState extends SharedControlState {
  canUndo: boolean;
  canRedo: boolean;
  canShuffle: boolean;
  canShare: boolean;
}

/** Every control of Mahjongg, as it looks now. The lists above say where each one stands. */
export function mahjonggControls(t: MahjonggTranslator, state: ControlState): Controls<Command> {
  const own = named<OwnCommand>({
    undo: {
      label: t('undo'),
      icon: UNDO_ICON,
      sign: '<-',
      hideKey: 'undo',
      keys: ['u'],
      disabled: !state.canUndo,
    },
    redo: {
      label: t('redo'),
      icon: REDO_ICON,
      sign: '->',
      hideKey: 'undo',
      keys: ['r'],
      disabled: !state.canRedo,
    },
    layout: { label: t('pickLayout'), hideKey: 'settings' },
    nextLayout: { label: t('nextLayout'), hideKey: 'settings' },
    closeHint: { label: t('keyCloseHint'), keys: ['escape'] },
    shuffle: {
      label: t('shuffle'),
      icon: SHUFFLE_ICON,
      sign: '><',
      disabled: !state.canShuffle,
    },
  });
  const shared = sharedControls(t, state);
  return { ...shared, ...own, share: { ...shared.share, disabled: !state.canShare } };
}
