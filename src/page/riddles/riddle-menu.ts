import { html, LitElement, nothing, type TemplateResult } from 'lit';
import cards from '../../../styles/learn-menu.css';
import css from '../../../styles/riddle-menu.css';
import { tell } from '../../components/dom/events.js';
import { properties } from '../../components/dom/properties.js';
import { levelOn, RIDDLE_LEVELS } from '../../model/puzzle/riddle.js';
import { renderPicture } from '../learn/picture.js';
import { LEARN_STYLES } from '../learn/styles.js';
import type { LearnTranslator } from '../learn/text/translator.js';
import { shelfAddress } from './address.js';
import { countsAt, suggestedLevel, type Progress } from './progress.js';
import type { Shelf } from './riddle-book.js';
import { helpText } from './riddle-text.js';

/** A picture for each level. */
const EMBLEMS = [
  '.3..1 1.... ....1 ..... ....2',
  '....2. ...-.. ..1.2. ...5.. .....4 -.....',
  '....... 1..22.2 ...-4.. ....... .....5- ....... ...13..',
  '...3. ..5.3 ..... .6... ....-',
  '....2. 2....3 .4...- ....6. ...... 2.....',
  '1..3... .4..1.. ....... ....1.- ....... ....4.. .3.2..1',
  '.....3.. ........ ........ .2..44.. ....-... 4....3.. ....2..2 .23..3..',
].map((rows) => rows.split(' '));

/**
 * The daily riddle and the seven levels.
 *
 * @fires riddle-share
 */
export class RiddleMenu extends LitElement {
  static override styles = [LEARN_STYLES, cards, css];
  static override properties = properties(['t', 'progress', 'day', 'streak', 'underWay']);

  declare t: LearnTranslator;
  declare progress: Progress;
  /** The date of the daily riddle that is due. */
  declare day: string;
  declare streak: number;
  declare underWay: Shelf[];

  #renderDay(): TemplateResult {
    const { t, day, streak } = this;
    const help = this.progress.days[day];
    const date = new Date(day).toLocaleDateString(t.locale, { weekday: 'long', timeZone: 'UTC' });
    const share = html`<button class="primary" @click=${() => tell(this, 'riddle-share')}>
      ${t('share')}
    </button>`;
    const play = html`<a class="button primary" href=${shelfAddress('daily')}
      >${t(this.underWay.includes('daily') ? 'resume' : 'play')}</a
    >`;
    return html`<section class="day" aria-labelledby="day">
      <div>
        <h3 id="day">${t('dailyRiddle')}</h3>
        <p>
          ${date} · ${t('riddleLevel', { level: levelOn(day) })}${help && ` · ${helpText(t, help)}`}
        </p>
        ${streak ? html`<b>${t('dayStreak', { count: streak })}</b>` : nothing}
      </div>
      ${help ? share : play}
    </section>`;
  }

  #renderLevel(level: number): TemplateResult {
    const { t, progress } = this;
    const { side, means } = RIDDLE_LEVELS[level - 1];
    const counts = countsAt(progress, level);
    const isSuggested = level === suggestedLevel(progress);
    const state = this.underWay.includes(level) ? t('dayUnderWay') : isSuggested && t('suggested');
    return html`<li>
      <a href=${shelfAddress(level)}>
        ${renderPicture({ t, seen: EMBLEMS[level - 1] })}
        <span class="label">
          <b
            >${t('riddleLevel', { level })}
            ${state ? html`<mark class=${isSuggested ? 'next' : ''}>${state}</mark>` : nothing}</b
          >
          <small><bdi dir="ltr">${side} × ${side}</bdi> · ${t(`${means}Riddle`)}</small>
          ${counts.solved ? html`<small>${t('riddleCounts', counts)}</small>` : nothing}
        </span>
      </a>
    </li>`;
  }

  protected override render(): TemplateResult {
    return html`<p class="intro">${this.t('riddlesIntro')}</p>
      ${this.#renderDay()}
      <ul>
        ${RIDDLE_LEVELS.map((_, at) => this.#renderLevel(at + 1))}
      </ul>`;
  }
}
