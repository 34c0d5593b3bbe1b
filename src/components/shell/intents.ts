import type { AnySession } from '../../model/play/session.js';
import type { Listeners } from '../dom/events.js';
import type { Announcer } from './announcer.js';
import type { Dialogs } from './dialogs.js';
import type { Look } from './look.js';

/** What the events of the dialogs that every game has do, but for those of Scores. */
export function dialogIntents<Key extends string>(
  session: AnySession,
  look: Look<Key>,
  announcer: Announcer<Key>,
  dialogs: Dialogs,
): Listeners {
  return {
    'dialog-close': dialogs.close,
    'settings-apply': (choices: object) => look.choose(choices),
    'game-select': (number: number) => session.selectGame(number),
    'game-take-up': (id: string) => session.takeUp(id),
    'daily-play'(board: { level: string; date?: string }) {
      // That board may be on show already, and then none is dealt.
      dialogs.focusBoard();
      session.daily(board);
    },
    'restart-confirm': () => session.restart(),
    'name-type': (name: string) => session.settings.remember({ name }),
    async 'time-save'(name: string) {
      const lasts = await session.nameTime(name);
      announcer.say(look.t(lasts ? 'saved' : 'savedForVisit'));
    },
    async 'time-discard'() {
      await session.discardTime();
      if (session.scores.time?.kind === 'discarded') announcer.say(look.t('timeDeleted'));
    },
  };
}
