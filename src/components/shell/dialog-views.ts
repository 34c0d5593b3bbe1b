import type { TemplateResult } from 'lit';
import type { Playable } from '../../model/play/playable.js';
import type { AnySession } from '../../model/play/session.js';
import type { Translator } from '../../text/translator.js';
import type { AboutDialog } from '../dialogs/about-dialog.js';
import type { CopyDialog } from '../dialogs/copy-dialog.js';
import type { DailyDialog } from '../dialogs/daily-dialog.js';
import type { HelpDialog } from '../dialogs/help-dialog.js';
import type { RestartDialog } from '../dialogs/restart-dialog.js';
import type { ScoresDialog } from '../dialogs/scores-dialog.js';
import type { SelectDialog } from '../dialogs/select-dialog.js';
import type { UnfinishedDialog } from '../dialogs/unfinished-dialog.js';
import type { DailyNews } from './daily-news.js';
import type { Dialogs } from './dialogs.js';
import { piece } from './piece.js';
import type { ScoreList } from './score-list.js';
import type { GameFacts, GameView } from './views.js';

/** What the shared dialogs are drawn from. */
export interface Subject<Game extends Playable, Key extends string> {
  t: Translator<Key>;
  facts: GameFacts<Game, Key>;
  session: AnySession<Game>;
  dialogs: Dialogs;
  daily: DailyNews;
}

export function renderModal<Game extends Playable, Key extends string>(
  { t, facts, session, dialogs, daily }: Subject<Game, Key>,
  canShare: boolean,
  view: GameView,
): unknown {
  const { game } = session;
  const tag = `${facts.prefix}-${dialogs.modal}-dialog`;
  switch (dialogs.modal) {
    case 'select':
      return piece<SelectDialog>(tag, { t });
    case 'restart':
      return piece<RestartDialog>(tag, { t, day: session.dayAtStake?.isToday ? '' : game.date });
    case 'daily': {
      const { fullCalendar: calendar, minutesLeft } = daily;
      const nameLevel = (level: string): string => facts.nameLevel(t, level);
      return calendar && piece<DailyDialog>(tag, { t, calendar, minutesLeft, nameLevel, canShare });
    }
    case 'copy':
      return piece<CopyDialog>(tag, { t, text: dialogs.textToCopy });
    case 'about':
      return piece<AboutDialog>(tag, {
        t,
        product: t(facts.product),
        board: facts.nameBoard(t, game.setup),
      });
    case 'help': {
      const controls = [view.toolbar, view.tools, view.hiddenButtons].flat();
      const { rules, keys } = facts.help(t, game);
      const help = { rules, keys: [...keys, ...(view.helpKeys ?? [])] };
      return piece<HelpDialog>(tag, { t, help, controls }, view.helpPictures);
    }
    case 'unfinished': {
      const games = session.unfinished().map(({ id, game: other }) => ({
        id,
        title: facts.nameBoard(t, other.setup),
        detail: facts.describe(t, other),
        elapsedMs: other.elapsedMs,
      }));
      return piece<UnfinishedDialog>(tag, { t, games });
    }
    default:
      return view.dialog;
  }
}

export function renderScores<Game extends Playable, Key extends string>(
  { t, facts, session, dialogs, daily }: Subject<Game, Key>,
  scores: ScoreList,
  canReplay: boolean,
  { charts, hidesTimes }: GameView,
): TemplateResult {
  const state = {
    ...{ t, canReplay, hidesTimes, fileName: `${facts.prefix}-game`, newId: dialogs.lastWin },
    listing: scores.listing,
    dailyStreaks: daily.calendar,
    message: scores.message?.(t),
    deletion: session.scores.lastDeletion?.kind,
    nameTable: (table: string) => facts.nameTable(t, table),
    figures: facts.figures?.bind(facts, t),
  };
  return piece<ScoresDialog>(`${facts.prefix}-scores-dialog`, state, charts);
}
