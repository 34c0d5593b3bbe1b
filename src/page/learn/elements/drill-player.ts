import {
  html,
  LitElement,
  nothing,
  unsafeCSS,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import css from '../../../../styles/learn-drill-player.css';
import { properties } from '../../../components/dom/properties.js';
import { drillsAddress } from '../logic/address.js';
import type { Attempt } from '../logic/attempt.js';
import { DIFFICULTIES, makeDrill, type Difficulty } from '../logic/drills.js';
import type { Task } from '../logic/task.js';
import type { LearnTranslator } from '../text/translator.js';
import { LEARN_STYLES } from './styles.js';

/** One drill after another, with a count of those solved in a row without a slip or a hint. */
export class DrillPlayer extends LitElement {
  static override styles = [LEARN_STYLES, unsafeCSS(css)];
  static override properties = properties(['t', 'difficulty'], ['task', 'streak']);

  declare t: LearnTranslator;
  declare difficulty: Difficulty;
  declare private task: Task;
  declare private streak: number;

  #deal = (): void => {
    this.task = makeDrill(this.difficulty);
  };

  #onProgress = ({ detail: { isClean, isDone } }: CustomEvent<Attempt>): void => {
    if (!isClean) this.streak = 0;
    else if (isDone) this.streak++;
  };

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('learn-task-player')?.focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('difficulty')) return;
    this.streak = 0;
    this.#deal();
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const renderChoice = (difficulty: Difficulty): TemplateResult =>
      html`<a
        href=${drillsAddress(difficulty)}
        aria-current=${difficulty === this.difficulty || nothing}
        >${t(`${difficulty}Drill`)}</a
      >`;
    return html`<learn-task-player .t=${t} .task=${this.task} @task-progress=${this.#onProgress}>
      <div class="choices">${DIFFICULTIES.map(renderChoice)}</div>
      <p class="streak">${t('inARow', { count: this.streak })}</p>
      <button slot="done" class="primary" @click=${this.#deal}>${t('next')}</button>
    </learn-task-player>`;
  }
}
