import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import css from '../../../styles/end-dialog.css';
import remarks from '../../../styles/remark.css';
import type { Time } from '../../model/records/record-tables.js';
import type { Standing } from '../../model/records/standing.js';
import { timeText } from '../../model/time-text.js';
import type { Translator } from '../../text/translator.js';
import {
  renderButton,
  renderControl,
  renderIconButton,
  renderSubmit,
} from '../controls/buttons.js';
import type { Control, Offer } from '../controls/controls.js';
import { CLOSE_ICON, DELETE_ICON, icon, MORE_ICON } from '../controls/icons.js';
import { renderReadings } from '../controls/readings.js';
import { DIALOG_STYLES } from '../controls/styles.js';
import { keepTyping, tell } from '../dom/events.js';
import { takeKey } from '../dom/grid-keys.js';
import { nextTask } from '../dom/next-task.js';
import { properties } from '../dom/properties.js';
import { endOnWholeLine } from '../dom/whole-lines.js';
import { nameIn, renderNameField } from './name-field.js';
import { statisticsReadings } from './statistics-view.js';
import type { Streaks } from '../../model/records/statistics.js';

/** How a game ended. */
export interface Result {
  won: boolean;
  elapsedMs: number;
  /** The share of the board, from 0 to 1. */
  cleared: number;
  /** The name to offer for the time. */
  name: string;
}

/** The others are under More. */
const IN_SIGHT = 2;

/**
 * The dialog after a win or a loss. It is not modal, and the frame hears its Escape.
 *
 * @slot - The host's own content.
 * @slot race
 * @slot figures - The table of figures, which folds away.
 *
 * @fires time-save - With the name to save the time under.
 * @fires name-type - With the name as it stands in its field.
 * @fires time-discard
 * @fires game-command - With the name of the control that was pressed. Close is `result`.
 * @fires figures-toggle - With whether the figures are open now.
 * @fires foot-room - With the height that it takes while More is folded.
 */
export class EndDialog extends LitElement {
  static override styles = [DIALOG_STYLES, remarks, css];
  static override properties = properties(
    [
      't',
      'result',
      'time',
      'lasts',
      'heading',
      'note',
      'isRace',
      'share',
      'standing',
      'dailyStreaks',
      'isRecord',
      'offer',
      'areFiguresOpen',
      'controls',
      'takesFocus',
      'panBoard',
      'hasRoom',
    ],
    ['isUnfolded'],
  );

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
  /** Its ranking has the time. */
  declare isRace?: boolean;
  /** Where it is the main button. Without a time to save, it goes with the name. */
  declare share?: Control;
  declare standing?: Standing;
  declare dailyStreaks?: Streaks;
  /** The time has beaten the best of its table. */
  declare isRecord?: boolean;
  /** A button under the note. */
  declare offer?: Offer;
  /** Missing in a game that has no figures. */
  declare areFiguresOpen?: boolean;
  /** The main one first. */
  declare controls: Control[];
  declare takesFocus?: boolean;
  /** Brings the square that must stay in sight above the dialog. */
  declare panBoard?: () => void;
  /** Unfolding hides nothing, so figures that were left open show at once. */
  declare hasRoom?: boolean;
  declare private isUnfolded?: boolean;

  /** In a later task, because a size that changes inside an observer is an error in the page. */
  #observer = new ResizeObserver(() => void nextTask().then(this.#makeRoom));

