import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { AnySession } from '../../model/play/session.js';
import { isOutAt, leaderAt } from '../../model/race/race.js';
import { PACER, percentAt } from '../../model/race/run.js';
import { timeText } from '../../model/time-text.js';
import { leadText, runnerName, runText } from '../../text/race-text.js';
import type { Lane } from '../frame/race-view.js';
import type { Announcer } from './announcer.js';
import type { Dialogs } from './dialogs.js';
import type { Look } from './look.js';

/** What the screen tells of a race. A screen reader hears of it only when the lead changes. */
export class RaceNews<Key extends string> implements ReactiveController {
  #session: AnySession;
  #look: Look<Key>;
  #announcer: Announcer<Key>;
  #dialogs: Dialogs;
  #leader?: string;
  #hasShownRanking = false;

  constructor(
    host: ReactiveControllerHost,
    session: AnySession,
    look: Look<Key>,
    announcer: Announcer<Key>,
    dialogs: Dialogs,
  ) {
    this.#session = session;
    this.#look = look;
    this.#announcer = announcer;
    this.#dialogs = dialogs;
    host.addController(this);
    session.subscribe(({ type }) => {
      if (type !== 'begin') return;
      this.#leader = undefined;
      this.#hasShownRanking = false;
    });
  }

  /** Whom the player races, until the first move. */
  get tip(): string {
    const { game, racing } = this.#session;
    const { t } = this.#look;
    if (game.status !== 'ready' || !racing.rivals.length) return '';
    const names = new Intl.ListFormat(t.locale).format(
      racing.rivals.map((run) => runnerName(t, run)),
    );
    return t('raceAgainst', { names });
  }

  /** Where everyone is by the player's own clock. */
  get lanes(): Lane[] {
    const { t } = this.#look;
    const { lanes } = this.#session.racing;
    const isReady = this.#session.game.status === 'ready';
    return lanes.map((run, at) => {
      const ms = lanes[0].elapsedMs;
      const percent = isReady ? 0 : at ? percentAt(run, ms) : run.percent;
      const isOut = at ? isOutAt(run, ms) : this.#session.game.status === 'lost';
      const unnamed = run.id === PACER ? t('toBeat') : undefined;
      return {
        run,
        name: at ? runnerName(t, run, unnamed) : t('you'),
        text: isOut ? t('out') : percent < 100 ? t.percent(percent / 100) : timeText(run.elapsedMs),
        isOwn: !at,
        percent,
      };
    });
  }

  get ranking(): Lane[] {
    const { t } = this.#look;
    const { ranking, own } = this.#session.racing;
    return ranking.map((run) => ({
      run,
      name: run === own ? t('you') : runnerName(t, run),
      text: runText(t, run),
      isOwn: run === own,
    }));
  }

  hostUpdate(): void {
    const { game, racing } = this.#session;
    const { lanes, rivals, revisited } = racing;
    if (revisited && !this.#hasShownRanking) this.#dialogs.showEnd(true, true);
    this.#hasShownRanking ||= !!revisited;
    if (game.status !== 'playing' || !rivals.length || !this.#look.shows('status')) return;
    const before = this.#leader;
    this.#leader = leaderAt([lanes[0], ...rivals], lanes[0].elapsedMs, before);
    const rival = rivals.find(({ id }) => id === this.#leader);
    if (this.#leader !== before) this.#announcer.say(leadText(this.#look.t, rival));
  }
}
