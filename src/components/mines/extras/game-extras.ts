import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { puzzleFragment } from '../../../model/formats/puzzle-link.js';
import type { BoardChoice } from '../../../model/mines/board-choice.js';
import { bestKnown } from '../../../model/mines/best-known.js';
import { figuresOf } from '../../../model/mines/figures.js';
import type { Square } from '../../../model/board/grid.js';
import { countMines, gridOf } from '../../../model/board/layout.js';
import { Minesweeper } from '../../../model/mines/minesweeper.js';
import { customSizeIn, preferencesIn } from '../../../model/mines/preferences.js';
import type { Recording } from '../../../model/mines/recording.js';
import { rematchOf, retryFrom } from '../../../model/mines/retry.js';
import type { minesSession } from '../../../model/mines/session.js';
import type { ListedGame } from '../../../model/records/recent-game.js';
import type { SlicedTask } from '../../host/sliced-task.js';
import { hasFocus } from '../../dom/focus.js';
import type { Obstacles } from '../../dom/placement.js';
import type { Control, Controls } from '../../controls/controls.js';
import { CalendarView } from '../../shell/calendar-view.js';
import type { Screen } from '../../shell/screen.js';
import { piece } from '../../shell/piece.js';
import type { GameView } from '../../shell/views.js';
import { Bearings } from '../remarks/bearings.js';
import type { Bubble } from '../coach/bubble.js';
import type { QuickPlay } from '../quick-play/quick-play.js';
import type { Command, Commands } from '../controls.js';
import { quickPlayKeys } from '../dialogs/help.js';
import type { MinesBoard } from '../board/mines-board.js';
import type { Canvas, ModeView, Watching } from '../modes.js';
import { spokenText, spokenVerdict } from '../remarks/remark-speech.js';
import type { MinesKey } from '../types.js';
import { BestKnown } from '../figures/best-known.js';
import { Coach, type Voice } from '../coach/coach.js';
import { RecentList } from '../scores/recent-list.js';
import { Replay } from '../replay/replay.js';
import type { FiguresDialog } from '../figures/figures-dialog.js';
import type { FiguresTable } from '../figures/figures-table.js';
import type { PickerDialog } from '../dialogs/picker-dialog.js';
import type { SettingsDialog } from '../dialogs/settings-dialog.js';
import { captionOf, watchView } from '../replay/watch-view.js';

/** What the core lends to its extras. */
export interface Core {
  host: ReactiveElement & { readonly?: boolean };
  session: ReturnType<typeof minesSession>;
  screen: Screen<Minesweeper, MinesKey>;
  choice: BoardChoice;
  quickPlay: QuickPlay;
  board(): MinesBoard;
  pointAt(square: Square): void;
  watching(): Watching | undefined;
  /** Of the game in play. */
  startReplay(): void;
  leaveReplay(): void;
}

/** One game's teaching, replay and dialogs. */
export class Extras {
  readonly coach: Coach;
  readonly recent: RecentList;

  #core: Core;
  #voice: Voice;
  #calendar: CalendarView<Minesweeper, MinesKey>;
  #best: BestKnown;
  #replay?: Replay;
  /** The replay that the best known play was opened from. */
  #behindBest?: Recording;

