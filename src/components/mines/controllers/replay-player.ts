import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Field } from '../../../model/mines/field.js';
import type { Square } from '../../../model/mines/grid.js';
import { countMines } from '../../../model/mines/layout.js';
import type { Recording } from '../../../model/mines/recording.js';
import { fieldAfter } from '../../../model/mines/review.js';
import type { BoardView } from '../squares.js';

const SPEEDS = [1, 2, 4, 8, 0.5];
/** Each step is seen, and a long think is not sat through. */
const SHORTEST_WAIT_MS = 150;
const LONGEST_WAIT_MS = 3000;

/** One step of a replay, for the board and the status line. */
export interface ReplayFrame {
  board: Omit<BoardView, 't'>;
  moves: number;
  minesLeft: number;
  elapsedMs: number;
}

/** Where a replay stands, for its controls. */
export interface Playback {
  step: number;
  steps: number;
  isPlaying: boolean;
  speed: number;
}

interface Options {
  pointAt(square: Square): void;
  /** Called when a replay opens and, with nothing, when it closes. */
  onOpen(recording?: Recording): void;
  onSeek(): void;
}

/** Plays a recording on a board of its own, and so leaves the game in play alone. */
export class ReplayPlayer implements ReactiveController {
  #host: ReactiveControllerHost;
  #options: Options;
  #frame?: ReplayFrame;
  #recording!: Recording;
  #field!: Field;
  #step = 0;
  #speed = 0;
  #timer = 0;

  constructor(host: ReactiveControllerHost, options: Options) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** Present while a replay is open. */
  get frame(): ReplayFrame | undefined {
    return this.#frame;
  }

  get recording(): Recording {
    return this.#recording;
  }

  get playback(): Playback {
    return {
      step: this.#step,
      steps: this.#recording.actions.length,
      isPlaying: !!this.#timer,
      speed: SPEEDS[this.#speed],
    };
  }

  hostDisconnected(): void {
    this.#stop();
  }

  open(recording: Recording): void {
    this.#recording = recording;
    this.seek(0);
    this.#playOn();
    this.#options.onOpen(recording);
  }

  close = (): void => {
    if (!this.#frame) return;
    this.#options.onOpen();
    this.#stop();
    this.#frame = undefined;
  };

  seek(wanted: number): void {
    const { actions } = this.#recording;
    const step = Math.max(0, Math.min(wanted, actions.length));
    const action = actions[step - 1];
    if (step === this.#step + 1) this.#field.play(action.kind, action.square);
    else this.#field = fieldAfter(this.#recording, step);
    this.#step = step;
    this.#stop();
    this.#draw();
    this.#options.onSeek();
    if (action) this.#options.pointAt(action.square);
  }

  toggle = (): void => {
    if (this.#timer) return this.#stop();
    this.seek(this.#step % this.#recording.actions.length);
    this.#playOn();
  };

  nextSpeed = (): void => {
    this.#speed = (this.#speed + 1) % SPEEDS.length;
    this.#host.requestUpdate();
  };

  #draw(): void {
    const field = this.#field;
    const action = this.#recording.actions[this.#step - 1];
    this.#frame = {
      board: {
        seen: field.board(false),
        uncovered: field.lost ? field.board() : undefined,
        marks: action && new Map([[action.square, 'last']]),
        move: action,
        isLost: field.lost,
        isReplay: true,
      },
      moves: field.moves,
      minesLeft: countMines(this.#recording.layout) - field.flags,
      elapsedMs: action?.at ?? 0,
    };
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#host.requestUpdate();
  }

  #playOn(): void {
    const next = this.#recording.actions[this.#step];
    if (!next) return;
    const wait = Math.min(
      LONGEST_WAIT_MS,
      Math.max(SHORTEST_WAIT_MS, next.at - this.#frame!.elapsedMs),
    );
    this.#timer = setTimeout(() => {
      this.seek(this.#step + 1);
      this.#playOn();
    }, wait / SPEEDS[this.#speed]);
  }
}
