import { html, type TemplateResult } from 'lit';
import type { Playable } from '../../model/play/playable.js';
import { winText } from '../../text/ending-text.js';
import { raceHeading } from '../../text/race-text.js';
import type { Control, Offer } from '../controls/controls.js';
import type { EndDialog } from '../dialogs/end-dialog.js';
import type { Lane, RaceView } from '../frame/race-view.js';
import type { Subject } from './dialog-views.js';
import { piece } from './piece.js';
import type { EndView } from './views.js';

/** What the screen adds to a game's own view of its end. */
interface Circumstances {
  undoText?: string;
  offer?: Offer;
  /** Missing where the host hides it. */
  share?: Control;
  ranking: Lane[];
  hasRoom: boolean;
}

/** It leads with the race, and one line says what matters most: the day, the game's own word, or the time. */
export function renderEnd<Game extends Playable, Key extends string>(
  { t, facts, session, dialogs, daily }: Subject<Game, Key>,
  { figures, ...end }: EndView,
  { undoText, offer, share, ranking, hasRoom }: Circumstances,
): TemplateResult {
  const { game, scores, id, bestMs, racing } = session;
  const { isRace, revisited } = racing;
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
      share: leadsWithShare ? share : undefined,
      controls: end.controls.filter(({ name }) => !leadsWithShare || name !== 'share'),
      standing: game.isUnrated ? undefined : scores.standing,
      dailyStreaks: daily.calendar,
      isRecord: session.isRecord && (!isRace || ranking[0].isOwn),
      time: scores.time,
      lasts: scores.willLast(id),
      hasRoom,
    },
    [
      isRace
        ? piece<RaceView>(`${facts.prefix}-race`, { slot: 'race', lanes: ranking, isResult: true })
        : '',
      revisited ? '' : html`<slot name=${game.status === 'won' ? 'won' : 'lost'}></slot>${figures}`,
    ],
  );
}
