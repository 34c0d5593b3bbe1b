import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Field } from '../../../model/board/field.js';
import { fieldAfter } from '../../../model/mines/field-after.js';
import { countMines } from '../../../model/board/layout.js';
import { hasTrail, type Recording } from '../../../model/mines/recording.js';
import type { Moment } from '../../../model/mines/review.js';
import type { BoardView } from '../board/squares.js';
import type { Cursor } from '../board/cursor.js';
import type { Review } from './review.js';

const SPEEDS = [1, 2, 4, 0.25, 0.5];
/** Each step is seen, and a long think is not sat through. */
const SHORTEST_WAIT_MS = 150;
const LONGEST_WAIT_MS = 3000;
/** After a longer gap between frames, as in a hidden tab, a trail goes on where it was. */
const LONGEST_FRAME_MS = 250;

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

/** Plays a recording on a board of its own, with its review, and so leaves the game in play alone. */
export class Replay implements ReactiveController {
  readonly recording: Recording;
  readonly review: Review;
  frame!: ReplayFrame;

  #host: ReactiveControllerHost;
  #cursor: Cursor;
  #field!: Field;
  #step = 0;
  #speed = 0;
  /** Present while it plays. */
  #cancel?: () => void;

  /** It begins to play at once. */
  constructor(host: ReactiveControllerHost, cursor: Cursor, recording: Recording, review: Review) {
    this.#host = host;
    this.#cursor = cursor;
    this.recording = recording;
    this.review = review;
    host.addController(this);
    this.seek(0);
    this.#playOn();
  }

  get playback(): Playback {
    return {
      step: this.#step,
      steps: this.recording.actions.length,
      isPlaying: !!this.#cancel,
      speed: SPEEDS[this.#speed],
    };
  }

  hostDisconnected(): void {
    this.#stop();
  }

  close(): void {
    this.#stop();
    for (const task of this.review.tasks) task.cancel();
    this.#host.removeController(this);
  }

  /** Shows a moment of the review. */
  open(moment: Moment): void {
    this.seek(moment.step);
    this.review.show(moment);
  }

  seek(wanted: number): void {
    const { actions } = this.recording;
    const step = Math.max(0, Math.min(wanted, actions.length));
    const action = actions[step - 1];
    if (step <= this.#step) this.#field = fieldAfter(this.recording, step);
    for (const { kind, square } of actions.slice(this.#step, step)) this.#field.play(kind, square);
    this.#step = step;
    this.#stop();
    this.#draw();
    this.review.show();
    if (action) this.#cursor.pointAt(action.square);
  }

  toggle = (): void => {
    if (this.#cancel) return this.#stop();
    this.review.show();
    if (this.#step === this.recording.actions.length) this.seek(0);
    this.#playOn();
    this.#host.requestUpdate();
  };

  nextSpeed = (): void => {
    this.#speed = (this.#speed + 1) % SPEEDS.length;
    this.#host.requestUpdate();
  };

  #draw(): void {
    const field = this.#field;
    const action = this.recording.actions[this.#step - 1];
    const minesSurvived = Math.min(field.hits.length, field.extraLives);
    this.frame = {
      board: {
        seen: field.board(false),
        uncovered: field.lost ? field.board() : undefined,
        marks: action && !hasTrail(this.recording) ? new Map([[action.square, 'last']]) : undefined,
        move: action,
        isCleared: field.won,
        isReplay: true,
      },
      moves: field.moves,
      minesLeft: countMines(this.recording.layout) - field.flags - minesSurvived,
      elapsedMs: action?.at ?? 0,
    };
  }

  #stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
    this.#host.requestUpdate();
  }

  #playOn(): void {
    const next = this.recording.actions[this.#step];
    if (!next) return;
    if (hasTrail(this.recording)) return this.#followTrail(performance.now());
    const wait = Math.min(
      LONGEST_WAIT_MS,
      Math.max(SHORTEST_WAIT_MS, next.at - this.frame.elapsedMs),
    );
    const timer = setTimeout(() => {
      this.seek(this.#step + 1);
      this.#playOn();
    }, wait / SPEEDS[this.#speed]);
    this.#cancel = () => clearTimeout(timer);
  }

  /** With a trail to show, the clock runs frame by frame, as the game was played. */
  #followTrail(since: number): void {
    const request = requestAnimationFrame((now) => {
      const { actions } = this.recording;
      const passed = Math.min(LONGEST_FRAME_MS, Math.max(0, now - since)) * SPEEDS[this.#speed];
      const earliest = actions[this.#step].at - LONGEST_WAIT_MS;
      const elapsedMs = Math.max(this.frame.elapsedMs + passed, earliest);
      let step = this.#step;
      while (actions[step]?.at <= elapsedMs) step++;
      if (step > this.#step) this.seek(step);
      if (step === actions.length) return;
      this.frame = { ...this.frame, elapsedMs };
      this.#host.requestUpdate();
      this.#followTrail(now);
    });
    this.#cancel = () => cancelAnimationFrame(request);
  }
}
