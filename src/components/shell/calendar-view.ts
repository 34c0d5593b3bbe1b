import type { ReactiveController, ReactiveElement, TemplateResult } from 'lit';
import { readCalendars, type Calendars } from '../../model/play/calendar.js';
import { untilMidnight } from '../../model/play/daily.js';
import type { AnySession } from '../../model/play/session.js';
import { storageProblem } from '../../model/storage/problems.js';
import type { Translator } from '../../text/translator.js';
import type { DailyDialog } from '../dialogs/daily-dialog.js';
import type { Dialogs } from './dialogs.js';
import { piece } from './piece.js';

const MINUTE_MS = 60_000;

/** Reads the calendars, and keeps them and the time until tomorrow right while Daily is open. */
export class CalendarView implements ReactiveController {
  #host: ReactiveElement;
  #session: AnySession;
  #dialogs: Dialogs;
  #calendars?: Calendars;
  /** The day of the latest reading. Missing while another is due. */
  #dayRead?: string;
  #timer = 0;

  constructor(host: ReactiveElement, session: AnySession, dialogs: Dialogs) {
    this.#host = host;
    this.#session = session;
    this.#dialogs = dialogs;
    host.addController(this);
    session.subscribe(({ type }) => {
      if (type === 'begin' || type === 'move' || type === 'records') this.#dayRead = undefined;
    });
  }

  hostUpdate(): void {
    const { today, report } = this.#session;
    clearTimeout(this.#timer);
    if (this.#dialogs.modal !== 'daily') return void (this.#calendars = this.#dayRead = undefined);
    const untilNextMinute = untilMidnight(Date.now()) % MINUTE_MS || MINUTE_MS;
    this.#timer = setTimeout(() => this.#host.requestUpdate(), untilNextMinute);
    if (this.#dayRead === today) return;
    this.#dayRead = today;
    readCalendars(this.#session).then((calendars) => {
      this.#calendars = calendars;
      this.#host.requestUpdate();
    }, report);
  }

  /** Nothing until the records are read, so that no day shows a state that it does not have. */
  render(
    tag: string,
    t: Translator,
    nameLevel: (level: string) => string,
  ): TemplateResult | undefined {
    if (!this.#calendars) return undefined;
    const { all, problem } = this.#calendars;
    return piece<DailyDialog>(tag, {
      t,
      nameLevel,
      calendars: all,
      level: this.#session.dailyLevel.name,
      minutesLeft: Math.ceil(untilMidnight(Date.now()) / MINUTE_MS),
      problem: problem && t.refusal(storageProblem(problem)),
    });
  }
}
