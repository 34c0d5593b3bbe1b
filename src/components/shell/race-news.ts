import type { ReactiveControllerHost } from 'lit';
import type { AnySession } from '../../model/play/session.js';
import { isOutAt, leaderAt } from '../../model/race/race.js';
import { PACER, percentAt } from '../../model/race/run.js';
import { timeText } from '../../model/time-text.js';
import { leadText, runnerName, runText } from '../../text/race-text.js';
import type { Translator } from '../../text/translator.js';
import type { Lane } from '../frame/race-view.js';
import type { Announcer } from './announcer.js';
import type { Dialogs } from './dialogs.js';
import type { Look } from './look.js';

/** Whom the player races, until the first move. */
export function raceTip(t: Translator, { game, racing: { rivals } }: AnySession): string {
  if (game.status !== 'ready' || !rivals.length) return '';
  const names = new Intl.ListFormat(t.locale).format(rivals.map((run) => runnerName(t, run)));
  return t('raceAgainst', { names });
}

/** Where everyone is by the player's own clock. */
export function lanesOf(t: Translator, { game, racing: { lanes } }: AnySession): Lane[] {
  return lanes.map((run, at) => {
    const ms = lanes[0].elapsedMs;
    const percent = game.status === 'ready' ? 0 : at ? percentAt(run, ms) : run.percent;
    const isOut = at ? isOutAt(run, ms) : game.status === 'lost';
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

export function rankingOf(t: Translator, { racing: { ranking, own } }: AnySession): Lane[] {
  return ranking.map((run) => ({
    run,
    name: run === own ? t('you') : runnerName(t, run),
    text: runText(t, run),
    isOwn: run === own,
  }));
}

/** Opens the ranking that a link brings back, and tells a screen reader when the lead changes. */
export function followRace<Key extends string>(
  host: ReactiveControllerHost,
  session: AnySession,
  look: Look<Key>,
  announcer: Announcer<Key>,
  dialogs: Dialogs,
): void {
  let leader: string | undefined;
  let hasShownRanking = false;
  session.subscribe(({ type }) => {
    if (type !== 'begin') return;
    leader = undefined;
    hasShownRanking = false;
  });
  host.addController({
    hostUpdate() {
      const { lanes, rivals, revisited } = session.racing;
      if (revisited && !hasShownRanking) {
        hasShownRanking = true;
        dialogs.showEnd(true, true);
      }
      if (session.game.status !== 'playing' || !rivals.length || !look.shows('status')) return;
      const before = leader;
      leader = leaderAt([lanes[0], ...rivals], lanes[0].elapsedMs, before);
      const rival = rivals.find(({ id }) => id === leader);
      if (leader !== before) announcer.say(leadText(look.t, rival));
    },
  });
}
