import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Field } from '../../model/mines/field.js';
import type { Square } from '../../model/mines/grid.js';
import { countMines } from '../../model/mines/layout.js';
import type { Recording } from '../../model/mines/recording.js';
import { fieldAfter, findGuesses } from '../../model/mines/review.js';
import { renderControl } from '../common/controls.js';
import { hasFocus } from '../common/focus.js';
import { takeKey } from '../common/grid-keys.js';
import { BACK_ICON, CLOSE_ICON, FORWARD_ICON, PAUSE_ICON, PLAY_ICON } from '../common/icons.js';
import { noteKnown } from './known-boards.js';
import type { BoardView } from './squares.js';
import { Task } from './task.js';
import type { MinesShell } from './types.js';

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

/** Plays a recording on a board of its own, and so leaves the game in play alone. */
export class ReplayPlayer implements ReactiveController {
  /** Present while a replay is open. */
  frame?: ReplayFrame;

  readonly judging: Task;

  #shell: MinesShell;
  #pointAt: (square: Square) => void;
  #recording!: Recording;
  #field!: Field;
  #guesses = new Set<number>();
  #step = 0;
  #speed = 0;
  #timer = 0;
  #wantsFocus = false;

  constructor(shell: MinesShell, pointAt: (square: Square) => void) {
    this.#shell = shell;
    this.#pointAt = pointAt;
    this.judging = new Task(shell.host);
    shell.host.addController(this);
  }

  open(recording: Recording): void {
    const shell = this.#shell;
    this.#wantsFocus = hasFocus(shell.host);
    shell.closeModal();
    shell.announcer.clear();
    noteKnown(recording.layout);
    this.#recording = recording;
    this.#guesses = new Set();
    this.#goTo(0);
    this.#playOn();
    this.judging.run(findGuesses(recording, this.#guesses), () => this.#draw(), shell.report);
  }

  close(): void {
    if (!this.frame) return;
    if (this.#bar?.matches(':focus-within')) this.#shell.rules.board().focus();
    this.judging.cancel();
    this.#stop();
    this.frame = undefined;
  }

  /** Such as "Step 5 of 30 · a guess". */
  get caption(): string {
    const { t } = this.#shell;
    const step = t('replayStep', { step: this.#step, steps: this.#recording.actions.length });
    return this.#guesses.has(this.#step - 1) ? `${step} · ${t('replayGuess')}` : step;
  }

  hostUpdated(): void {
    // The Scores dialog closes, and gives back the focus, a moment later.
    if (this.#wantsFocus) queueMicrotask(() => this.#bar?.querySelector('button')!.focus());
    this.#wantsFocus = false;
  }

  hostDisconnected(): void {
    this.#stop();
  }

  get #bar(): Element | null {
    return this.#shell.host.renderRoot.querySelector('.replay');
  }

  #goTo(wanted: number): void {
    const { actions } = this.#recording;
    const step = Math.max(0, Math.min(wanted, actions.length));
    const action = actions[step - 1];
    if (step === this.#step + 1) this.#field.play(action.kind, action.square);
    else this.#field = fieldAfter(this.#recording, step);
    this.#step = step;
    this.#stop();
    this.#draw();
    if (action) this.#pointAt(action.square);
  }

  #draw(): void {
    const field = this.#field;
    const action = this.#recording.actions[this.#step - 1];
    const mark = this.#guesses.has(this.#step - 1) ? 'guess' : 'last';
    this.frame = {
      board: {
        seen: field.board(false),
        uncovered: field.lost ? field.board() : undefined,
        marks: action && new Map([[action.square, mark]]),
        move: action,
      },
      moves: field.moves,
      minesLeft: countMines(this.#recording.layout) - field.flags,
      elapsedMs: action?.at ?? 0,
    };
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#shell.host.requestUpdate();
  }

  #playOn(): void {
    const next = this.#recording.actions[this.#step];
    if (!next) return;
    const wait = Math.min(
      LONGEST_WAIT_MS,
      Math.max(SHORTEST_WAIT_MS, next.at - this.frame!.elapsedMs),
    );
    this.#timer = setTimeout(() => {
      this.#goTo(this.#step + 1);
      this.#playOn();
    }, wait / SPEEDS[this.#speed]);
  }

  #togglePlaying = (): void => {
    if (this.#timer) return this.#stop();
    this.#goTo(this.#step % this.#recording.actions.length);
    this.#playOn();
  };

  #stepBy(steps: number): void {
    this.#goTo(this.#step + steps);
    this.#shell.announcer.say(this.caption);
  }

  #nextSpeed = (): void => {
    this.#speed = (this.#speed + 1) % SPEEDS.length;
    this.#shell.host.requestUpdate();
  };

  #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    takeKey(event);
    this.close();
  };

  render(): TemplateResult {
    const { t } = this.#shell;
    const steps = this.#recording.actions.length;
    const speed = `${SPEEDS[this.#speed]}×`;
    const button = (label: string, icon: string, run: () => void): TemplateResult =>
      renderControl({ label, icon, run });
    return html`<div
      class="replay"
      dir="ltr"
      role="group"
      aria-label=${t('replay')}
      @keydown=${this.#onKey}
    >
      ${
        this.#timer
          ? button(t('pause'), PAUSE_ICON, this.#togglePlaying)
          : button(t('play'), PLAY_ICON, this.#togglePlaying)
      }
      ${button(t('stepBack'), BACK_ICON, () => this.#stepBy(-1))}
      ${button(t('stepOn'), FORWARD_ICON, () => this.#stepBy(1))}
      <div>
        <svg viewBox="0 0 ${steps} 1" preserveAspectRatio="none" aria-hidden="true">
          <path d=${[...this.#guesses].map((index) => `M${index + 1} 0v1`).join('')} />
        </svg>
        <input
          type="range"
          max=${steps}
          aria-label=${t('replay')}
          aria-valuetext=${this.caption}
          .value=${String(this.#step)}
          @input=${(event: Event) => this.#goTo((event.target as HTMLInputElement).valueAsNumber)}
        />
      </div>
      <button class="bare" aria-label="${t('replaySpeed')} ${speed}" @click=${this.#nextSpeed}>
        ${speed}
      </button>
      ${button(t('close'), CLOSE_ICON, () => this.close())}
    </div>`;
  }
}