  get #dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog')!;
  }

  #makeRoom = (): void => {
    endOnWholeLine(this.#dialog.querySelector('.body')!);
    if (this.isUnfolded || this.hasRoom || !this.isConnected) return;
    tell(this, 'foot-room', this.offsetHeight);
    if (this.takesFocus) this.panBoard?.();
  };

  #onKey = (event: KeyboardEvent): void => {
    const { key, repeat } = event;
    const isOwn = event.target === this.#dialog;
    // Enter belongs to an input method while it is at work.
    if (event.isComposing) return;
    // A key that is still held from the last move must not answer the dialog, or scroll the page.
    if ((repeat && key === 'Enter') || (isOwn && key === ' ')) takeKey(event);
    else if (isOwn && key === 'Enter')
      this.#dialog.querySelector<HTMLElement>('form button')?.click();
  };

  /** The button that was pressed is about to go. */
  #settleTime(type: 'time-save' | 'time-discard', name?: string): void {
    this.#dialog.focus({ preventScroll: true });
    tell(this, type, name);
  }

  #takeFocus(): void {
    // A focused field would bring up a keyboard over the board, or lose its name to a key that runs on.
    const asksName = !this.result.name && !matchMedia('(pointer:coarse)').matches;
    const first = (asksName && this.#dialog.querySelector('input')) || this.#dialog;
    first.focus({ preventScroll: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  override willUpdate(): void {
    this.isUnfolded ??= !!(this.hasRoom && this.areFiguresOpen);
  }

  override firstUpdated(): void {
    keepTyping(this.#dialog);
  }

  override updated(changed: PropertyValues): void {
    // Observing anew makes room anew, also when only the marks on the board have changed.
    this.#observer.disconnect();
    if (this.isConnected) this.#observer.observe(this);
    // After the board has drawn, because focusing lays out whatever is there by then.
    if (this.takesFocus && changed.has('result')) queueMicrotask(() => this.#takeFocus());
  }

  #renderForm(submit: TemplateResult): TemplateResult {
    const onInput = ({ currentTarget }: Event): void =>
      tell(this, 'name-type', nameIn(currentTarget as HTMLFormElement));
    return html`<form @input=${onInput}>
      ${renderNameField(this.result.name, this.t('name'))}${submit}
    </form>`;
  }

  /** Without a time to save, the name is only for Share. */
  #renderName(): unknown {
    const { t, time, share } = this;
    const saved = this.lasts ? 'saved' : 'savedForVisit';
    if (!time)
      return (
        share &&
        this.#renderForm(renderSubmit(share.label, () => tell(this, 'game-command', share.name)))
      );
    const save = (form: HTMLFormElement): void => this.#settleTime('time-save', nameIn(form));
    if (time.kind === 'kept') return this.#renderForm(renderSubmit(t('save'), save, ''));
    return time.kind === 'none'
      ? nothing
      : html`<p class="saved">${t(time.kind === 'saved' ? saved : 'timeDeleted')}</p>`;
  }

  #renderStanding({ statistics, bestTimes }: Standing): TemplateResult {
    const { t } = this;
    const times = bestTimes.map((score) => timeText(score.elapsedMs)).join(' · ');
    return html`${renderReadings(statisticsReadings(t, statistics, this.dailyStreaks).slice(0, -1))}
    ${times && html`<p class="best">${t('bestTimes')} <b>${times}</b></p>`}`;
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

  #renderMore(): TemplateResult {
    const { t, standing, areFiguresOpen } = this;
    const bin = { label: t('discard'), icon: DELETE_ICON };
    return html`<div class="more">
      <div class="buttons">
        ${this.controls.slice(IN_SIGHT).map((control) => renderControl(this, control, 'tool'))}
        ${this.time?.kind === 'kept' ? renderIconButton(bin, () => this.#settleTime('time-discard'), 'tool') : nothing}
        ${renderControl(this, { name: 'result', label: t('close'), icon: CLOSE_ICON }, 'tool')}
      </div>
      ${standing && this.#renderStanding(standing)}
      ${areFiguresOpen === undefined ? nothing : this.#renderFigures(areFiguresOpen)}
    </div>`;
  }

  override render(): TemplateResult {
    const { t, note, offer, isUnfolded } = this;
    const { won, elapsedMs, cleared } = this.result;
    const outcome = this.heading ?? t(won ? 'youWon' : 'youLost');
    const record = this.isRecord ? html`<b class="record">${t('newBest')}</b> ` : nothing;
    return html`<dialog
      open
      data-lenis-prevent
      class="end"
      part="dialog"
      tabindex="-1"
      aria-label=${outcome}
      @keydown=${this.#onKey}
    >
      <div class="main">
        <h2>
          ${outcome}
          <span ?hidden=${this.isRace}
            >${won ? timeText(elapsedMs) : t('shareCleared', { share: t.percent(cleared) })}</span
          >
        </h2>
        <div class="body">
          <slot name="race"></slot>
          ${note || this.isRecord ? html`<div class="note">${record}${note}</div>` : nothing}
          ${offer && renderButton(offer.label, () => tell(this, 'game-command', offer.name))}
          <slot></slot>
          ${this.#renderName()}
        </div>
        <div class="buttons">
          ${this.controls.slice(0, IN_SIGHT).map((each) => renderControl(this, each, 'inline'))}
          <button
            class="bare fold"
            aria-label=${t('more')}
            aria-expanded=${!!isUnfolded}
            @click=${() => (this.isUnfolded = !isUnfolded)}
          >
            ${icon(MORE_ICON)}<span>...</span>
          </button>
        </div>
      </div>
      ${isUnfolded ? this.#renderMore() : nothing}
    </dialog>`;
  }
}
