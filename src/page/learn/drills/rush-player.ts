import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import drills from '../../../../styles/learn-drill-player.css';
import css from '../../../../styles/learn-rush-player.css';
import { tell } from '../../../components/dom/events.js';
import { properties } from '../../../components/dom/properties.js';
import type { PuzzleSetup } from '../../../model/puzzle/setup.js';
import { clockText } from '../../../model/time-text.js';
import { LEARN_STYLES } from '../styles.js';
import type { LearnTranslator } from '../text/translator.js';
import { MOST_SLIPS, Rush } from './rush.js';

/** How long a drill that is decided stays in sight, which also spends a double tap. */
const SHOWN_MS = { solved: 400, missed: 1200 };
const TICK_MS = 200;

/**
 * Rush: its rules, the drills against the clock, and then its result with the drills that were missed.
 *
 * @fires rush-score - With the score, each time that it grows.
 */
export class RushPlayer extends LitElement {
  static override styles = [LEARN_STYLES, drills, css];
  static override properties = properties(
    ['t', 'best'],
    ['rush', 'drill', 'score', 'slips', 'seconds', 'isOver'],
  );

  declare t: LearnTranslator;
  declare best: number;
  declare private rush?: Rush;
  declare private drill?: Rush['drill'];
  declare private score: number;
  declare private slips: number;
  declare private seconds: number;
  declare private isOver?: boolean;

  #bestBefore = 0;
  #clock = 0;
  #pause = 0;

  override focus(): void {
    if (!this.isOver) this.renderRoot.querySelector('mines-puzzle')?.focus();
  }

  #start = async (): Promise<void> => {
    const rush = (this.rush = new Rush(() => performance.now()));
    rush.subscribe((outcome) => {
      if (outcome === 'solved') tell(this, 'rush-score', rush.score);
      this.#pause = setTimeout(this.#goOn, SHOWN_MS[outcome]);
      this.#look();
    });
    this.#bestBefore = this.best;
    this.#clock = setInterval(this.#look, TICK_MS);
    this.#goOn();
    await this.updateComplete;
    await this.renderRoot.querySelector('mines-puzzle')!.updateComplete;
    this.focus();
  };

  #goOn = (): void => {
    this.#pause = 0;
    this.rush!.deal();
    this.#look();
  };

  #look = (): void => {
    const { drill, score, missed, msLeft, isOver } = this.rush!;
    Object.assign(this, { drill, score, slips: missed.length, seconds: Math.ceil(msLeft / 1000) });
    this.isOver = isOver && !this.#pause;
    if (this.isOver) clearInterval(this.#clock);
  };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#clock);
    clearTimeout(this.#pause);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('isOver') && this.isOver) this.renderRoot.querySelector('h3')!.focus();
  }

  #renderCard(title: string, words: string, action: string): TemplateResult {
    return html`<div class="card">
      <h3 tabindex="-1">${title}</h3>
      <p>${words}</p>
      <button class="primary" @click=${this.#start}>${action}</button>
    </div>`;
  }

  #renderResult({ score, unsolved }: Rush): TemplateResult {
    const { t, best } = this;
    const isRecord = this.#bestBefore && score > this.#bestBefore;
    const renderDrill = ({ position, layout, mines }: PuzzleSetup): TemplateResult =>
      html`<mines-puzzle
        goal="one"
        .position=${position}
        .layout=${layout}
        .mines=${mines}
      ></mines-puzzle>`;
    return html`${this.#renderCard(t('rushScore', { count: score }), isRecord ? t('rushRecord') : t('bestScore', { count: best }), t('playAgain'))}
    ${unsolved.length ? html`<h3>${t('rushMissed')}</h3>` : nothing} ${unsolved.map(renderDrill)}`;
  }

  protected override render(): TemplateResult {
    const { t, rush, best, slips } = this;
    if (!rush)
      return this.#renderCard(
        best ? t('bestScore', { count: best }) : t('rushIntro'),
        t('rushHow'),
        t('play'),
      );
    if (this.isOver) return this.#renderResult(rush);
    return html`<div class="run">
        <p class="streak" role="status">${t('rushScore', { count: this.score })}</p>
        <p class="clock" role="timer">${clockText(1000 * this.seconds)}</p>
        <p role="status">${t('rushSlips', { count: slips, most: MOST_SLIPS })}</p>
      </div>
      <mines-puzzle .puzzle=${this.drill}>
        <span slot="onward"></span>
      </mines-puzzle>`;
  }
}
