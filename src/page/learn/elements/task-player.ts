import {
  html,
  LitElement,
  nothing,
  unsafeCSS,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import css from '../../../../styles/learn-task-player.css';
import { tell } from '../../../components/dom/events.js';
import { properties } from '../../../components/dom/properties.js';
import { HINT_ICON, icon } from '../../../components/controls/icons.js';
import { Bearings } from '../../../components/mines/remarks/bearings.js';
import { REMARK_STYLES, renderRemark } from '../../../components/mines/remarks/remark-text.js';
import { spokenText } from '../../../components/mines/remarks/remark-speech.js';
import type { Remark } from '../../../components/mines/remarks/remark.js';
import { countMines, gridOf } from '../../../model/board/layout.js';
import {
  afterHint,
  afterMove,
  begin,
  leftToDo,
  stepOf,
  type Attempt,
  type Move,
} from '../logic/attempt.js';
import { squaresWith } from '../logic/board.js';
import type { Task } from '../logic/task.js';
import { placesText, type LearnTranslator } from '../text/translator.js';
import { feedbackRemark } from './feedback-remark.js';
import { keepingPatterns } from './pattern-names.js';
import { LEARN_STYLES } from './styles.js';
import { letterAt, type Pointers, type TaskBoard } from './task-board.js';

type Tip = 'tipMouse' | 'tipTouch' | 'tipKeys';

/**
 * Plays one task: its words, its board and the feedback on each move.
 *
 * @fires task-progress - With the attempt, after each move or hint.
 * @slot - Stands above the words.
 * @slot done - The way on, once the task is done. Its first element gets the focus.
 */
export class TaskPlayer extends LitElement {
  static override styles = [LEARN_STYLES, REMARK_STYLES, unsafeCSS(css)];
  static override properties = properties(['t', 'task'], ['attempt', 'tip', 'said']);

  declare t: LearnTranslator;
  declare task: Task;
  declare private attempt: Attempt;
  /** How to dig and flag with what the player used last. */
  declare private tip: Tip;
  /** What the board has read out. */
  declare private said?: string;

  constructor() {
    super();
    this.tip = matchMedia('(pointer: coarse)').matches ? 'tipTouch' : 'tipMouse';
    // While capturing, because the board keeps its keys to itself.
    this.addEventListener('keydown', () => (this.tip = 'tipKeys'), true);
    this.addEventListener('pointerdown', this.#onPointer, true);
  }

  get #board(): TaskBoard | null {
    return this.renderRoot.querySelector<TaskBoard>('learn-task-board');
  }

  get #pointers(): Pointers {
    const { isDone } = this.attempt;
    const { ringed = [], lettered = [] } =
      isDone && this.task.steps.length > 1 ? {} : stepOf(this.attempt);
    return { ringed, lettered };
  }

  #onPointer = ({ pointerType }: PointerEvent): void => {
    this.tip = pointerType === 'mouse' ? 'tipMouse' : 'tipTouch';
  };

  #advance(attempt: Attempt): void {
    this.attempt = attempt;
    tell(this, 'task-progress', attempt);
  }

  #onMove = (event: CustomEvent<Move>): void => {
    this.#advance(afterMove(this.attempt, event.detail));
  };

  override focus(): void {
    if (!this.attempt?.isDone) this.#board?.focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('task')) this.attempt = begin(this.task);
  }

  protected override updated(changed: PropertyValues): void {
    const before: Attempt | undefined = changed.get('attempt');
    // The control that had the focus has just gone, or has just become useless.
    if (before && !before.isDone && this.attempt.isDone) {
      this.querySelector<HTMLElement>('[slot=done]')?.focus();
    }
    if (before?.isDone && changed.has('task')) this.#board!.updateComplete.then(() => this.focus());
  }

  /** The rings and letters in words, for those who cannot see them. */
  #renderPlaces({ ringed, lettered }: Partial<Pointers>): TemplateResult {
    const { t } = this;
    const sentences = [
      ringed?.length && t('ringedAt', { places: placesText(t, ringed) }),
      ...(lettered ?? []).map((square, index) => `${letterAt(index)}: ${placesText(t, [square])}.`),
    ];
    return html`<span class="unseen">${sentences.filter(Boolean).join(' ')}</span>`;
  }

  /** Where it marks squares, a screen reader hears their places too. */
  #renderFeedback(remark: Remark, tone: string): TemplateResult {
    if (!remark.marks.size) return html`<p class="note ${tone}">${remark.text}</p>`;
    const grid = gridOf(this.attempt.board);
    const spoken = spokenText(this.t, remark, new Bearings(this.t, grid));
    return html`<div class="note ${tone}" aria-hidden="true">${renderRemark(remark)}</div>
      <span class="unseen">${spoken}</span>`;
  }

  #renderCounts(): TemplateResult {
    const { t, task } = this;
    const { board } = this.attempt;
    const step = stepOf(this.attempt);
    const isWon = squaresWith(board, /[.F]/).length === countMines(task.layout);
    const renderCount = (key: 'minesToFind' | 'toDig' | 'toFlag', count: number): TemplateResult =>
      html`<span>${t(key, { count: isWon ? 0 : count })}</span>`;
    // A count stays when it reaches 0, so that nothing shifts.
    const [asked, left] = [task.position, board].map((seen) => leftToDo(step, seen));
    return html`<p class="counts">
      ${renderCount('minesToFind', countMines(task.layout) - squaresWith(board, /F/).length)}
      ${asked.dig.length ? renderCount('toDig', left.dig.length) : nothing}
      ${asked.flag.length ? renderCount('toFlag', left.flag.length) : nothing}
    </p>`;
  }

  protected override render(): TemplateResult {
    const { t, attempt } = this;
    const { feedback, isDone } = attempt;
    const step = stepOf(attempt);
    const remark = feedback && feedbackRemark(t, feedback, attempt.board);
    const isOnlyStep = attempt.task.steps.length === 1;
    return html`<div class="words">
        <slot></slot>
        <div aria-live="polite">
          ${keyed(step, html`<p class="say ${isOnlyStep ? 'only' : ''}">${keepingPatterns(t(step.say))} ${this.#renderPlaces(step)}</p>`)}
        </div>
      </div>
      <div class="table">
        ${this.#renderCounts()}
        <learn-task-board
          dir="ltr"
          .t=${t}
          .board=${attempt.board}
          .pointers=${this.#pointers}
          .marks=${remark?.marks}
          @board-say=${({ detail }: CustomEvent<string>) => (this.said = detail)}
          .isLocked=${isDone}
          @task-move=${this.#onMove}
        ></learn-task-board>
        <p class="tip">${t(this.tip)}</p>
      </div>
      <div class="answer">
        <div role="status">
          ${keyed(feedback, remark ? this.#renderFeedback(remark, feedback.tone) : nothing)}
        </div>
        <div class="unseen" aria-live="polite">${this.said}</div>
        <div class="actions">
          ${
            isDone
              ? html`<slot name="done"></slot>`
              : html`<button @click=${() => this.#advance(afterHint(attempt))}>
                  ${icon(HINT_ICON)}${t('hint')}
                </button>`
          }
        </div>
      </div>`;
  }
}
