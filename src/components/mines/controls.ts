import { isOver } from '../../model/status.js';
import {
  named,
  sharedControls,
  sharedToolbar,
  sharedTools,
  type Controls,
  type SharedCommand,
  type SharedControlState,
} from '../controls/controls.js';
import * as icons from '../controls/icons.js';
import { toolControls, type Tool, type ToolCommand } from './tools.js';
import type { MinesTranslator } from './types.js';

type OwnCommand =
  | 'chances'
  | 'level'
  | 'face'
  | 'playSafe'
  | 'replay'
  | 'cheat'
  | 'easy'
  | 'showMe'
  | 'useSafe'
  | 'nextStep'
  | 'why'
  | 'dismiss'
  | 'closeReplay'
  | 'rematch'
  | 'asPuzzle'
  | 'figures'
  | 'watchBest'
  | 'retry';
export type Command = SharedCommand | ToolCommand | OwnCommand;
export type Commands = Partial<Record<Command, () => void>>;

/** The level's name leads to the picker. Where that is out of sight, the menu does. */
export const toolbarOf = (hasOthers: boolean, showsLevel: boolean): Command[] =>
  sharedToolbar<Command>(hasOthers, [
    'chances',
    'share',
    ...(showsLevel ? [] : ['level' as const]),
  ]);
export const AFTER_A_WIN: Command[] = ['new', 'share', 'restart', 'replay'];
export const AFTER_A_LOSS: Command[] = ['new', 'showMe', 'restart', 'replay', 'share'];
export const HIDDEN: Command[] = ['about', 'cheat', 'easy'];
const NOTE_TOOLS: Command[] = ['note', 'clearNotes'];
/** After the end, the result takes the place of Hint. */
export const toolsOf = (hasEnded: boolean, isReadOnly: boolean, offersNotes: boolean): Command[] =>
  isReadOnly
    ? ['zoomOut', 'zoomIn']
    : [
        'dig',
        'flag',
        ...(offersNotes ? NOTE_TOOLS : []),
        hasEnded ? 'result' : 'hint',
        'zoomOut',
        'zoomIn',
        ...sharedTools(),
      ];

interface ControlState extends SharedControlState {
  tool: Tool;
  hasNotes: boolean;
  showsChances: boolean;
  isReplaying: boolean;
  /** What can be done now. Any other control is disabled. */
  commands: Partial<Record<Command, unknown>>;
}

/** Every control of Minesweeper, as it looks now. The lists above say where each one stands. */
export function minesControls(t: MinesTranslator, state: ControlState): Controls<Command> {
  const aboutWhat = state.isReplaying ? 'replay' : 'hint';
  const own = named<OwnCommand>({
    chances: {
      label: t('chances'),
      icon: icons.CHANCES_ICON,
      pressed: state.showsChances,
      disabled: isOver(state.status),
    },
    level: { label: t('chooseGame'), icon: icons.LEVEL_ICON, hideKey: 'settings' },
    face: { label: t('face'), hideKey: 'new' },
    playSafe: { label: t('useSafe'), hideKey: 'settings' },
    replay: { label: t('replay'), icon: icons.PLAY_ICON },
    cheat: { label: t('cheat'), accessKey: 'c' },
    easy: { label: t('easy'), accessKey: 'e' },
    showMe: { label: t('showMe'), hideKey: 'replay' },
    useSafe: { label: t('useSafe') },
    nextStep: { label: t('next'), hideKey: aboutWhat },
    why: { label: t('why'), hideKey: 'replay' },
    dismiss: {
      label: t('closeRemark'),
      icon: icons.CLOSE_ICON,
      sign: 'x',
      hideKey: aboutWhat,
      keys: ['escape'],
    },
    closeReplay: { label: t('close'), icon: icons.CLOSE_ICON, sign: 'x', keys: ['escape'] },
    asPuzzle: { label: t('useAsPuzzle'), hideKey: 'share' },
    figures: { label: t('figures'), icon: icons.FIGURES_ICON, sign: '#', hideKey: 'replay' },
    watchBest: { label: t('watchBest'), hideKey: 'replay' },
    rematch: { label: t('rematch'), hideKey: 'replay' },
    retry: { label: t('retry'), icon: icons.RETRY_ICON, sign: '~>', hideKey: 'replay' },
  });
  const controls = {
    ...sharedControls(t, state),
    ...toolControls(t, state.tool, state.hasNotes),
    ...own,
  };
  for (const control of Object.values(controls)) control.disabled ||= !state.commands[control.name];
  return controls;
}
