import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { puzzleFragment } from '../../../model/formats/puzzle-link.js';
import { figuresOf } from '../../../model/mines/figures.js';
import { countMines } from '../../../model/board/layout.js';
import { Round, type MinesState } from '../../../model/mines/round.js';
import { hasTrail, type Recording, type ReplayMetadata } from '../../../model/mines/recording.js';
import { onFinalMines, rematchOf, retryFrom } from '../../../model/mines/retry.js';
import type { Moment } from '../../../model/mines/review.js';
import type { MinesSession } from '../../../model/mines/session.js';
import { timeText } from '../../../model/time-text.js';
import type { Reading } from '../../controls/readings.js';
import type { PageAddress } from '../../dom/page-address.js';
import type { SlicedTask } from '../../host/sliced-task.js';
import type { Look } from '../../shell/look.js';
import type { Cursor } from '../board/cursor.js';
import type { Voice } from '../coach/voice.js';
import type { Commands } from '../controls.js';
import { efficiencyText, solvedText, speedText } from '../figures/figures.js';
import type { Mode, ModeView, Offers } from '../mode.js';
import { replayCaption } from '../narration.js';
import { replayReadings } from '../readings.js';
import type { MinesKey } from '../types.js';
import { Replay } from './replay.js';
import { Review } from './review.js';

/** A game to watch. */
export interface Watched {
  /** At its end. */
  game: Round;
  metadata?: ReplayMetadata;
  /** Behind a host's `recording` there is no game to go back to, so that cannot be closed. */
  isHosts?: boolean;
  /** It is none of the player's own, and stands in for the game in play as the element's `state`. */
  isFromOutside?: boolean;
  takesFocus?: boolean;
}

type Host = ReactiveControllerHost & { readonly?: boolean };

interface Surroundings {
  look: Look<MinesKey>;
  cursor: Cursor;
  voice: Voice;
  /** It has the Embed builder. */
  puzzlePage: PageAddress;
  /** Goes back to the game in play. */
  close(): void;
}

/** A replay with its review, in front of the game in play. */
export class WatchMode implements Mode {
  readonly layoutStatus = 'known';
  readonly isHosts: boolean;
  readonly state?: MinesState;

  #host: Host;
  #session: MinesSession;
  #around: Surroundings;
  #watched: Round;
  #recording: Recording;
  /** The best known play as a game, while it is on show. */
  #best?: Round;
  #takesFocus?: boolean;
  #replay!: Replay;
  /** The best known play was opened from the replay, so closing it leads back there. */
  #returns = false;

  constructor(host: Host, session: MinesSession, around: Surroundings, watched: Watched) {
    const { game, metadata, isHosts = false } = watched;
    this.#watched = game;
    this.isHosts = isHosts;
    this.state = watched.isFromOutside ? game.state : undefined;
    this.#host = host;
    this.#session = session;
    this.#around = around;
    this.#recording = { ...game.recording, metadata };
    this.#takesFocus = watched.takesFocus;
    this.#show(this.#recording);
    for (const key of [game.boardKey, game.movedBoardKey])
      if (key) session.watch(key, isHosts ? 'attribute' : 'player');
  }

  get game(): Round {
    return this.#best ?? this.#watched;
  }

  get metadata(): ReplayMetadata | undefined {
    return this.#replay.recording.metadata;
  }

  get tasks(): SlicedTask[] {
    return this.#replay.review.tasks;
  }

  get commands(): Commands {
    const { review, recording } = this.#replay;
    const close = this.isHosts ? undefined : this.#around.close;
    const canPlay = !this.#host.readonly;
    return {
      why: () => review.next(),
      nextStep: () => review.next(),
      dismiss: () => review.dismiss(),
      closeReplay: this.#returns ? () => this.#leaveBest() : close,
      asPuzzle: this.#around.puzzlePage.href ? () => this.#useAsPuzzle() : undefined,
      rematch: canPlay ? () => this.#rematch() : undefined,
      retry: canPlay && !recording.isBestKnown ? () => this.#retry() : undefined,
    };
  }

