import { html, type TemplateResult } from 'lit';
import type { Minesweeper } from '../../model/mines/minesweeper.js';
import type { Control } from '../elements/controls.js';
import type { Reading } from '../elements/readings.js';
import type { GameView } from '../shell/views.js';
import type { Coach } from './extras/controllers/coach.js';
import type { Replay } from './extras/controllers/replay.js';
import type { Command } from './controls.js';
import { replayFigures } from './figures.js';
import { replayCaption } from './narration.js';
import { gameReadings, replayReadings } from './readings.js';
import type { RemarkSequence } from './remarks/remark-sequence.js';
import type { BoardView } from './squares.js';
import type { MinesTranslator } from './types.js';

export interface Watching {
  kind: 'watch';
  replay: Replay;
  /** Behind a host's `recording` there is no game to go back to, so that cannot be closed. */
  from: 'player' | 'attribute';
  /** The recorded game at its end. */
  game: Minesweeper;
  /** It is none of the player's own, and stands in for the game in play as the element's `state`. */
  isFromOutside?: boolean;
  takesFocus?: boolean;
}

export type Mode = { kind: 'play' } | Watching;

/** What a mode puts on the screen. */
export interface ModeView extends Pick<GameView, 'tip' | 'picker' | 'replay' | 'escape'> {
  status: string;
  board: Omit<BoardView, 't'>;
  readings: Reading[];
  /** What the bubble says, and the buttons in it. */
  bubble?: { remarks: RemarkSequence; offers: Control[] };
  /** Drawn over the squares. */
  trail?: TemplateResult;
}

/** What both modes are drawn with. */
export interface Canvas {
  t: MinesTranslator;
  /** The named controls that the host has not hidden, and that can be pressed. */
  pick(...names: Command[]): Control[];
  isTurned: boolean;
}

interface PlayState {
  tip: string;
  /** A pause or a dialog hides the board, and so what is said of it. */
  isHeld: boolean;
}

export function playView(
  { t, pick }: Canvas,
  game: Minesweeper,
  coach: Coach,
  { tip, isHeld }: PlayState,
): ModeView {
  const { seen, uncovered, status, questioned } = game;
  const remarks = isHeld ? undefined : coach.remarks;
  const notes = { questioned, marks: coach.marks, chances: coach.chances?.values };
  return {
    status,
    board:
      status === 'paused'
        ? { seen: seen.map((row) => '.'.repeat(row.length)) }
        : { ...notes, seen, uncovered, isCleared: status === 'won', isLost: status === 'lost' },
    readings: gameReadings(t, game),
    picker: pick('level')[0],
    tip,
    bubble: remarks && { remarks, offers: remarks.hasMore ? pick('nextStep') : [] },
  };
}

export function captionOf(t: MinesTranslator, { playback, review }: Replay): string {
  return replayCaption(t, playback, review.open ? undefined : review.moments);
}

/** It keeps out of the way of a review's marks. */
function renderTrail(
  { recording, frame, playback, review }: Replay,
  isTurned: boolean,
): TemplateResult | undefined {
  if (!recording.metadata || review.open) return undefined;
  return html`<mines-pointer-trail
    .trail=${recording.metadata.trail}
    .ms=${frame.elapsedMs}
    .rows=${frame.board.seen.length}
    .isTurned=${isTurned}
    .showsAll=${playback.step === playback.steps}
  ></mines-pointer-trail>`;
}

interface WatchState {
  hasTools: boolean;
  hasReview: boolean;
}

export function watchView(
  { t, pick, isTurned }: Canvas,
  mode: Watching,
  { hasTools, hasReview }: WatchState,
): ModeView {
  const { replay, game } = mode;
  const {
    playback,
    review,
    frame,
    recording: { metadata },
  } = replay;
  const { remarks, open } = review;
  const moments = hasReview ? review.moments : undefined;
  // A replay that the player has opened needs its bar, to be closed again.
  const hasBar = hasTools || mode.from === 'player';
  const bar = html`<mines-replay-bar
    slot="tools"
    .t=${t}
    .playback=${playback}
    .moments=${moments}
    .open=${open}
    .controls=${pick('retry', 'closeReplay')}
    .figures=${metadata && replayFigures(t, game, metadata.clicks)}
    .rematch=${pick('rematch')[0]}
    .takesFocus=${mode.takesFocus}
    ?hidden=${!hasBar}
    @replay-toggle=${replay.toggle}
    @replay-speed=${replay.nextSpeed}
  >
    <mines-timeline
      .t=${t}
      .playback=${playback}
      .moments=${moments}
      .open=${open}
    ></mines-timeline>
  </mines-replay-bar>`;
  const next = remarks?.hasMore ? pick(remarks.isAtStart ? 'why' : 'nextStep') : [];
  return {
    status: 'replaying',
    board: { ...frame.board, ...review.notes },
    readings: replayReadings(t, replay),
    tip: captionOf(t, replay),
    bubble: remarks && { remarks, offers: [...pick('retry'), ...next] },
    escape: pick('closeReplay')[0],
    trail: renderTrail(replay, isTurned),
    replay: { bar, bars: { tools: hasBar && 'tall', figures: hasBar && !!metadata } },
  };
}
