import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import css from '../../../../styles/learn-mistake-player.css';
import { tell } from '../../../components/dom/events.js';
import { properties } from '../../../components/dom/properties.js';
import { nameTable } from '../../../components/mines/table-names.js';
import type { PuzzleState } from '../../../model/puzzle/puzzle.js';
import { drillsAddress, lessonAddress } from '../address.js';
import { LESSONS, type Lesson } from '../lessons/lessons.js';
import type { MistakeBook, Waiting } from './mistake-book.js';
import { positionKey } from './mistake-rows.js';
import type { LearnTranslator } from '../text/translator.js';
import { keepingPatterns } from '../pattern-names.js';
import { LEARN_STYLES } from '../styles.js';

/** What is shown of the book. */
export type Mistakes = Pick<MistakeBook, 'waiting' | 'hasSolved' | 'isSearching' | 'problem'>;

/**
 * The player's own mistakes, one after another.
 *
 * @fires mistake-solve - With the mistake, which took no slip and no hint.
 * @fires mistake-put-off - With the mistake, which is to come back.
 */
export class MistakePlayer extends LitElement {
  static override styles = [LEARN_STYLES, css];
  static override properties = properties(['t', 'mistakes'], ['current', 'isSolved', 'comesBack']);

  declare t: LearnTranslator;
  declare mistakes: Mistakes;
  declare private current?: Waiting;
  declare private isSolved: boolean;
  declare private comesBack: boolean;

  /** The position that has had help since the last press of Next or Later. */
  #helped?: string;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.current = undefined;
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('mines-puzzle,.empty')?.focus();
  }

  /** A puzzle that is started again has had its say. */
  #putOff = (): void => {
    if (this.isSolved || this.comesBack) return;
    this.comesBack = true;
    this.#helped = positionKey(this.current!);
    tell(this, 'mistake-put-off', this.current);
  };

  /** A hint has no event, and comes with a press or a key. */
  #noteHints = (): void => {
    if (this.renderRoot.querySelector('mines-puzzle')?.state.hints) this.#putOff();
  };

  #onSolved = ({ detail: { state } }: CustomEvent<{ state: PuzzleState }>): void => {
    if (state.hints) this.#putOff();
    if (!this.isSolved && !this.comesBack) tell(this, 'mistake-solve', this.current);
    this.isSolved = true;
    this.renderRoot.querySelector('button')!.focus({ preventScroll: true });
  };

  #next = async (): Promise<void> => {
    this.#putOff();
    this.#helped = undefined;
    // By then the new order has come.
    await this.updateComplete;
    this.current = undefined;
    await this.updateComplete;
    await this.renderRoot.querySelector('mines-puzzle')?.updateComplete;
    this.focus();
  };

  protected override willUpdate(): void {
    const { current, mistakes } = this;
    const isIt = (other: Waiting): boolean => positionKey(other) === positionKey(current!);
    if (current && (this.isSolved || mistakes.waiting.some(isIt))) return;
    this.current = mistakes.waiting[0];
    this.isSolved = false;
    this.comesBack = !!this.current && positionKey(this.current) === this.#helped;
  }

  #renderEmpty(): unknown {
    const { t } = this;
    const { isSearching, hasSolved, problem } = this.mistakes;
    if (isSearching) return html`<p class="empty" role="status">${t('mistakesSearching')}</p>`;
    if (problem === 'unreadable') return nothing;
    return html`<div class="empty" tabindex="-1">
      <h3>${t(hasSolved ? 'mistakesDone' : 'mistakesNone')}</h3>
      <p>${t('mistakesHow')}</p>
      <div class="ways">
        <a class="button primary" href="#mines">${t('playGame')}</a>
        <a class="button" href=${drillsAddress('easy')}>${t('drills')}</a>
      </div>
    </div>`;
  }

  #renderLink(lesson: Lesson): TemplateResult {
    const text = keepingPatterns(this.t('lessonOn', { title: this.t(lesson.title) }));
    return html`<a class="lesson" href=${lessonAddress(lesson)}>${text}</a>`;
  }

  #renderMistake(current: Waiting): TemplateResult {
    const { t, isSolved, comesBack } = this;
    const { from, fault, position, mines, isExcerpt } = current;
    // The name of the pattern would give the answer away.
    const lesson = (isSolved || comesBack) && LESSONS.find(({ id }) => id === current.lesson);
    const puzzle = html`<mines-puzzle
      goal="one"
      .position=${position}
      .mines=${mines}
      @click=${this.#noteHints}
      @keyup=${this.#noteHints}
      @mines-puzzle-slip=${this.#putOff}
      @mines-puzzle-solved=${this.#onSolved}
    ></mines-puzzle>`;
    // Each mistake has its own, so that the second press of a double tap is seen to be astray.
    const next = html`<button class=${isSolved ? 'primary' : ''} @click=${this.#next}>
      ${t(isSolved ? 'next' : 'later')}
    </button>`;
    return html`<p class="story">
        <small><bdi>${nameTable(t, from.table)}</bdi> · <bdi>${t.date(from.date)}</bdi></small>
        ${t(`${fault}Fault`)}
      </p>
      ${keyed(current, puzzle)}
      <div class="run">
        <p role="status">
          <b>${t('mistakesWaiting', { count: this.mistakes.waiting.length })}</b>
          ${comesBack ? html`<small>${t('comesBack')}</small>` : nothing}
        </p>
        ${lesson ? this.#renderLink(lesson) : nothing} ${keyed(current, next)}
      </div>
      ${isExcerpt ? html`<small class="aside">${t('excerpt')}</small>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { t, current } = this;
    const { problem } = this.mistakes;
    return html`${problem ? html`<p class="note slip" role="alert">${t(`${problem}Mistakes`)}</p>` : nothing}
    ${current ? this.#renderMistake(current) : this.#renderEmpty()}`;
  }
}
