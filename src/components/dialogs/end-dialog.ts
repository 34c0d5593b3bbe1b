import {
  html,
  LitElement,
  nothing,
  unsafeCSS,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import css from '../../../styles/end-dialog.css';
import remarks from '../../../styles/remark.css';
import type { Time } from '../../model/records/record-tables.js';
import type { Standing } from '../../model/records/standing.js';
import { timeText } from '../../model/time-text.js';
import type { Translator } from '../../text/translator.js';
import { keepTyping, tell } from '../dom/events.js';
import { takeKey } from '../dom/grid-keys.js';
import { panToLoss, placeResult, type Obstacles } from '../dom/placement.js';
import { properties } from '../dom/properties.js';
import { endOnWholeLine } from '../dom/whole-lines.js';
import { renderControl, renderIconButton, renderSubmit } from '../controls/buttons.js';
import type { Control, Offer } from '../controls/controls.js';
import { renderHeading } from './dialog.js';
import { landmarksAround } from '../frame/frame.js';
import { DAILY_ICON, DELETE_ICON, icon, SCORES_ICON } from '../controls/icons.js';
import { nameIn, renderNameField } from './name-field.js';
import { renderReadings } from '../controls/readings.js';
import { statisticsReadings } from './statistics-view.js';
import { DIALOG_STYLES } from '../controls/styles.js';

/** How a game ended. */
export interface Result {
  won: boolean;
  elapsedMs: number;
  assisted: boolean;
  /** The name to offer for the time. */
  name: string;
}

/** What a daily game has done for its day, and the board that is still open. */
export interface DailyEnding {
  text: string;
  offer?: Offer;
}

/**
 * The dialog after a win or a loss. It is not modal, and finds a place inside its own box.
 *
 * @slot - The host's own content.
 * @slot figures - The table of figures, which folds away.
 *
 * @fires time-save - With the name to save the time under.
 * @fires time-discard
 * @fires game-command - With the name of the control that was pressed.
 * @fires figures-toggle - With whether the figures are open now.
 * @fires end-close
 * @fires foot-room - With the height that it takes at the foot of its frame.
 */
export class EndDialog extends LitElement {
  static override styles = [DIALOG_STYLES, unsafeCSS(remarks), unsafeCSS(css)];
  static override properties = properties([
    't',
    'result',
    'time',
    'lasts',
    'heading',
    'note',
    'standing',
    'isBest',
    'daily',
    'offer',
    'areFiguresOpen',
    'controls',
    'takesFocus',
    'obstacles',
  ]);

  declare t: Translator;
  declare result: Result;
  /** Of a win that counts. */
  declare time?: Time;
  /** A saved time outlasts the visit. */
  declare lasts?: boolean;
  /** In place of “You won!” or “You lost”. */
  declare heading?: string;
  /** Stands under the heading: why the game was lost, say. */
  declare note?: unknown;
  declare standing?: Standing;
  /** The time is the best of its table. */
  declare isBest?: boolean;
  declare daily?: DailyEnding;
  /** A button under the note. */
  declare offer?: Offer;
  /** Missing in a game that has no figures. */
  declare areFiguresOpen?: boolean;
  declare controls: Control[];
  declare takesFocus?: boolean;
  /** Finds the square that must stay in sight. */
  declare obstacles?: () => Promise<Obstacles>;

  #observer = new ResizeObserver(() => this.#place());

  get #dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog')!;
  }

  #place = async (): Promise<void> => {
    const obstacles = await this.obstacles?.();
    const landmarks = landmarksAround(this);
    if (!landmarks || !this.isConnected) return;
    const body = this.renderRoot.querySelector<HTMLElement>('.body')!;
    body.style.maxHeight = '';
    const footRoom = placeResult(this.#dialog, this, landmarks.stage);
    endOnWholeLine(body);
    tell(this, 'foot-room', footRoom);
    if (footRoom && this.takesFocus && obstacles) panToLoss(obstacles, landmarks.stage);
  };

  #onToggle = { handleEvent: this.#place, capture: true };

  #close = (): void => tell(this, 'end-close');

  #onKey = (event: KeyboardEvent): void => {
    // Escape and Enter belong to an input method while it is at work.
    if (event.isComposing) return;
    // A key that is still held from the last move must not answer the dialog.
    if (event.key === 'Escape' || (event.repeat && event.key === 'Enter')) takeKey(event);
    if (event.repeat) return;
    if (event.key === 'Escape') this.#close();
    const form = this.#dialog.querySelector('form');
    if (event.key === 'Enter' && form && event.target === this.#dialog) this.#save(form);
    if (event.key === ' ' && event.target === this.#dialog) takeKey(event);
  };

  #save = (form: HTMLFormElement): void => {
    this.#dialog.focus({ preventScroll: true });
    tell(this, 'time-save', nameIn(form));
  };

  #discard = (): void => {
    this.#dialog.focus({ preventScroll: true });
    tell(this, 'time-discard');
  };

  #takeFocus(): void {
    // A focused field would bring up a keyboard over the board, or lose its name to a key that runs on.
    const asksName = !this.result.name && !matchMedia('(pointer:coarse)').matches;
    ((asksName && this.#dialog.querySelector('input')) || this.#dialog).focus({
      preventScroll: true,
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  override firstUpdated(): void {
    this.toggleAttribute('result', true);
    keepTyping(this.#dialog);
  }

  override updated(changed: PropertyValues): void {
    // Observing anew places it anew, also when only the marks on the board have changed.
    this.#observer.disconnect();
    if (this.isConnected) this.#observer.observe(this);
    // After the board has drawn, because focusing lays out whatever is there by then.
    if (this.takesFocus && changed.has('result')) queueMicrotask(() => this.#takeFocus());
  }

  #renderTime({ kind }: Time): TemplateResult | typeof nothing {
    const { t } = this;
    const saved = this.lasts ? 'saved' : 'savedForVisit';
    if (kind === 'none') return nothing;
    if (kind !== 'kept')
      return html`<p class="saved">${t(kind === 'saved' ? saved : 'timeDeleted')}</p>`;
    return html`<form>
      <label>${t('name')} ${renderNameField(this.result.name)}</label>
      ${renderSubmit(t('save'), this.#save)}
      ${renderIconButton({ label: t('discard'), icon: DELETE_ICON }, this.#discard)}
    </form>`;
  }

  #renderStanding({ statistics, bestTimes }: Standing): TemplateResult {
    const { t } = this;
    const times = bestTimes.map((score) => timeText(score.elapsedMs)).join(' · ');
    return html`${renderReadings(statisticsReadings(t, statistics).slice(0, -1))}
    ${times && html`<p class="best">${t('bestTimes')} <b>${times}</b></p>`}`;
  }

  #renderOffer({ name, label }: Offer): TemplateResult {
    const take = (): void => tell(this, 'game-command', name);
    return html`<button type="button" class="offer" @click=${take}>${label}</button>`;
  }

  #renderDaily({ text, offer }: DailyEnding): TemplateResult {
    return html`<div class="daily">
      <p>${icon(DAILY_ICON)} ${text}</p>
      ${offer && this.#renderOffer(offer)}
    </div>`;
  }

  #renderFigures(isOpen: boolean): TemplateResult {
    const onToggle = ({ target }: Event): void => {
      const { open } = target as HTMLDetailsElement;
      if (open !== isOpen) tell(this, 'figures-toggle', open);
    };
    return html`<details .open=${isOpen} @toggle=${onToggle}>
      <summary>${this.t('figures')}</summary>
      <slot name="figures"></slot>
    </details>`;
  }

  override render(): TemplateResult {
    const { t, note, offer, standing, areFiguresOpen } = this;
    const { won, elapsedMs, assisted } = this.result;
    const outcome = this.heading ?? t(won ? 'youWon' : 'youLost');
    const title = html`${outcome}
      <span>${timeText(elapsedMs)}</span>
      ${assisted ? html`<small>${t('assisted')}</small>` : nothing}`;
    return html`<dialog
      open
      data-lenis-prevent
      class="end ${won ? 'won' : ''}"
      part="dialog"
      tabindex="-1"
      aria-label=${outcome}
      @keydown=${this.#onKey}
      @toggle=${this.#onToggle}
    >
      ${renderHeading(t, title, this.#close)}
      <div class="body">
        ${this.isBest ? html`<p class="record">${icon(SCORES_ICON)} ${t('newBest')}</p>` : nothing}
        ${this.daily && this.#renderDaily(this.daily)}
        ${note ? html`<div class="note">${note}</div>` : nothing}
        ${offer && this.#renderOffer(offer)}
        <slot></slot>
        ${this.time && this.#renderTime(this.time)} ${standing && this.#renderStanding(standing)}
        ${areFiguresOpen === undefined ? nothing : this.#renderFigures(areFiguresOpen)}
      </div>
      <footer role="none">
        ${this.controls.map((control) => renderControl(this, control, 'tool'))}
      </footer>
    </dialog>`;
  }
}
