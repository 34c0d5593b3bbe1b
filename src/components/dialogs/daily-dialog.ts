import { html, LitElement, type TemplateResult } from 'lit';
import css from '../../../styles/daily-dialog.css';
import { addMonths, monthOf } from '../../model/months.js';
import type { Calendar } from '../../model/play/calendar.js';
import { timeText } from '../../model/time-text.js';
import type { Translator } from '../../text/translator.js';
import { Modal } from './modal.js';
import { takeKey } from '../dom/grid-keys.js';
import { properties } from '../dom/properties.js';
import { renderButton, renderIconButton } from '../controls/buttons.js';
import { answer, renderDialog } from './dialog.js';
import { dayByKey, dayFormat, renderMonth, renderState, renderWeek } from './month-grid.js';
import { DIALOG_STYLES } from '../controls/styles.js';
import type { DailyLevel } from '../../model/play/game-kind.js';
import { storageProblem } from '../../model/storage/problems.js';
import { untilTomorrow } from '../../text/daily-name.js';

const EARLIER_ICON = 'M12.5 4l-6 6 6 6';
const LATER_ICON = 'M7.5 4l6 6-6 6';
const LEGEND = ['won', 'lost', 'late', 'missed'] as const;

/**
 * The streak, the last seven days, and today's board or its result. The rest unfolds.
 *
 * @fires daily-play - With the `level`, and with the `date` of a day from the calendar.
 * @fires daily-share - With the outcome to share.
 * @fires dialog-close
 */
export class DailyDialog extends LitElement {
  static override styles = [DIALOG_STYLES, css];
  static override properties = properties(
    ['t', 'calendar', 'nameLevel', 'minutesLeft', 'canShare'],
    ['cursor'],
  );

  declare t: Translator;
  declare calendar: Calendar;
  declare nameLevel: (level: string) => string;
  /** Until tomorrow's boards. */
  declare minutesLeft: number;
  declare canShare?: boolean;
  declare private cursor?: string;

  constructor() {
    super();
    new Modal(this);
  }

  #canShow(day: string): boolean {
    return monthOf(day) <= monthOf(this.calendar.lastDay);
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

  #renderResult(level: DailyLevel): TemplateResult {
    const { t, calendar } = this;
    const outcome = calendar.todaysResult(level);
    const time =
      outcome?.result === 'won' && !outcome.isTimeDeleted ? timeText(outcome.elapsedMs) : '';
    return html`<b>${this.nameLevel(level.name)}</b>
      ${renderState(t, calendar.stateOf(calendar.today, level), time)}`;
  }

  /** Until today is won, Play is the main button, and then Share. */
  #renderToday(): TemplateResult {
    const { t, calendar } = this;
    const { today, levels, openLevel } = calendar;
    const outcome = calendar.todaysResult();
    const played = levels.find(({ series }) => outcome?.table.startsWith(series));
    const share = (): void => answer(this, 'daily-share', outcome);
    const actions: [label: string, run: () => void][] = [];
    if (openLevel && calendar.stateOf(today) !== 'won') {
      const level = openLevel.name;
      actions.push([
        t('playToday', { level: this.nameLevel(level) }),
        () => answer(this, 'daily-play', { level }),
      ]);
    }
    if (played && this.canShare) actions.push([t('share'), share]);
    return html`${played && html`<p>${this.#renderResult(played)}<br /><small>${untilTomorrow(t, this.minutesLeft)}</small></p>`}
      <footer role="none">
        ${actions.map(([label, run], at) => (at ? renderButton(label, run) : html`<button class="primary" data-first @click=${run}>${label}</button>`))}
      </footer>`;
  }

  #renderCalendar(): TemplateResult {
    const { t, calendar } = this;
    const play = (date: string): void =>
      answer(this, 'daily-play', { level: calendar.lastLevel.name, date });
    const cursor = this.cursor ?? calendar.today;
    const month = dayFormat(t, { month: 'long', year: 'numeric' })(cursor);
    const turner = (months: number, label: string, icon: string, sign: string): TemplateResult => {
      const day = addMonths(cursor, months);
      const control = { label, icon, sign, disabled: months > 0 && !this.#canShow(day) };
      return renderIconButton(control, () => (this.cursor = day));
    };
    return html`<div class="months">
        ${turner(-1, t('earlierMonth'), EARLIER_ICON, '<')}
        <b aria-live="polite">${month}</b>
        ${turner(1, t('laterMonth'), LATER_ICON, '>')}
      </div>
      ${renderMonth(t, calendar, cursor, month, this.#onKey, play)}
      <p class="legend" aria-hidden="true">${LEGEND.map((state) => renderState(t, state))}</p>
      <p><small>${t('pastDays')}</small></p>`;
  }

  override render(): TemplateResult {
    const { t, calendar } = this;
    const { streak, bestStreak, problem } = calendar;
    const [before, after] = t('daysInARow', { count: streak }).split(`${streak}`);
    const renderLevel = (level: DailyLevel): TemplateResult =>
      html`<button @click=${() => answer(this, 'daily-play', { level: level.name })}>
        ${this.#renderResult(level)}
      </button>`;
    const body = html`${problem && html`<p class="problem">${t.refusal(storageProblem(problem))}</p>`}
      <p class="streak">
        ${before}<b>${streak}</b>${after}
        ${bestStreak > streak ? html`<small>· ${t('bestStreak')} ${bestStreak}</small>` : ''}
      </p>
      ${renderWeek(t, calendar)} ${this.#renderToday()}
      <details>
        <summary>${t('otherBoards')}</summary>
        <div class="levels">${calendar.levels.map(renderLevel)}</div>
      </details>
      <details>
        <summary>${t('calendar')}</summary>
        ${this.#renderCalendar()}
      </details>`;
    const date = dayFormat(t, { month: 'long', day: 'numeric' })(calendar.today);
    return renderDialog(this, { t, title: `${t('daily')} · ${date}`, body });
  }
}
