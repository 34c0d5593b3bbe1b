import type { Playable } from '../../model/play/playable.js';
import type { AnySession } from '../../model/play/session.js';
import type { Score } from '../../model/records/score.js';
import type { Listeners } from '../dom/events.js';
import { hasFocus } from '../dom/focus.js';
import { toggleFullScreen } from '../dom/full-screen.js';
import { ZOOM_STEP } from '../dom/viewport.js';
import type { SharedCommand } from '../controls/controls.js';
import type { Screen } from './screen.js';

/** What the controls of every game do. */
export function sharedCommands<Game extends Playable, Key extends string>(
  host: HTMLElement,
  session: AnySession<Game>,
  screen: Screen<Game, Key>,
  board: () => { zoomBy(factor: number): void },
): Record<Exclude<SharedCommand, 'hint'>, () => void> {
  const { dialogs, look } = screen;
  return {
    new: () => session.newGame(),
    restart: () => (session.dayAtStake ? dialogs.open('restart') : session.restart()),
    daily: () => dialogs.open('daily'),
    nextDaily: () => session.daily({ level: screen.daily.nextLevel }),
    pause: () => screen.setPaused(!session.paused),
    select: () => dialogs.open('select'),
    scores: () => dialogs.open('scores'),
    settings: () => dialogs.open('settings'),
    help: () => dialogs.open('help'),
    about: () => dialogs.open('about'),
    unfinished: () => dialogs.open('unfinished'),
    result: () => dialogs.showEnd(!dialogs.end, true),
    takeBack() {
      // The button goes with its offer.
      if (hasFocus(host) && !screen.hasEndDialog) host.focus();
      session.undo();
    },
    zoomOut: () => board().zoomBy(1 / ZOOM_STEP),
    zoomIn: () => board().zoomBy(ZOOM_STEP),
    sound() {
      session.settings.remember({ sound: !look.hasSound });
      screen.sound('mark');
    },
    fullScreen: () => toggleFullScreen(host),
  };
}

/** What the events of the shared dialogs do. */
export function sharedIntents<Game extends Playable, Key extends string>(
  session: AnySession<Game>,
  screen: Screen<Game, Key>,
): Listeners {
  const { dialogs, look, announcer } = screen;
  const { scores } = dialogs;
  return {
    'dialog-close': dialogs.close,
    'end-close': () => dialogs.showEnd(false),
    'cover-resume': () => look.isReadOnly() || screen.setPaused(false),
    'game-select': (number: number) => session.selectGame(number),
    'game-take-up': (id: string) => session.takeUp(id),
    'daily-play'(board: { level: string; date?: string }) {
      // That board may be on show already, and then none is dealt.
      dialogs.focusBoard();
      session.daily(board);
    },
    'restart-confirm': () => session.restart(),
    async 'time-save'(name: string) {
      const lasts = await session.nameTime(name);
      announcer.say(look.t(lasts ? 'saved' : 'savedForVisit'));
    },
    async 'time-discard'() {
      await session.discardTime();
      if (session.scores.time?.kind === 'discarded') announcer.say(look.t('timeDeleted'));
    },
    'scores-table': (table: string) => scores.list(table),
    'scores-name': ({ score, name }: { score: Score; name: string }) => scores.name(score, name),
    'scores-remove': (score: Score | null) => scores.remove(score),
    'scores-undo': () => scores.undo(),
    'scores-export': () => scores.download(),
    'scores-import': (file: File) => scores.import(file),
  };
}
