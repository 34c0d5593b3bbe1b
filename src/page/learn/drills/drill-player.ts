import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import css from '../../../../styles/learn-drill-player.css';
import { tell } from '../../../components/dom/events.js';
import { properties } from '../../../components/dom/properties.js';
import type { PuzzleState } from '../../../model/puzzle/puzzle.js';
import type { PuzzleSetup } from '../../../model/puzzle/setup.js';
import { drillsAddress } from '../address.js';
import { DIFFICULTIES, makeDrill, type Difficulty } from './drills.js';
import type { LearnTranslator } from '../text/translator.js';
import { LEARN_STYLES } from '../styles.js';

/**
 * One drill after another, with a count of those solved in a row without a slip or a hint.
 *
 * @fires drill-run - With that count, when it changes.
 */
export class DrillPlayer extends LitElement {
  static override styles = [LEARN_STYLES, css];
  static override properties = properties(
    ['t', 'difficulty', 'run', 'best'],
    ['drill', 'isSolved'],
  );

  declare t: LearnTranslator;
  declare difficulty: Difficulty;
  declare run: number;
  declare best: number;
  declare private drill: PuzzleSetup;
  declare private isSolved: boolean;

  #deal(): void {
    this.drill = makeDrill(this.difficulty);
    this.isSolved = false;
  }

  #next = (): void => {
    if (!this.isSolved) return;
    this.#deal();
    this.focus();
  };

  /** A drill that is started again has had its say in the count. */
  #onSlip = (): void => {
    if (!this.isSolved) tell(this, 'drill-run', 0);
  };

  #onSolved = ({ detail: { state } }: CustomEvent<{ state: PuzzleState }>): void => {
    if (!this.isSolved) tell(this, 'drill-run', state.slips || state.hints ? 0 : this.run + 1);
    this.isSolved = true;
    this.renderRoot.querySelector('button')!.focus({ preventScroll: true });
  };

  override focus(): void {
    this.renderRoot.querySelector('mines-puzzle')?.focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('difficulty')) this.#deal();
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const renderChoice = (difficulty: Difficulty): TemplateResult =>
      html`<a
        href=${drillsAddress(difficulty)}
        aria-current=${difficulty === this.difficulty || nothing}
        >${t(`${difficulty}Drill`)}</a
      >`;
    const { position, layout, mines } = this.drill;
    const messages = (): object => ({ goalOne: t(`${this.difficulty}Task`) });
    return html`<div class="choices">${DIFFICULTIES.map(renderChoice)}</div>
      <div class="run">
        <p class="streak">${t('inARow', { count: this.run })}</p>
        <p class="best">${this.best ? t('bestScore', { count: this.best }) : nothing}</p>
        <button class="primary" aria-disabled=${!this.isSolved || nothing} @click=${this.#next}>
          ${t('next')}
        </button>
      </div>
      <mines-puzzle
        goal="one"
        .position=${position}
        .layout=${layout}
        .mines=${mines}
        .messages=${guard([t, this.difficulty], messages)}
        @mines-puzzle-slip=${this.#onSlip}
        @mines-puzzle-solved=${this.#onSolved}
      ></mines-puzzle>`;
  }
}
