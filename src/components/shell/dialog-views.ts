import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Playable } from '../../model/play/playable.js';
import type { AnySession } from '../../model/play/session.js';
import type { CommonKey } from '../../text/translator.js';
import { renderAbout } from '../dialogs/about-dialog.js';
import { renderTextToCopy } from '../dialogs/copy-dialog.js';
import type { DailyDialog } from '../dialogs/daily-dialog.js';
import { renderHelp } from '../dialogs/help-dialog.js';
import type { Draw, PlainDialog } from '../dialogs/plain-dialog.js';
import { renderRestartWarning } from '../dialogs/restart-dialog.js';
import type { ScoresDialog } from '../dialogs/scores-dialog.js';
import type { SelectDialog } from '../dialogs/select-dialog.js';
import { renderUnfinished, type Unfinished } from '../dialogs/unfinished-dialog.js';
import type { DailyNews } from './daily-news.js';
import type { Dialogs } from './dialogs.js';
import type { Look } from './look.js';
import { piece } from './piece.js';
import type { ScoreList } from './score-list.js';
import type { GameFacts, GameView } from './views.js';

/** What the shared dialogs are drawn from. */
export interface Subject<Game extends Playable, Key extends string> {
  look: Look<Key>;
  facts: GameFacts<Game, Key>;
  session: AnySession<Game>;
  dialogs: Dialogs;
  daily: DailyNews;
}

export function renderModal<Game extends Playable, Key extends string>(
  { look, facts, session, dialogs, daily }: Subject<Game, Key>,
  view: GameView,
): unknown {
  const { t } = look;
  const { game } = session;
  const tag = `${facts.prefix}-${dialogs.modal}-dialog`;
  // Keyed, so that one which takes the place of another opens anew.
  const plain = (title: CommonKey, draw: Draw): unknown => {
    const content = { t, heading: t(title), draw };
    return keyed(
      tag,
      piece<PlainDialog>(`${facts.prefix}-plain-dialog`, content, view.helpPictures),
    );
  };
  switch (dialogs.modal) {
    case 'select':
      return piece<SelectDialog>(tag, { t });
    case 'daily': {
      const { fullCalendar: calendar, minutesLeft } = daily;
      const nameLevel = (level: string): string => facts.nameLevel(t, level);
      const canShare = look.shows('share');
      return calendar && piece<DailyDialog>(tag, { t, calendar, minutesLeft, nameLevel, canShare });
    }
    case 'restart':
      return plain('restart', (host) =>
        renderRestartWarning(host, t, session.dayAtStake?.isToday ? '' : game.date),
      );
    case 'copy':
      return plain('copyThis', () => renderTextToCopy(t, dialogs.textToCopy));
    case 'about':
      return plain('about', () => renderAbout(t, t(facts.product), facts.nameBoard(t, game.setup)));
    case 'help': {
      const controls = [view.toolbar, view.tools, view.hiddenButtons].flat();
      return plain('help', () => renderHelp(t, facts.help(t, game), controls, view.helpKeys));
    }
    case 'unfinished': {
      const games = session
        .unfinished()
        .map(({ id, game: other }): Unfinished => [
          id,
          facts.nameBoard(t, other.setup),
          facts.describe(t, other),
          other.elapsedMs,
        ]);
      return plain('unfinished', (host) => renderUnfinished(host, t, games));
    }
    default:
      return view.dialog;
  }
}

export function renderScores<Game extends Playable, Key extends string>(
  { look, facts, session, dialogs, daily }: Subject<Game, Key>,
  scores: ScoreList,
  { charts, hidesTimes }: GameView,
): TemplateResult {
  const { t } = look;
  const state = {
    t,
    hidesTimes,
    canReplay: look.shows('replay'),
    fileName: `${facts.prefix}-game`,
    newId: dialogs.lastWin,
    listing: scores.listing,
    dailyStreaks: daily.calendar,
    message: scores.message?.(t),
    deletion: session.scores.lastDeletion?.kind,
    nameTable: (table: string) => facts.nameTable(t, table),
    figures: facts.figures?.bind(facts, t),
  };
  return piece<ScoresDialog>(`${facts.prefix}-scores-dialog`, state, charts);
}
