import { html, LitElement, nothing, type TemplateResult } from 'lit';
import css from '../../../styles/learn-menu.css';
import { properties } from '../../components/dom/properties.js';
import { FORWARD_ICON, icon, TICK_ICON } from '../../components/controls/icons.js';
import {
  ANALYSER_ADDRESS,
  drillsAddress,
  lessonAddress,
  MISTAKES_ADDRESS,
  RUSH_ADDRESS,
} from './address.js';
import type { Board } from './board.js';
import { LESSONS, type Lesson } from './lessons/lessons.js';
import type { LearnTranslator } from './text/translator.js';
import { keepingPatterns } from './pattern-names.js';
import { renderPicture } from './picture.js';
import { LEARN_STYLES } from './styles.js';

/** Links to every part of Learn. */
export class LearnMenu extends LitElement {
  static override styles = [LEARN_STYLES, css];
  static override properties = properties(['t', 'finished', 'waiting']);

  declare t: LearnTranslator;
  /** The ids of the finished lessons. */
  declare finished: readonly string[];
  /** How many mistakes wait to be solved. */
  declare waiting: number;

  #renderCard(address: string, emblem: Board, title: string, more: unknown): TemplateResult {
    return html`<li>
      <a href=${address}>
        ${renderPicture({ t: this.t, seen: emblem })}
        <span class="label"><b>${keepingPatterns(title)}</b> ${more}</span>
      </a>
    </li>`;
  }

  #renderLesson = (lesson: Lesson, index: number): TemplateResult => {
    const { t } = this;
    const isNext = lesson === LESSONS.find(({ id }) => !this.finished.includes(id));
    const more = this.finished.includes(lesson.id)
      ? html`<span class="badge finished" role="img" aria-label=${t('finished')}
          >${icon(TICK_ICON)}</span
        >`
      : html`<span class="badge ${isNext ? 'next' : ''}" aria-hidden="true">${index + 1}</span>`;
    return this.#renderCard(lessonAddress(lesson), lesson.emblem, t(lesson.title), more);
  };

  #renderWaiting(): TemplateResult {
    const { t, waiting } = this;
    return html`<a class="waiting" href=${MISTAKES_ADDRESS}>
      <b>${t('mistakes')}</b>
      <span>${t('mistakesWaiting', { count: waiting })}</span>
      ${icon(FORWARD_ICON)}
    </a>`;
  }

  protected override render(): TemplateResult {
    const { t, waiting } = this;
    return html`<div class="lead">
        <p>${t('learnIntro')}</p>
        ${waiting ? this.#renderWaiting() : nothing}
      </div>
      <ol aria-label=${t('lessons')}>
        ${LESSONS.map(this.#renderLesson)}
      </ol>
      <ul>
        ${this.#renderCard(drillsAddress('easy'), ['.!F2', '1232'], t('drills'), html`<small>${t('drillsIntro')}</small>`)}
        ${this.#renderCard(RUSH_ADDRESS, ['!..!', '1221'], t('rush'), html`<small>${t('rushIntro')}</small>`)}
        ${this.#renderCard(MISTAKES_ADDRESS, ['.X.!', '1211'], t('mistakes'), html`<small>${t('mistakesIntro')}</small>`)}
        ${this.#renderCard(ANALYSER_ADDRESS, ['X2!.', '13..'], t('analyser'), html`<small>${t('analyserIntro')}</small>`)}
      </ul>`;
  }
}
