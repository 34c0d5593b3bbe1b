import { html, LitElement, nothing, type TemplateResult } from 'lit';
import css from '../../../../styles/learn-lesson-player.css';
import { tell } from '../../../components/dom/events.js';
import { properties } from '../../../components/dom/properties.js';
import { drillsAddress, lessonAddress } from '../address.js';
import type { Attempt } from './attempt.js';
import { LESSONS, type Lesson, type Step } from './lessons.js';
import type { LearnTranslator } from '../text/translator.js';
import { LEARN_STYLES } from '../styles.js';

/**
 * Takes the player through the tasks of one lesson, and leads on to the next.
 *
 * @fires lesson-finish - With the lesson.
 */
export class LessonPlayer extends LitElement {
  static override styles = [LEARN_STYLES, css];
  static override properties = properties(['t', 'lesson'], ['taskIndex', 'stepsDone']);

  declare t: LearnTranslator;
  declare lesson: Lesson;
  declare private taskIndex: number;
  declare private stepsDone: number;

  constructor() {
    super();
    this.taskIndex = this.stepsDone = 0;
  }

  get #steps(): Step[] {
    return this.lesson.tasks.flatMap((task) => task.steps);
  }

  get #isLastTask(): boolean {
    return this.taskIndex === this.lesson.tasks.length - 1;
  }

  #onProgress = ({ detail: { task, step, isDone } }: CustomEvent<Attempt>): void => {
    this.stepsDone = isDone
      ? this.#steps.indexOf(task.steps.at(-1)!) + 1
      : this.#steps.indexOf(step);
    if (isDone && this.#isLastTask) tell(this, 'lesson-finish', this.lesson);
  };

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('learn-task-player')?.focus();
  }

  #renderWayOn(): TemplateResult {
    const { t } = this;
    if (!this.#isLastTask) {
      return html`<button slot="done" class="primary" @click=${() => this.taskIndex++}>
        ${t('next')}
      </button>`;
    }
    const index = LESSONS.indexOf(this.lesson);
    const next = LESSONS.at(index + 1);
    return html`<a
        slot="done"
        class="button primary"
        href=${next ? lessonAddress(next) : drillsAddress('easy')}
        >${t('nextUp', { title: t(next?.title ?? 'drills') })}</a
      >
      ${index && next ? nothing : html`<a slot="done" class="button" href="#mines">${t('playGame')}</a>`}`;
  }

  protected override render(): TemplateResult {
    const { t, stepsDone } = this;
    const steps = this.#steps;
    const place = { step: Math.min(stepsDone + 1, steps.length), steps: steps.length };
    return html`<learn-task-player
      .t=${t}
      .task=${this.lesson.tasks[this.taskIndex]}
      @task-progress=${this.#onProgress}
    >
      <div class="progress" role="img" aria-label=${t('replayStep', place)}>
        ${steps.map((_, index) => html`<i class=${index < stepsDone ? 'done' : ''}></i>`)}
      </div>
      ${this.#renderWayOn()}
    </learn-task-player>`;
  }
}
