import { nothing, type TemplateResult } from 'lit';
import type { Minesweeper } from '../../model/mines/minesweeper.js';
import { hasTrail, type Recording } from '../../model/mines/recording.js';
import type { Control } from '../controls/controls.js';
import type { Bars } from '../frame/fit.js';
import type { Reading } from '../controls/readings.js';
import type { Look } from '../shell/look.js';
import type { GameView } from '../shell/views.js';
import type { Coach } from './coach/coach.js';
import type { Command } from './controls.js';
import { gameReadings } from './readings.js';
import type { RemarkSequence } from './remarks/remark-sequence.js';
import type { BoardView } from './board/squares.js';
import type { MinesKey, MinesTranslator } from './types.js';

export interface Watching {
  kind: 'watch';
  recording: Recording;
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
  shows: Look<MinesKey>['shows'];
}

interface PlayState {
  tip: string;
  /** A pause or a dialog hides the board, and so what is said of it. */
  isHeld: boolean;
}

const coveredBoard = ({ seen }: Minesweeper): ModeView['board'] => ({
  seen: seen.map((row) => '.'.repeat(row.length)),
});

export function playView(
  { t, pick }: Canvas,
  game: Minesweeper,
  coach: Coach | undefined,
  { tip, isHeld }: PlayState,
): ModeView {
  const { seen, uncovered, status, questioned, coveredStart } = game;
  const startMark =
    coveredStart === undefined ? undefined : new Map([[coveredStart, 'start' as const]]);
  const remarks = isHeld ? undefined : coach?.remarks;
  const notes = { questioned, marks: coach?.marks ?? startMark, chances: coach?.chances?.values };
  return {
    status,
    board:
      status === 'paused'
        ? coveredBoard(game)
        : { ...notes, seen, uncovered, isCleared: status === 'won', isLost: status === 'lost' },
    readings: gameReadings(t, game),
    picker: pick('level')[0],
    tip,
    bubble: remarks && { remarks, offers: remarks.hasMore ? pick('nextStep') : [] },
  };
}

export function replayBars({ shows }: Canvas, { from, recording }: Watching): Partial<Bars> {
  // A replay that the player has opened needs its bar, to be closed again.
  const hasBar = shows('tools') || from === 'player';
  return { tools: hasBar && 'tall', figures: hasBar && hasTrail(recording) };
}

/** Stands in for a replay until the extras are there, and keeps the room for its bar. */
export function waitingView(canvas: Canvas, mode: Watching): ModeView {
  return {
    status: 'replaying',
    board: coveredBoard(mode.game),
    readings: [['', canvas.t('replay'), 'title']],
    tip: '',
    escape: canvas.pick('closeReplay')[0],
    replay: { bar: nothing, bars: replayBars(canvas, mode) },
  };
}
