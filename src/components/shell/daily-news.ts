import type { ReactiveController, ReactiveElement } from 'lit';
import { readCalendar, type Calendar } from '../../model/play/calendar.js';
import { untilMidnight } from '../../model/play/daily.js';
import { dayOpenTo } from '../../model/play/entry.js';
import type { AnySession } from '../../model/play/session.js';
import { isOver } from '../../model/status.js';
import { untilTomorrow } from '../../text/daily-name.js';
import type { Translator } from '../../text/translator.js';
import type { Dialogs } from './dialogs.js';

const MINUTE_MS = 60_000;

/** Keeps the calendar read, for the Daily button, its dialog and the result of a daily game. */
export class DailyNews implements ReactiveController {
  calendar?: Calendar;
  /** Missing until the records are read, so that the dialog shows no state that a day does not have. */
  fullCalendar?: Calendar;

  #host: ReactiveElement;
  #session: AnySession;
  #dialogs: Dialogs;
  /** What the latest reading began under. Missing while another is due. */
  #occasion?: string;
  #timer = 0;

  constructor(host: ReactiveElement, session: AnySession, dialogs: Dialogs) {
    this.#host = host;
    this.#session = session;
    this.#dialogs = dialogs;
    host.addController(this);
    host.addEventListener('pointerenter', () => {
      if (this.calendar && this.calendar.today !== session.today) host.requestUpdate();
    });
    session.subscribe(({ type }) => {
      if (type === 'begin' || type === 'records') this.#occasion = undefined;
    });
  }

  /** Until tomorrow's boards. */
  get minutesLeft(): number {
    return Math.ceil(untilMidnight(Date.now()) / MINUTE_MS);
  }

  /** The level that is offered after a daily game, while today is still to be won. */
  get nextLevel(): string | undefined {
    const { game, today } = this.#session;
    const isOffered = game.setup.date && game.isFinal && this.calendar?.stateOf(today) !== 'won';
    return isOffered ? this.calendar?.openLevel?.name : undefined;
  }

  hostUpdate(): void {
    const { game, scores, today, report } = this.#session;
    const { date } = game.setup;
    const isOpen = this.#dialogs.modal === 'daily';
    const occasion = [today, isOpen, date && game.status].join();
    clearTimeout(this.#timer);
    if (this.#host.isConnected && (isOpen || (date && isOver(game.status)))) {
      const untilNextMinute = untilMidnight(Date.now()) % MINUTE_MS || MINUTE_MS;
      this.#timer = setTimeout(() => this.#host.requestUpdate(), untilNextMinute);
    }
    if (occasion === this.#occasion) return;
    this.#occasion = occasion;
    readCalendar(this.#session, isOpen).then((calendar) => {
      if (scores !== this.#session.scores) return;
      this.calendar = calendar;
      this.fullCalendar = isOpen ? calendar : undefined;
      this.#host.requestUpdate();
    }, report);
  }

  /** What a daily game has done for the streak, and when the next comes. */
  endingText(t: Translator): string | undefined {
    const { game, isSecondTry, today } = this.#session;
    const { date } = game.setup;
    if (!date) return undefined;
    if (isSecondTry) return t('secondTry');
    if (!dayOpenTo(game.setup, today)) return date < today ? t('dayLate') : undefined;
    const count = this.calendar?.stateOf(date) === 'won' && this.calendar.streak;
    const parts = [
      count && t('dayStreak', { count }),
      date === today && untilTomorrow(t, this.minutesLeft),
    ];
    return parts.filter(Boolean).join(' · ');
  }
}
