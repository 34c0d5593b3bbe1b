import { html, type TemplateResult } from 'lit';
import type { Playable } from '../../model/play/playable.js';
import { winText } from '../../text/ending-text.js';
import { raceHeading } from '../../text/race-text.js';
import type { Offer } from '../controls/controls.js';
import type { EndDialog } from '../dialogs/end-dialog.js';
import type { RaceView } from '../frame/race-view.js';
import type { Subject } from './dialog-views.js';
import { piece } from './piece.js';
import { rankingOf } from './race-news.js';
import type { EndView, GameView } from './views.js';

/** It leads with the race, and one line says what matters most: the day, the game's own word, or the time. */
export function renderEnd<Game extends Playable, Key extends string>(
  { look, facts, session, dialogs, daily }: Subject<Game, Key>,
  view: GameView,
  undoText?: string,
  offer?: Offer,
): TemplateResult {
  const { t } = look;
  const { game, scores, id, bestMs, racing } = session;
  const { isRace, revisited } = racing;
  // Behind the ranking that a link brings back, the board waits to be played again.
  const playAgain = { name: 'result', label: t('playAgain') };
  const { figures, ...end }: EndView = revisited
    ? { controls: [...look.pick(view.controls, ['new']), playAgain] }
    : view.end();
  const day = !revisited && daily.endingText(t);
  const own = end.note || undoText;
  const isRated = game.status === 'won' && !game.isUnrated;
  const meaning =
    isRated && !isRace && (game.assisted || (!own && !day)) && winText(t, game, bestMs);
  const notes = [day, own, meaning].filter(Boolean);
  const level = daily.nextLevel;
  const nextDaily = level
    ? { name: 'nextDaily', label: t('nextDaily', { level: facts.nameLevel(t, level) }) }
    : undefined;
  const leadsWithShare = isRace || (!!game.setup.date && game.isFinal);
  const [share] = leadsWithShare ? look.pick(view.controls, ['share']) : [];
  const others = end.controls.filter(({ name }) => name !== share?.name);
  const ranking = rankingOf(t, session);
  return piece<EndDialog>(
    `${facts.prefix}-end-dialog`,
    {
      slot: 'end',
      t,
      ...end,
      ...dialogs.end,
      heading: isRace ? raceHeading(t, racing) : end.heading,
      isRace,
      note: notes.length ? notes.map((note) => html`<span>${note}</span> `) : undefined,
      offer: offer ?? end.offer ?? nextDaily,
      share,
      controls: share && scores.time ? [share, ...others] : others,
      standing: game.isUnrated ? undefined : scores.standing,
      dailyStreaks: daily.calendar,
      isRecord: session.isRecord && (!isRace || ranking[0].isOwn),
      time: scores.time,
      lasts: scores.willLast(id),
      hasRoom: look.fit.hasPanel,
    },
    [
      isRace
        ? piece<RaceView>(`${facts.prefix}-race`, { slot: 'race', lanes: ranking, isResult: true })
        : '',
      revisited ? '' : html`<slot name=${game.status === 'won' ? 'won' : 'lost'}></slot>${figures}`,
    ],
  );
}
