import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { LONGEST_NAME, type Records } from '../../model/records/records.js';
import { timeText } from '../../model/time-text.js';
import {
  renderControl,
  renderReadings,
  renderSubmit,
  type Control,
  type Reading,
} from './controls.js';
import { keepKeys, renderHeading } from './dialog.js';
import { hasFocus } from './focus.js';
import type { Translator } from './messages.js';
import { placeClearOf } from './placement.js';
import { statisticsReadings } from './statistics-view.js';

const BEST_TIMES_SHOWN = 3;

/** What a game adds to its end dialog. */
export interface EndView {
  /** Stands under the heading: why the game was lost, say. */
  note?: string;
  details?: TemplateResult;
  controls: Control[];
}

/** The elements that the end dialog keeps clear of. */
export interface Obstacles {
  board: Element;
  marks: Element[];
  vital?: Element;
}

export interface Ending {
  won: boolean;
  elapsedMs: number;
  assisted: boolean;
  /** The name to offer. */
  name: string;
  /** Saves the time, and says what came of that. */
  save(name: string): string;
}

export interface BoardAccess {
  focus(): void;
  obstacles(): Promise<Obstacles>;
}

function takeFocus(dialog: HTMLElement): void {
  // On a touch screen, a focused field would bring up a keyboard over the board.
  const field = matchMedia('(pointer:coarse)').matches ? null : dialog.querySelector('input');
  (field ?? dialog).focus({ preventScroll: true });
  field?.select();
}

/** The dialog after a win or a loss. It is not modal, and takes the focus only from the game. */
export class EndDialog implements ReactiveController {
  open = false;

  #host: ReactiveElement;
  #board: () => BoardAccess;
  #ending?: Ending;
  #readings: Reading[] = [];
  #bestTimes = '';
  /** What came of saving the time, once that is done. */
  #saved = '';
  #wantsFocus = false;
  #observer = new ResizeObserver(() => this.#place());

  constructor(host: ReactiveElement, board: () => BoardAccess) {
    this.#host = host;
    this.#board = board;
    host.addController(this);
  }

  get #dialog(): HTMLDialogElement | null {
    return this.#host.shadowRoot?.querySelector('.end') ?? null;
  }

  /** Shows a new ending or, with none, the last one again. */
  show(ending = this.#ending): void {
    if (ending !== this.#ending) this.#saved = '';
    this.#ending = ending;
    this.open = true;
    this.#wantsFocus = hasFocus(this.#host);
    this.#host.requestUpdate();
  }

  setRecords(t: Translator, records: Records, table: string): void {
    this.#readings = statisticsReadings(t, records, table).slice(0, -1);
    this.#bestTimes = records
      .bestTimes(table, BEST_TIMES_SHOWN)
      .map((score) => timeText(score.elapsedMs))
      .join(' · ');
  }

  close = (): void => {
    if (this.#dialog?.matches(':focus-within')) this.#board().focus();
    this.open = false;
    this.#host.requestUpdate();
  };

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdated(): void {
    const dialog = this.#dialog;
    this.#observer.disconnect();
    if (!dialog) return;
    keepKeys(dialog);
    // Observing anew places it anew, also when only the marks on the board have changed.
    if (this.#host.isConnected) this.#observer.observe(dialog.parentElement!);
    // After the board has drawn, because focusing lays out whatever is there by then.
    if (this.#wantsFocus) queueMicrotask(() => takeFocus(dialog));
    this.#wantsFocus = false;
  }

  #place = async (): Promise<void> => {
    const { board, marks, vital } = await this.#board().obstacles();
    const dialog = this.#dialog;
    if (dialog) placeClearOf(dialog, board, marks, vital);
  };

  #save = (form: HTMLFormElement): void => {
    if (this.#saved) return;
    this.#dialog!.focus({ preventScroll: true });
    const name = form.querySelector('input')!.value;
    this.#saved = this.#ending!.save([...name.trim()].slice(0, LONGEST_NAME).join(''));
  };

  #renderSave(t: Translator): TemplateResult {
    if (this.#saved) return html`<p class="saved">${this.#saved}</p>`;
    return html`<form>
      <label>
        ${t('name')}
        <input maxlength=${LONGEST_NAME} autocomplete="off" .value=${this.#ending!.name} />
      </label>
      ${renderSubmit(t('save'), this.#save)}
    </form>`;
  }

  render(t: Translator, view: EndView, onKey: (event: KeyboardEvent) => void): TemplateResult {
    const { won, elapsedMs, assisted } = this.#ending!;
    const result = t(won ? 'youWon' : 'youLost');
    const title = html`${result}
      <span>${timeText(elapsedMs)}</span> ${assisted ? html`<small>${t('assisted')}</small>` : ''}`;
    return html`<dialog
      open
      class="end"
      part="dialog"
      tabindex="-1"
      aria-label=${result}
      @keydown=${onKey}
      @toggle=${{ handleEvent: this.#place, capture: true }}
    >
      ${renderHeading(t, title, this.close)} ${view.note ? html`<p>${view.note}</p>` : ''}
      ${won ? this.#renderSave(t) : ''} ${renderReadings(this.#readings)}
      ${this.#bestTimes && html`<p class="best">${t('bestTimes')} <b>${this.#bestTimes}</b></p>`}
      ${view.details}
      <footer>${view.controls.map((control) => renderControl(control, 'tool'))}</footer>
    </dialog>`;
  }
}
