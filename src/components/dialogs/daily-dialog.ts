import { html, LitElement, type TemplateResult } from 'lit';
import css from '../../../styles/daily-dialog.css';
import { addMonths, monthOf } from '../../model/months.js';
import type { Calendar } from '../../model/play/calendar.js';
import { timeText } from '../../model/time-text.js';
import type { Translator } from '../../text/translator.js';
import { Modal } from './modal.js';
import { tell } from '../dom/events.js';
import { takeKey } from '../dom/grid-keys.js';
import { properties } from '../dom/properties.js';
import { renderIconButton } from '../controls/buttons.js';
import { renderDialog } from './dialog.js';
import { dayByKey, dayFormat, renderMonth, renderState } from './month-grid.js';
import { renderReadings } from '../controls/readings.js';
import { DIALOG_STYLES } from '../controls/styles.js';

const [EARLIER_ICON, LATER_ICON] = ['M12.5 4l-6 6 6 6', 'M7.5 4l6 6-6 6'];
const LEGEND = ['won', 'lost', 'late', 'missed'] as const;

/**
 * Today's boards, and the calendar of the level or layout in play.
 *
 * @fires daily-play - With the `level`, and with the `date` of a day from the calendar.
 * @fires dialog-close
 */
export class DailyDialog extends LitElement {
  static override styles = [DIALOG_STYLES, css];
  static override properties = properties(
    ['t', 'calendars', 'level', 'nameLevel', 'minutesLeft', 'problem'],
    ['cursor'],
  );

  declare t: Translator;
  /** One for each level. */
  declare calendars: Calendar[];
  /** The one in play. */
  declare level: string;
  declare nameLevel: (level: string) => string;
  /** Until tomorrow's boards. */
  declare minutesLeft: number;
  /** Why days may be missing. */
  declare problem?: string;
  declare private cursor?: string;

  constructor() {
    super();
    new Modal(this);
  }

  get #calendar(): Calendar {
    return this.calendars.find(({ level }) => level === this.level)!;
  }

  #play(board: { level: string; date?: string }): void {
    tell(this, 'dialog-close');
    tell(this, 'daily-play', board);
  }

  #canShow(day: string): boolean {
    return monthOf(day) <= monthOf(this.#calendar.lastDay);
  }

  #onKey = async (event: KeyboardEvent, from: string): Promise<void> => {
    const day = dayByKey(this.t, event, from);
    if (!day) return;
    takeKey(event);
    if (!this.#canShow(day)) return;
    this.cursor = day;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('td [tabindex="0"]')!.focus();
  };

  #renderLevel = (calendar: Calendar): TemplateResult => {
    const { level, today, todaysMs } = calendar;
    const time = todaysMs === undefined ? '' : timeText(todaysMs);
    return html`<li>
      <button
        type="button"
        aria-current=${level === this.level}
        @click=${() => this.#play({ level })}
      >
        <b>${this.nameLevel(level)}</b> ${renderState(this.t, calendar.stateOf(today), time)}
      </button>
    </li>`;
  };

  #renderToday(): TemplateResult {
    const { t, minutesLeft } = this;
    const [hours, minutes] = [Math.floor(minutesLeft / 60), minutesLeft % 60];
    const date = dayFormat(t, { month: 'long', day: 'numeric' })(this.#calendar.today);
    return html`<section>
      <h3>${t('today')} · ${date}</h3>
      <ul>
        ${this.calendars.map(this.#renderLevel)}
      </ul>
      <p><small>${t('untilTomorrow', { hours, minutes })}</small></p>
    </section>`;
  }

  #renderCalendar(): TemplateResult {
    const [{ t, level }, calendar] = [this, this.#calendar];
    const cursor = this.cursor ?? calendar.today;
    const month = dayFormat(t, { month: 'long', year: 'numeric' })(cursor);
    const turner = (months: number, label: string, icon: string, sign: string): TemplateResult => {
      const day = addMonths(cursor, months);
      const control = { label, icon, sign, disabled: months > 0 && !this.#canShow(day) };
      return renderIconButton(control, () => (this.cursor = day));
    };
    return html`<section>
      <div class="standing">
        <h3>${this.nameLevel(level)}</h3>
        ${renderReadings([
          [t('streak'), calendar.streak],
          [t('bestStreak'), calendar.bestStreak],
        ])}
      </div>
      <div class="months">
        ${turner(-1, t('earlierMonth'), EARLIER_ICON, '<')}
        <b aria-live="polite">${month}</b>
        ${turner(1, t('laterMonth'), LATER_ICON, '>')}
      </div>
      ${renderMonth({
        ...{ t, calendar, cursor, label: `${this.nameLevel(level)}, ${month}` },
        onKey: this.#onKey,
        onPick: (date) => this.#play({ level, date }),
      })}
      <p class="legend" aria-hidden="true">${LEGEND.map((state) => renderState(t, state))}</p>
      <p><small>${t('pastDays')}</small></p>
    </section>`;
  }

  override render(): TemplateResult {
    const { t, problem } = this;
    const body = html`${problem && html`<p class="problem">${problem}</p>`}
      <div class="parts">${this.#renderToday()} ${this.#renderCalendar()}</div>`;
    return renderDialog(this, { t, title: t('daily'), body });
  }
}
