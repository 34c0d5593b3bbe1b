import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import remarkStyles from '../../../../styles/remark.css';
import css from '../../../../styles/learn-task-player.css';
import { tell } from '../../../components/dom/events.js';
import { properties } from '../../../components/dom/properties.js';
import { HINT_ICON, icon } from '../../../components/controls/icons.js';
import { LastInput } from '../../../components/mines/play/last-input.js';
import type { Intent, MinesBoard } from '../../../components/mines/board/mines-board.js';
import { Bearings } from '../../../components/mines/remarks/bearings.js';
import { renderRemark } from '../../../components/mines/remarks/remark-text.js';
import { spokenText } from '../../../components/mines/remarks/remark-speech.js';
import type { Remark } from '../../../components/mines/remarks/remark.js';
import { coordinateText } from '../../../text/coordinate-text.js';
import type { Square } from '../../../model/board/grid.js';
import { countMines, gridOf } from '../../../model/board/layout.js';
import {
  afterDig,
  afterFlag,
  afterHint,
  begin,
  isWon,
  stillCovered,
  type Attempt,
} from './attempt.js';
import { squaresWith } from '../board.js';
import type { Step, Task } from './lessons.js';
import type { LearnTranslator } from '../text/translator.js';
import { feedbackRemark } from './feedback-remark.js';
import { keepingPatterns } from '../pattern-names.js';
import { LEARN_STYLES } from '../styles.js';

const letterAt = (index: number): string => String.fromCharCode(65 + index);

/**
 * Plays one task: its words, its board and the feedback on each move.
 *
 * @fires task-progress - With the attempt, after each move or hint.
 * @slot - Stands above the words.
 * @slot done - The way on, once the task is done. Its first element gets the focus.
 */
export class TaskPlayer extends LitElement {
  static override styles = [LEARN_STYLES, remarkStyles, css];
  static override properties = properties(['t', 'task'], ['attempt', 'said']);

  declare t: LearnTranslator;
  declare task: Task;
  declare private attempt: Attempt;
  /** What the board has read out. */
  declare private said?: string;

  #lastInput = new LastInput(this);

  get #board(): MinesBoard | null {
    return this.renderRoot.querySelector<MinesBoard>('mines-board');
  }

  #advance(attempt: Attempt): void {
    this.attempt = attempt;
    tell(this, 'task-progress', attempt);
  }

  #onPress = ({ detail: { kind, square } }: CustomEvent<Intent>): void => {
    const { attempt } = this;
    const isChordOfNothing = kind === 'chord' && stillCovered([square], attempt.board).length;
    if (attempt.isDone || isChordOfNothing) return;
    this.#advance(kind === 'flag' ? afterFlag(attempt, square) : afterDig(attempt, square));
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
  #renderPlaces({ ringed, lettered = [] }: Step): TemplateResult {
    const { t } = this;
    const grid = gridOf(this.task.layout);
    const place = (square: Square): string => coordinateText(t, grid.position(square));
    const rings = ringed && t('ringedAt', { places: ringed.map(place).join('; ') });
    const letters = lettered.map((square, index) => `${letterAt(index)}: ${place(square)}.`);
    return html`<span class="unseen">${rings} ${letters.join(' ')}</span>`;
  }

  #renderRingsAndLetters(marks?: Remark['marks']): TemplateResult[] {
    const { board, step, isDone } = this.attempt;
    const { ringed = [], lettered = [] } = isDone && this.task.steps.length > 1 ? {} : step;
    return [...board.join('')].map((symbol, square) => {
      const letter = symbol === '.' ? lettered.indexOf(square) : -1;
      const isRinged = ringed.includes(square);
      // With one number, the squares that it counts are shown too.
      const looks = {
        ringed: isRinged,
        counting: isRinged && ringed.length === 1,
        marked: !!marks?.has(square),
      };
      return html`<i class=${classMap(looks)}
        >${letter < 0 ? '' : html`<b>${letterAt(letter)}</b>`}</i
      >`;
    });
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
    const { t, task, attempt } = this;
    const { board, step } = attempt;
    const renderCount = (key: 'minesToFind' | 'toDig' | 'toFlag', count: number): TemplateResult =>
      html`<span>${t(key, { count: isWon(attempt) ? 0 : count })}</span>`;
    // A count stays when it reaches 0, so that nothing shifts.
    return html`<p class="counts">
      ${renderCount('minesToFind', countMines(task.layout) - squaresWith(board, 'F').length)}
      ${step.dig.length ? renderCount('toDig', stillCovered(step.dig, board).length) : nothing}
      ${step.flag.length ? renderCount('toFlag', stillCovered(step.flag, board).length) : nothing}
    </p>`;
  }

  protected override render(): TemplateResult {
    const { t, attempt } = this;
    const { board, step, feedback, isDone } = attempt;
    const remark = feedback && feedbackRemark(t, feedback, board);
    const isOnlyStep = attempt.task.steps.length === 1;
    return html`<div class="words">
        <slot></slot>
        <div aria-live="polite">
          ${keyed(step, html`<p class="say ${isOnlyStep ? 'only' : ''}">${keepingPatterns(t(step.say))} ${this.#renderPlaces(step)}</p>`)}
        </div>
      </div>
      <div class="table">
        ${this.#renderCounts()}
        <mines-panel .rows=${board.length} .columns=${board[0].length} .isBare=${true}>
          <mines-board
            .view=${{ t, seen: board, marks: remark?.marks }}
            .locked=${isDone}
            @board-intent=${this.#onPress}
            @board-say=${({ detail }: CustomEvent<string>) => (this.said = detail)}
          >
            <div class="overlay" aria-hidden="true">
              ${this.#renderRingsAndLetters(remark?.marks)}
            </div>
          </mines-board>
        </mines-panel>
        <p class="tip">${t(this.#lastInput.tip)}</p>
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
