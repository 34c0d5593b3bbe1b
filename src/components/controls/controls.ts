import type { Calendar } from '../../model/play/calendar.js';
import type { UndoOffer } from '../../model/play/session.js';
import type { Status } from '../../model/status.js';
import { isOver, isUnderWay } from '../../model/status.js';
import type { Translator } from '../../text/translator.js';
import type { HideWord } from './hidden-controls.js';
import * as icons from './icons.js';

/** Something that the player can press. A press fires `game-command` with its name. */
export interface Control<Command extends string = string> {
  name: Command;
  label: string;
  icon?: string;
  /** Stands for the icon in the text theme, where there is no room for the label. */
  sign?: string;
  /** Its word in the `hide` attribute, if that is not its name. With no such word, it always shows. */
  hideKey?: HideWord;
  /** The keys that press it while the board has the focus, in lower case. */
  keys?: string[];
  /** For a hidden button. */
  accessKey?: string;
  pressed?: boolean;
  expanded?: boolean;
  /** A count beside the icon and a dot while something `isDue`, with the `words` that say both. */
  badge?: { count: number; isDue: boolean; words: string[] };
  /** It stays focusable, so that the focus is not lost when it ceases to apply. */
  disabled?: boolean;
}

/** A button beside a message. */
export type Offer = Pick<Control, 'name' | 'label'>;

export type Controls<Command extends string> = Record<Command, Control<Command>>;

/** Gives each control its key as its name. */
export function named<Command extends string>(
  controls: Record<Command, Omit<Control, 'name'>>,
): Controls<Command> {
  const entries = Object.entries<object>(controls).map(([name, rest]) => [name, { name, ...rest }]);
  return Object.fromEntries(entries);
}

export interface SharedControlState {
  status: Status;
  paused: boolean;
  sound: boolean;
  undoOffer?: UndoOffer;
  daily?: Calendar;
}

export type SharedCommand =
  | 'new'
  | 'restart'
  | 'hint'
  | 'pause'
  | 'select'
  | 'scores'
  | 'settings'
  | 'help'
  | 'about'
  | 'unfinished'
  | 'takeBack'
  | 'result'
  | 'share'
  | 'daily'
  | 'nextDaily'
  | 'zoomOut'
  | 'zoomIn'
  | 'sound'
  | 'fullScreen';

/** What is said beside an offer of Undo. */
export const UNDO_TEXTS = {
  left: 'gameLeft',
  aside: 'gameAside',
  time: 'timeDeleted',
  all: 'allDeleted',
} as const;

function dailyBadge(t: Translator, { streak: count, isDue }: Calendar): Control['badge'] {
  const words = [count ? t('dayStreak', { count }) : '', isDue ? t('dailyDue') : ''];
  return { count, isDue, words };
}

/** The controls that every game has. */
export function sharedControls(
  t: Translator,
  { status, paused, sound, undoOffer, daily }: SharedControlState,
): Controls<SharedCommand> {
  return named<SharedCommand>({
    new: {
      label: t('newGame'),
      icon: icons.NEW_ICON,
      sign: '[+]',
      keys: ['n', 'f2'],
    },
    restart: { label: t('restart'), icon: icons.RESTART_ICON, sign: '|<' },
    hint: {
      label: t('hint'),
      icon: icons.HINT_ICON,
      sign: '?',
      keys: ['h'],
      disabled: isOver(status),
    },
    pause: {
      label: t('pause'),
      icon: icons.PAUSE_ICON,
      keys: ['p'],
      pressed: paused,
      disabled: !isUnderWay(status),
    },
    select: { label: t('selectGame'), icon: icons.SELECT_ICON, sign: '#' },
    scores: { label: t('scores'), icon: icons.SCORES_ICON, sign: '1.' },
    settings: { label: t('settings'), icon: icons.SETTINGS_ICON },
    help: { label: t('help'), icon: icons.HELP_ICON, keys: ['?'] },
    about: { label: t('about'), accessKey: 'a' },
    unfinished: { label: t('unfinished'), icon: icons.UNFINISHED_ICON, hideKey: 'select' },
    takeBack: { label: t(undoOffer === 'aside' ? 'goBack' : 'undo'), hideKey: 'undo', keys: ['z'] },
    result: {
      label: t('result'),
      icon: icons.RESULT_ICON,
      sign: '=',
      disabled: !isOver(status),
    },
    share: { label: t('share'), icon: icons.SHARE_ICON },
    sound: {
      label: t('sound'),
      icon: sound ? icons.SOUND_ICON : icons.MUTED_ICON,
      sign: '<)',
      pressed: sound,
    },
    daily: {
      label: t('daily'),
      icon: icons.DAILY_ICON,
      sign: 'D',
      badge: daily && dailyBadge(t, daily),
    },
    nextDaily: { label: t('daily'), hideKey: 'daily' },
    zoomOut: { label: t('zoomOut'), icon: icons.ZOOM_OUT_ICON, sign: '-', keys: ['-'] },
    zoomIn: { label: t('zoomIn'), icon: icons.ZOOM_IN_ICON, sign: '+', keys: ['+', '='] },
    fullScreen: { label: t('fullScreen'), icon: icons.FULL_SCREEN_ICON, sign: '[ ]' },
  });
}

/** Heard on the board while the end dialog is open. */
export const CLOSE_RESULT = { name: 'result', keys: ['escape'] };

/** `places.ts` says where they stand. `hasOthers`: other games are under way. */
export function sharedToolbar<Own>(hasOthers: boolean, own: Own[]): (SharedCommand | Own)[] {
  const unfinished = hasOthers ? (['unfinished'] as const) : [];
  return [
    'new',
    'restart',
    'select',
    'scores',
    'daily',
    'pause',
    ...unfinished,
    ...own,
    'settings',
    'help',
  ];
}

/** The small tools of every game. */
export function sharedTools(): SharedCommand[] {
  return document.fullscreenEnabled ? ['sound', 'fullScreen'] : ['sound'];
}
