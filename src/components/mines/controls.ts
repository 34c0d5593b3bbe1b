import { isOver } from '../../model/status.js';
import {
  named,
  sharedControls,
  sharedToolbar,
  sharedTools,
  type Controls,
  type SharedCommand,
  type SharedControlState,
} from '../elements/controls.js';
import * as icons from '../elements/icons.js';
import type { MinesTranslator } from './types.js';

type OwnCommand =
  | 'chances'
  | 'share'
  | 'level'
  | 'face'
  | 'playSafe'
  | 'replay'
  | 'cheat'
  | 'easy'
  | 'flagMode'
  | 'copyResult'
  | 'useSafe'
  | 'nextStep'
  | 'why'
  | 'dismiss'
  | 'closeReplay'
  | 'rematch'
  | 'retry';
export type Command = SharedCommand | OwnCommand;

export const toolbarOf = (hasOthers: boolean): Command[] =>
  sharedToolbar(hasOthers, ['chances', 'share']);
export const AFTER_THE_END: Command[] = ['new', 'restart', 'replay', 'share', 'settings'];
export const HIDDEN: Command[] = ['about', 'cheat', 'easy'];
/** After the end, the result takes the place of Hint. */
export const toolsOf = (hasEnded: boolean, isReadOnly: boolean): Command[] =>
  isReadOnly
    ? ['zoomOut', 'zoomIn']
    : ['flagMode', hasEnded ? 'result' : 'hint', 'zoomOut', 'zoomIn', ...sharedTools()];

/** These act on the game in play, so they are off while a replay hides it. */
const OF_THE_GAME: Command[] = ['restart', 'hint', 'chances', 'pause', 'share', 'cheat', 'result'];

interface ControlState extends SharedControlState {
  flagMode: boolean;
  showsChances: boolean;
  isReplaying: boolean;
}

/** Every control of Minesweeper, as it looks now. The lists above say where each one stands. */
export function minesControls(t: MinesTranslator, state: ControlState): Controls<Command> {
  const aboutWhat = state.isReplaying ? 'replay' : 'hint';
  const own = named<OwnCommand>({
    chances: {
      label: t('chances'),
      icon: icons.CHANCES_ICON,
      word: 'chances',
      pressed: state.showsChances,
      idle: isOver(state.status),
    },
    share: { label: t('share'), icon: icons.SHARE_ICON, word: 'share' },
    level: { label: t('level'), word: 'settings' },
    face: { label: t('face'), word: 'new' },
    playSafe: { label: t('useSafe'), word: 'settings' },
    replay: { label: t('replay'), icon: icons.PLAY_ICON, word: 'replay' },
    cheat: { label: t('cheat'), word: 'cheat', accessKey: 'c' },
    easy: { label: t('easy'), word: 'easy', accessKey: 'e' },
    flagMode: { label: t('flagMode'), icon: icons.FLAG_ICON, sign: 'F', pressed: state.flagMode },
    copyResult: { label: t('copyResult'), word: 'share' },
    useSafe: { label: t('useSafe') },
    nextStep: { label: t('next'), word: aboutWhat },
    why: { label: t('why'), word: 'replay' },
    dismiss: {
      label: t('closeRemark'),
      icon: icons.CLOSE_ICON,
      sign: 'x',
      word: aboutWhat,
      keys: ['escape'],
    },
    closeReplay: { label: t('close'), icon: icons.CLOSE_ICON, sign: 'x', keys: ['escape'] },
    rematch: { label: t('rematch'), word: 'replay' },
    retry: { label: t('retry'), icon: icons.RETRY_ICON, sign: '~>', word: 'replay' },
  });
  const controls = { ...sharedControls(t, state), ...own };
  if (state.isReplaying) for (const name of OF_THE_GAME) controls[name].idle = true;
  return controls;
}
