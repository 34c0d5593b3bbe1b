import {
  named,
  sharedControls,
  sharedTools,
  type Controls,
  type SharedCommand,
  type SharedControlState,
} from '../elements/controls.js';
import { SHUFFLE_ICON, UNDO_ICON } from '../elements/icons.js';
import type { MahjonggTranslator } from './types.js';

type OwnCommand = 'undo' | 'shuffle';
export type Command = SharedCommand | OwnCommand;

/** The first four stay in sight where there is room. `hasOthers`: other games are under way. */
export const toolbarOf = (hasOthers: boolean): Command[] => [
  'new',
  'restart',
  'select',
  'scores',
  'pause',
  ...(hasOthers ? (['unfinished'] as const) : []),
  'settings',
  'help',
];
/** After an ending, the result takes the place of Hint. */
export const toolsOf = (hasEnded: boolean): Command[] => [
  hasEnded ? 'result' : 'hint',
  'undo',
  'shuffle',
  ...sharedTools(),
];
export const AFTER_A_WIN: Command[] = ['new', 'restart', 'scores'];
export const AT_A_DEAD_END: Command[] = ['undo', 'shuffle', 'restart', 'new'];
export const HIDDEN: Command[] = ['about'];

interface ControlState extends SharedControlState {
  canUndo: boolean;
  canShuffle: boolean;
}

/** Every control of Mahjongg, as it looks now. The lists above say where each one stands. */
export function mahjonggControls(t: MahjonggTranslator, state: ControlState): Controls<Command> {
  const own = named<OwnCommand>({
    undo: {
      label: t('undo'),
      icon: UNDO_ICON,
      sign: '<-',
      word: 'undo',
      keys: ['u'],
      idle: !state.canUndo,
    },
    shuffle: {
      label: t('shuffle'),
      icon: SHUFFLE_ICON,
      sign: '><',
      word: 'shuffle',
      idle: !state.canShuffle,
    },
  });
  return { ...sharedControls(t, state), ...own };
}
