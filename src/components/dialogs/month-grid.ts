import { html, nothing, type TemplateResult } from 'lit';
import { addDays, addMonths, monthOf, placeInWeek, weeksAround } from '../../model/months.js';
import type { Calendar, DayState } from '../../model/play/calendar.js';
import { firstWeekday } from '../../text/first-weekday.js';
import type { CommonKey, Translator } from '../../text/translator.js';
import { CLOSE_ICON, icon } from '../controls/icons.js';

/** Each state has a shape, so that none is told by its colour alone. */
const MARKS: Partial<Record<DayState, string>> = {
  won: 'M4 10.5l4 4 8-9',
  lost: CLOSE_ICON,
  late: 'M10 3a7 7 0 100 14 7 7 0 000-14zM10 6v4.5h3',
  missed: 'M6 10h8',
  underWay: 'M7 4.5l8 5.5-8 5.5z',
};

const WORDS: Partial<Record<DayState, CommonKey>> = {
  won: 'dayWon',
  lost: 'dayLost',
  late: 'dayLate',
  missed: 'dayMissed',
  underWay: 'dayUnderWay',
  unplayed: 'dayUnplayed',
};

/** The mark and the word of a state. */
export function renderState(t: Translator, state: DayState, more = ''): TemplateResult {
  const mark = MARKS[state];
  return html`<small class=${state}>${mark && icon(mark)} ${t(WORDS[state]!)} ${more}</small>`;
}

/** For dates given as YYYY-MM-DD. */
export function dayFormat(
  t: Translator,
  options: Intl.DateTimeFormatOptions,
): (day: string) => string {
  const format = new Intl.DateTimeFormat(t.locale, { ...options, timeZone: 'UTC' });
  return (day) => format.format(Date.parse(day));
}

/** Where a key of the ARIA date grid leads. Undefined for any other key. */
export function dayByKey(t: Translator, event: KeyboardEvent, day: string): string | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const onward = t.direction === 'rtl' ? -1 : 1;
  const place = placeInWeek(day, firstWeekday(t.locale));
  const months = { PageUp: -1, PageDown: 1 }[event.key];
  if (months) return addMonths(day, months);
  const days = {
    ...{ ArrowLeft: -onward, ArrowRight: onward, ArrowUp: -7, ArrowDown: 7 },
    ...{ Home: -place, End: 6 - place },
  }[event.key];
  return days === undefined ? undefined : addDays(day, days);
}

/** The seven days up to today. */
export function renderWeek(t: Translator, calendar: Calendar): TemplateResult {
  const weekday = dayFormat(t, { weekday: 'long' });
  const initial = dayFormat(t, { weekday: 'narrow' });
  const renderDay = (ahead: number): TemplateResult => {
    const day = addDays(calendar.today, ahead);
    const state = calendar.stateOf(day);
    const mark = MARKS[state];
    return html`<div class=${state} role="img" aria-label="${weekday(day)}, ${t(WORDS[state]!)}">
      <small>${initial(day)}</small><b>${mark ? icon(mark) : Number(day.slice(8))}</b>
    </div>`;
  };
  return html`<div class="week">${[-6, -5, -4, -3, -2, -1, 0].map(renderDay)}</div>`;
}

/** The month of the `cursor`, which is the day that Tab leads to. */
export function renderMonth(
  t: Translator,
  calendar: Calendar,
  cursor: string,
  label: string,
  onKey: (event: KeyboardEvent, day: string) => void,
  onPick: (day: string) => void,
): TemplateResult {
  const weeks = weeksAround(cursor, firstWeekday(t.locale));
  const weekday = dayFormat(t, { weekday: 'long' });
  const initial = dayFormat(t, { weekday: 'narrow' });
  const inFull = dayFormat(t, { dateStyle: 'long' });
  const renderDay = (day: string): TemplateResult => {
    if (monthOf(day) !== monthOf(cursor)) return html`<td></td>`;
    const state = calendar.stateOf(day);
    const mark = MARKS[state];
    const word = WORDS[state];
    const isAhead = day > calendar.today;
    return html`<td>
      <button
        class=${state}
        tabindex=${day === cursor ? 0 : -1}
        aria-label=${word ? `${inFull(day)}, ${t(word)}` : inFull(day)}
        aria-current=${day === calendar.today ? 'date' : nothing}
        aria-disabled=${isAhead || nothing}
        @keydown=${(event: KeyboardEvent) => onKey(event, day)}
        @click=${() => isAhead || onPick(day)}
      >
        ${Number(day.slice(8))}${mark && icon(mark)}
      </button>
    </td>`;
  };
  return html`<table role="grid" aria-label=${label}>
    <thead>
      <tr>
        ${weeks[0].map((day) => html`<th scope="col" aria-label=${weekday(day)}>${initial(day)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${weeks.map(
        (week) =>
          html`<tr>
            ${week.map(renderDay)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