  constructor(core: Core) {
    this.#core = core;
    const { look, announcer } = core.screen;
    this.#voice = {
      t: () => look.t,
      present: (remark) => {
        const { remarks } = this.#replay?.review ?? this.coach;
        // The button that had the focus goes with the last step.
        if (this.bubble && hasFocus(this.bubble) && !remarks?.hasMore) core.host.focus();
        core.pointAt(remark.square);
        announcer.say(spokenText(look.t, remark, this.#bearings));
      },
      presentVerdict: (remark) => {
        // It might pan the board under the pointer.
        if (!core.quickPlay.isOn) core.pointAt(remark.square);
        announcer.add(spokenVerdict(look.t, remark, this.#bearings));
      },
      add: (text) => announcer.add(text),
      pointAt: core.pointAt,
      onError: core.session.report,
    };
    this.#calendar = new CalendarView(core.host, core.session, core.screen);
    this.#best = new BestKnown(core.host, core.session.report);
    core.session.subscribe(({ type }) => type === 'begin' && this.#best.callOff());
    this.coach = new Coach(core.host, this.#voice);
    this.recent = new RecentList(core.host, core.session, core.screen);
  }

  get replay(): Replay | undefined {
    return this.#replay;
  }

  get bubble(): Bubble | null {
    return this.#core.host.renderRoot?.querySelector<Bubble>('mines-bubble');
  }

  get tasks(): SlicedTask[] {
    return [...this.coach.tasks, this.#best.task, ...(this.#replay?.review.tasks ?? [])];
  }

  /** `puzzlePage` has the Embed builder. */
  replayCommands(puzzlePage?: string): Commands {
    if (!this.#replay) return {};
    const { host, session, screen, leaveReplay } = this.#core;
    const { review, playback, frame } = this.#replay;
    const { recording } = this.#core.watching()!;
    const playOn = (begin: () => void) => (): void => {
      if (hasFocus(host)) host.focus();
      leaveReplay();
      begin();
    };
    // From the end there is nothing to play, so it is from before the last action.
    const step = Math.min(playback.step, playback.steps - 1);
    const ways = {
      rematch: playOn(() => session.visit(rematchOf(recording))),
      retry: playOn(() =>
        session.branchOff((now) => new Minesweeper({ now }, ...retryFrom(recording, step))),
      ),
    };
    const asPuzzle = (): void => {
      // The player's flags may be wrong, and would give the answer away if they were right.
      const position = frame.board.seen.map((row) => row.replaceAll('F', '.'));
      location.assign(`${puzzlePage}#${puzzleFragment(position, countMines(recording.layout))}`);
    };
    const behind = this.#behindBest;
    const backFromBest = (): void => {
      if (hasFocus(host)) host.focus();
      this.watch(behind);
    };
    return {
      ...(puzzlePage && { asPuzzle }),
      why: () => review.next(),
      nextStep: () => review.next(),
      dismiss: () => review.dismiss(),
      figures: () => screen.dialogs.open('figures'),
      ...(!host.readonly && ways),
      ...(this.#replay.recording.isBestKnown && { retry: undefined }),
      ...(behind && { closeReplay: backFromBest }),
    };
  }

  /** Its mines are known, however long ago it was played, so the new game is assisted. */
  playAgain(listed: ListedGame): void {
    const { session, screen, leaveReplay } = this.#core;
    const { boardKey, recording } = this.recent.restore(listed);
    screen.dialogs.close();
    leaveReplay();
    session.watch(boardKey!, 'player');
    session.visit(rematchOf(recording));
  }

  /** Without a recording, the replay ends. */
  watch(recording?: Recording): void {
    const { dialogs } = this.#core.screen;
    if (dialogs.modal === 'figures') dialogs.close();
    this.#best.callOff();
    this.#behindBest = undefined;
    this.#replay?.close();
    this.#replay = recording && new Replay(this.#core.host, this.#voice, recording);
  }

  watchBest(): void {
    const { watching, startReplay } = this.#core;
    const best = this.#best.of(this.#shownGame);
    if (!best) return;
    const behind = this.#replay?.recording.isBestKnown ? this.#behindBest : watching()?.recording;
    if (!watching()) startReplay();
    this.watch(best);
    this.#behindBest = behind;
  }

  /** Of the replay on show, or else of the game that has ended. */
  renderFigures(controls: Controls<Command>): TemplateResult {
    const { screen, watching } = this.#core;
    const game = this.#shownGame;
    const figures = figuresOf(game, watching()?.recording.metadata);
    return piece<FiguresTable>('mines-figures', {
      slot: 'figures',
      t: screen.look.t,
      figures,
      best: game.setup.position ? undefined : bestKnown(game, figures, this.#best.of(game)),
      watch: screen.look.pick(controls, ['watchBest'])[0],
    });
  }

  stepReplay(steps: number): void {
    const { announcer, look } = this.#core.screen;
    const replay = this.#replay!;
    replay.seek(replay.playback.step + steps);
    announcer.say(captionOf(look.t, replay));
  }

  watchView(canvas: Canvas, mode: Watching): ModeView | undefined {
    return this.#replay && watchView(canvas, mode, this.#replay);
  }

  renderBubble({ bubble }: ModeView, closer?: Control): TemplateResult | undefined {
    const { screen, board } = this.#core;
    if (!bubble || !screen.look.shows('messages')) return undefined;
    const { remark } = bubble.remarks;
    const marked = bubble.remarks.remarks.flatMap(({ marks }) => [...marks.keys()]);
    const obstacles = (): Promise<Obstacles> => board().obstacles(remark.square, marked);
    return html`<mines-bubble
      slot="end"
      .remark=${remark}
      .sequence=${bubble.remarks}
      .offers=${bubble.offers}
      .closer=${closer}
      .obstacles=${obstacles}
    ></mines-bubble>`;
  }

  /** Minesweeper's own dialogs, and what it adds to the shared ones. */
  dialogViews(
    controls: Controls<Command>,
  ): Pick<GameView, 'dialog' | 'helpPictures' | 'helpKeys' | 'charts' | 'hidesTimes'> {
    const { look, dialogs } = this.#core.screen;
    const [{ t, theme }, { listing }] = [look, dialogs.scores];
    return {
      dialog: this.#renderDialog(controls),
      helpPictures: html`<mines-rule-pictures
        .t=${t}
        .asText=${theme === 'text'}
      ></mines-rule-pictures>`,
      helpKeys: this.#core.quickPlay.isOffered ? quickPlayKeys(t) : [],
      charts: listing && [
        this.recent.render(),
        html`<mines-progress .t=${t} .history=${listing.history}></mines-progress>`,
      ],
      hidesTimes: this.recent.isShown,
    };
  }

  #renderDialog(controls: Controls<Command>): TemplateResult | undefined {
    const { session, screen, choice } = this.#core;
    const [{ modal }, { t, theme, hasSound }] = [screen.dialogs, screen.look];
    const { game, settings, report } = session;
    if (modal === 'daily') return this.#calendar.render('mines');
    if (modal === 'figures')
      return piece<FiguresDialog>('mines-figures-dialog', { t }, this.renderFigures(controls));
    if (modal === 'settings') {
      const choices = { ...preferencesIn(settings.values), theme, sound: hasSound };
      const offersQuickPlay = this.#core.quickPlay.isOffered;
      return piece<SettingsDialog>('mines-settings-dialog', { t, choices, offersQuickPlay });
    }
    if (modal === 'level') {
      const [board, custom] = [choice.numbered, customSizeIn(settings.values)];
      const isInPlay = game.setup.origin === 'numbered' && !game.isFinal;
      return piece<PickerDialog>('mines-picker-dialog', { t, board, isInPlay, custom, report });
    }
  }

  get #shownGame(): Minesweeper {
    return this.#core.watching()?.game ?? this.#core.session.game;
  }

  get #bearings(): Bearings {
    const { session, screen } = this.#core;
    const grid = gridOf(this.#replay?.frame.board.seen ?? session.game.seen);
    return new Bearings(screen.look.t, grid, screen.fit.turned);
  }
}
