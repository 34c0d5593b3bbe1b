import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { keyed } from 'lit/directives/keyed.js';
import css from '../../../styles/learn-view.css';
import { properties } from '../../components/dom/properties.js';
import type { MinesGame } from '../../components/mines/mines-game.js';
import { PressGuard } from '../../components/shell/press-guard.js';
import type { PageStorage } from '../page-storage.js';
import { noteScore, readScores, type DrillScores } from './drills/drill-scores.js';
import { MistakeWatch } from './mistakes/mistake-watch.js';
import { MENU_ADDRESS, type Part } from './address.js';
import { FinishedLessons } from './lessons/finished-lessons.js';
import type { Mistake } from './mistakes/find-mistakes.js';
import type { Lesson } from './lessons/lessons.js';
import type { LearnTranslator } from './text/translator.js';
import { LEARN_STYLES } from './styles.js';
import { renderTitle, startAtTitle } from './title.js';

export function titleOf(t: LearnTranslator, part: Part): string {
  if (part.kind === 'lesson') return t(part.lesson.title);
  return t(part.kind === 'menu' ? 'learnTitle' : part.kind);
}

/** The page's Learn view. It shows one part, or nothing while another view is in sight. */
export class LearnView extends LitElement {
  static override styles = [LEARN_STYLES, css];
  static override properties = properties(['t', 'shown', 'storage'], ['scores']);

  declare t: LearnTranslator;
  declare shown?: Part;
  /** The element whose recent games hold the player's mistakes. */
  declare game: MinesGame;
  declare storage: PageStorage;
  declare private scores: DrillScores;

  #finished = new FinishedLessons(() => localStorage);
  #mistakes = new MistakeWatch(this, () => this.game);

  constructor() {
    super();
    new PressGuard(this);
  }

  /** Puts the focus on the board of a lesson, a drill or a mistake. */
  override focus(): void {
    this.renderRoot
      .querySelector<HTMLElement>(
        'learn-lesson-player,learn-drill-player,learn-rush-player,learn-mistake-player',
      )
      ?.focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('storage'))
      this.storage.subscribe(() => (this.scores = readScores(this.storage)));
    if (changed.has('shown') && this.shown) this.scores = readScores(this.storage);
    this.#mistakes.show(this.shown?.kind === 'menu' || this.shown?.kind === 'mistakes');
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('shown');
    if (!before || !this.shown || (before.kind === 'drills' && this.shown.kind === 'drills'))
      return;
    startAtTitle(this.renderRoot);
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
          .run=${this.scores.runs[part.difficulty] ?? 0}
          .best=${this.scores.bests[part.difficulty] ?? 0}
          @drill-run=${({ detail }: CustomEvent<number>) => noteScore(this.storage, part.difficulty, detail)}
        ></learn-drill-player>`;
      case 'rush':
        return html`<learn-rush-player
          .t=${t}
          .best=${this.scores.bests.rush ?? 0}
          @rush-score=${({ detail }: CustomEvent<number>) => noteScore(this.storage, 'rush', detail)}
        ></learn-rush-player>`;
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

  protected override render(): TemplateResult {
    const { t, shown } = this;
    const analyser = html`<learn-position-analyser
      .t=${t}
      .shown=${shown}
    ></learn-position-analyser>`;
    const back = { address: MENU_ADDRESS, label: t('learnTitle') };
    // Cached, so that a typed position, and the help given on a mistake, outlast a look elsewhere.
    return html`<div class="page ${shown?.kind ?? ''}">
      ${shown ? [renderTitle(titleOf(t, shown), shown.kind === 'menu' ? undefined : back), this.#renderPart(shown)] : nothing}
      ${cache(shown?.kind === 'mistakes' ? this.#renderMistakes() : nothing)}
      ${cache(shown?.kind === 'analyser' ? analyser : nothing)}
    </div>`;
  }
}
