import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { keyed } from 'lit/directives/keyed.js';
import css from '../../../styles/learn-view.css';
import { properties } from '../../components/dom/properties.js';
import { BACK_ICON, icon } from '../../components/controls/icons.js';
import type { MinesGame } from '../../components/mines/mines-game.js';
import { PressGuard } from '../../components/shell/press-guard.js';
import { MistakeWatch } from './mistakes/mistake-watch.js';
import { MENU_ADDRESS, type Part } from './address.js';
import { FinishedLessons } from './lessons/finished-lessons.js';
import type { Mistake } from './mistakes/find-mistakes.js';
import type { Lesson } from './lessons/lessons.js';
import type { LearnTranslator } from './text/translator.js';
import { LEARN_STYLES } from './styles.js';

export function titleOf(t: LearnTranslator, part: Part): string {
  if (part.kind === 'lesson') return t(part.lesson.title);
  return t(part.kind === 'menu' ? 'learnTitle' : part.kind);
}

/** The page's Learn view. It shows one part, or nothing while another view is in sight. */
export class LearnView extends LitElement {
  static override styles = [LEARN_STYLES, css];
  static override properties = properties(['t', 'shown']);

  declare t: LearnTranslator;
  declare shown?: Part;
  /** The element whose recent games hold the player's mistakes. */
  declare game: MinesGame;

  #finished = new FinishedLessons(() => localStorage);
  #mistakes = new MistakeWatch(this, () => this.game);

  constructor() {
    super();
    new PressGuard(this);
  }

  /** Puts the focus on the board of a lesson, a drill or a mistake. */
  override focus(): void {
    this.renderRoot
      .querySelector<HTMLElement>('learn-lesson-player,learn-drill-player,learn-mistake-player')
      ?.focus();
  }

  protected override willUpdate(): void {
    this.#mistakes.show(this.shown?.kind === 'menu' || this.shown?.kind === 'mistakes');
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('shown');
    if (!before || !this.shown || (before.kind === 'drills' && this.shown.kind === 'drills'))
      return;
    // The link that was followed has gone, so a screen reader starts again from the title.
    this.renderRoot.querySelector('h2')!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #renderPart(part: Part): unknown {
    const { t } = this;
    const { waiting } = this.#mistakes.book;
    switch (part.kind) {
      case 'menu':
        return html`<learn-menu
          .t=${t}
          .finished=${this.#finished.read()}
          .waiting=${waiting.length}
        ></learn-menu>`;
      case 'drills':
        return html`<learn-drill-player
          .t=${t}
          .difficulty=${part.difficulty}
        ></learn-drill-player>`;
      case 'lesson':
        return keyed(
          part.lesson,
          html`<learn-lesson-player
            .t=${t}
            .lesson=${part.lesson}
            @lesson-finish=${({ detail }: CustomEvent<Lesson>) => this.#finished.add(detail.id)}
          ></learn-lesson-player>`,
        );
      default:
        return nothing;
    }
  }

  #renderMistakes(): TemplateResult {
    const { book } = this.#mistakes;
    const { waiting, hasSolved, isSearching, problem } = book;
    return html`<learn-mistake-player
      .t=${this.t}
      .mistakes=${{ waiting, hasSolved, isSearching, problem }}
      @mistake-solve=${({ detail }: CustomEvent<Mistake>) => book.solve(detail)}
      @mistake-put-off=${({ detail }: CustomEvent<Mistake>) => book.putOff(detail)}
    ></learn-mistake-player>`;
  }

  #renderTitle(part: Part): TemplateResult {
    const { t } = this;
    const back = html`<a href=${MENU_ADDRESS} aria-label=${t('learnTitle')} title=${t('learnTitle')}
      >${icon(BACK_ICON)}</a
    >`;
    return html`<div class="title">
      ${part.kind === 'menu' ? nothing : back}
      <h2 tabindex="-1">${titleOf(t, part)}</h2>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { t, shown } = this;
    const analyser = html`<learn-position-analyser
      .t=${t}
      .shown=${shown}
    ></learn-position-analyser>`;
    // Cached, so that a typed position, and the help given on a mistake, outlast a look elsewhere.
    return html`<div class="page ${shown?.kind ?? ''}">
      ${shown ? [this.#renderTitle(shown), this.#renderPart(shown)] : nothing}
      ${cache(shown?.kind === 'mistakes' ? this.#renderMistakes() : nothing)}
      ${cache(shown?.kind === 'analyser' ? analyser : nothing)}
    </div>`;
  }
}