  showBest(best: Recording, returns: boolean): void {
    if (!this.#best) this.#returns = returns;
    this.#best = new Round(...retryFrom(best, best.actions.length));
    this.#show(best);
  }

  /** Goes straight to the proof of the move that lost the game, or else to its chances. */
  async showLoss(): Promise<void> {
    const replay = this.#replay;
    const { review } = replay;
    const [finding, examining] = review.tasks;
    replay.seek(Infinity);
    await finding.done;
    const last = review.moments?.findLast(({ kind }) => kind !== 'pause');
    if (last) replay.open(last);
    await examining.done;
    if (review.remarks?.hasMore) review.next();
  }

  leave(): void {
    this.#replay.close();
  }

  view(offer: Offers): ModeView {
    const { look } = this.#around;
    const { review, frame } = this.#replay;
    const { remarks } = review;
    // A replay that the player has opened needs its bar, to be closed again.
    const hasBar = look.shows('tools') || !this.isHosts;
    const asksWhy = remarks?.isAtStart && review.open?.kind !== 'wrongFlag';
    const next = remarks?.hasMore ? offer(asksWhy ? 'why' : 'nextStep') : [];
    return {
      status: 'replaying',
      board: { ...frame.board, ...review.notes },
      readings: replayReadings(look.t, this.#replay),
      tip: this.#caption,
      bubble: remarks && {
        remarks,
        offers: [...(remarks.isAtStart ? offer('asPuzzle', 'retry') : []), ...next],
      },
      escape: offer(remarks ? 'dismiss' : 'closeReplay')[0],
      trail: this.#renderTrail(),
      replay: {
        bar: this.#renderBar(offer, hasBar),
        bars: { tools: hasBar && 'tall', figures: hasBar && hasTrail(this.#recording) },
      },
    };
  }

  get #caption(): string {
    const { playback, review } = this.#replay;
    return replayCaption(this.#around.look.t, playback, review.open ? undefined : review.moments);
  }

  #show(recording: Recording): void {
    const { cursor, voice } = this.#around;
    this.#replay?.close();
    const review = new Review(this.#host, voice, recording, this.#session.report);
    this.#replay = new Replay(this.#host, cursor, recording, review);
  }

  #step(steps: number): void {
    this.#replay.seek(this.#replay.playback.step + steps);
    this.#around.voice.say(this.#caption);
  }

  #leaveBest(): void {
    this.#around.cursor.takeFocus();
    this.#returns = false;
    this.#best = undefined;
    this.#show(this.#recording);
  }

  #useAsPuzzle(): void {
    // The player's flags may be wrong, and would give the answer away if they were right.
    const position = this.#replay.frame.board.seen.map((row) => row.replaceAll('F', '.'));
    const fragment = puzzleFragment(position, countMines(this.#recording.layout));
    location.assign(this.#around.puzzlePage.linkTo(fragment)!);
  }

  #rematch(): void {
    // The replay of another player is a rival, and one's own only sets the pace.
    const by = this.state && { name: this.#recording.metadata?.player ?? '' };
    this.#playOn(() => this.#session.visit(rematchOf(onFinalMines(this.#recording), by)));
  }

  #retry(): void {
    const { step, steps } = this.#replay.playback;
    // From the end there is nothing to play, so it is from before the last action.
    const start = retryFrom(this.#recording, Math.min(step, steps - 1));
    this.#playOn(() => this.#session.branchOff((now) => new Round(...start, now)));
  }

  #playOn(begin: () => void): void {
    this.#around.cursor.takeFocus();
    this.#around.close();
    begin();
  }

  #figureLine(): Reading[] | undefined {
    const { t } = this.#around.look;
    const { isBestKnown, actions } = this.#replay.recording;
    if (!hasTrail(this.#recording)) return undefined;
    if (isBestKnown) return [[t('clicks'), actions.length]];
    const figures = figuresOf(this.game, this.metadata);
    return [
      [t('time'), timeText(figures.elapsedMs)],
      [t('threeBV'), solvedText(figures)],
      [t('speed'), speedText(figures)],
      [t('clicks'), figures.clicks],
      [t('efficiency'), efficiencyText(t, figures)],
    ];
  }

  /** It keeps out of the way of a review's marks. */
  #renderTrail(): TemplateResult | undefined {
    const { recording, frame, playback, review } = this.#replay;
    if (!hasTrail(recording) || review.open) return undefined;
    return html`<mines-pointer-trail
      .trail=${recording.metadata!.trail}
      .ms=${frame.elapsedMs}
      .rows=${frame.board.seen.length}
      .isTurned=${this.#around.look.fit.turned}
      .showsAll=${playback.step === playback.steps}
    ></mines-pointer-trail>`;
  }

  #renderBar(offer: Offers, isShown: boolean): TemplateResult {
    const { look } = this.#around;
    const { t } = look;
    const replay = this.#replay;
    const { playback, review } = replay;
    const moments = look.shows('replay') ? review.moments : undefined;
    return html`<mines-replay-bar
      slot="tools"
      .t=${t}
      .playback=${playback}
      .moments=${moments}
      .open=${review.open}
      .controls=${offer('figures', 'retry', 'closeReplay')}
      .figures=${guard([t, replay], () => this.#figureLine())}
      .rematch=${offer('rematch')[0]}
      .takesFocus=${this.#takesFocus}
      ?hidden=${!isShown}
      @replay-toggle=${replay.toggle}
      @replay-speed=${replay.nextSpeed}
      @replay-seek=${({ detail }: CustomEvent<number>) => replay.seek(detail)}
      @replay-step=${({ detail }: CustomEvent<number>) => this.#step(detail)}
      @review-open=${({ detail }: CustomEvent<Moment>) => replay.open(detail)}
    >
      <mines-timeline
        .t=${t}
        .playback=${playback}
        .moments=${moments}
        .open=${review.open}
      ></mines-timeline>
    </mines-replay-bar>`;
  }
}
