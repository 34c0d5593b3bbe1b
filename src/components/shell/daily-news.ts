import type { ReactiveController, ReactiveElement } from 'lit';
import {
  dailyOutlook,
  nextOpenLevel,
  readDailyFacts,
  type DailyFacts,
  type DailyOutlook,
} from '../../model/play/daily-outlook.js';
import type { AnySession } from '../../model/play/session.js';
import type { ScoreStore } from '../../model/records/score-store.js';
import type { Translator } from '../../text/translator.js';
import type { Offer } from '../controls/controls.js';

/** What the Daily button and the end dialog tell of the daily boards. It runs no timer. */
export class DailyNews implements ReactiveController {
  #host: ReactiveElement;
  #session: AnySession;
  #isShown: () => boolean;
  /** The records of the latest reading. Missing while another is due. */
  #source?: ScoreStore;
  #facts?: DailyFacts;
  #dayDrawn?: string;

  constructor(host: ReactiveElement, session: AnySession, isShown: () => boolean) {
    this.#host = host;
    this.#session = session;
    this.#isShown = isShown;
    host.addController(this);
    host.addEventListener('pointerenter', () => {
      if (this.#dayDrawn && this.#dayDrawn !== session.today) host.requestUpdate();
    });
    session.subscribe(({ type }) => {
      if (type === 'begin' || type === 'end' || type === 'records') this.#source = undefined;
    });
  }

  get outlook(): DailyOutlook | undefined {
    return this.#facts && dailyOutlook(this.#session, this.#facts);
  }

  /** The level whose board is offered after a win. */
  get nextLevel(): string | undefined {
    const isOffered = this.#isShown() && this.#session.game.status === 'won';
    return isOffered && this.#facts ? nextOpenLevel(this.#session, this.#facts)?.name : undefined;
  }

  hostUpdate(): void {
    const { scores, today, report } = this.#session;
    this.#dayDrawn = today;
    if (this.#source === scores || !this.#isShown()) return;
    this.#source = scores;
    readDailyFacts(this.#session).then((facts) => {
      if (scores !== this.#session.scores) return;
      this.#facts = facts;
      this.#host.requestUpdate();
    }, report);
  }

  ending(
    t: Translator,
    nameLevel: (level: string) => string,
  ): { text: string; offer?: Offer } | undefined {
    const text = this.endingText(t);
    if (!text) return undefined;
    const level = this.nextLevel;
    const label = level && t('nextDaily', { level: nameLevel(level) });
    return { text, offer: label ? { name: 'nextDaily', label } : undefined };
  }

  endingText(t: Translator): string | undefined {
    const { game, isSecondTry, scores, today } = this.#session;
    const { date, isOtherDay } = game.setup;
    if (!date) return undefined;
    if (isSecondTry) return t('secondTry');
    if (isOtherDay) return date < today ? t('dayLate') : undefined;
    if (game.status !== 'won') return undefined;
    const count = scores.standing?.statistics.streak;
    return count ? t('dayStreak', { count }) : t('daily');
  }
}
