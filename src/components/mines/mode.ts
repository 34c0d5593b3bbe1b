import type { TemplateResult } from 'lit';
import type { Square } from '../../model/board/grid.js';
import type { Round, MinesState } from '../../model/mines/round.js';
import type { ActionKind } from '../../model/board/action.js';
import type { Pointer, ReplayMetadata } from '../../model/mines/recording.js';
import type { Control } from '../controls/controls.js';
import type { Reading } from '../controls/readings.js';
import type { SlicedTask } from '../host/sliced-task.js';
import type { GameView } from '../shell/views.js';
import type { Intent, MinesBoard } from './board/mines-board.js';
import type { BoardView } from './board/squares.js';
import type { Command, Commands } from './controls.js';
import type { RemarkSequence } from './remarks/remark-sequence.js';

/** What `<mines-game>` is doing: playing a game, or watching one. */
export interface Mode {
  /** They are laid over those of every mode. A control with no command is disabled. */
  readonly commands: Commands;
  /** The game whose board is on show. */
  readonly game: Round;
  readonly metadata?: ReplayMetadata;
  /** The element's `state`, where that is not the one of the game in play. */
  readonly state?: MinesState;
  readonly layoutStatus: 'unlaid' | 'secret' | 'known';
  /** What `updateComplete` waits for. */
  readonly tasks: SlicedTask[];
  view(offer: Offers): ModeView;
  /** A move by a method. */
  act?(kind: ActionKind, square: Square): void;
  /** A move by the player. */
  press?(intent: Intent): void;
  follow?(pointer: Pointer): void;
}

/** Of the named controls, those that the host has not hidden and that can be pressed. */
export type Offers = (...names: Command[]) => Control[];

/** What a mode puts on the screen. */
export interface ModeView extends Pick<
  GameView,
  'tip' | 'picker' | 'replay' | 'escape' | 'resultLine'
> {
  status: string;
  board: Omit<BoardView, 't'>;
  noting?: MinesBoard['noting'];
  readings: Reading[];
  /** What the bubble says, and the buttons in it. */
  bubble?: { remarks: RemarkSequence; offers: Control[] };
  /** Drawn over the squares. */
  trail?: TemplateResult;
}
