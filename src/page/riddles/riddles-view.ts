import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import page from '../../../styles/learn-view.css';
import css from '../../../styles/riddles-view.css';
import { properties } from '../../components/dom/properties.js';
import { passOn } from '../../components/dom/share.js';
import { SlicedTask } from '../../components/host/sliced-task.js';
import { PressGuard } from '../../components/shell/press-guard.js';
import { RIDDLE_LEVELS } from '../../model/puzzle/riddle.js';
import { dateText } from '../../model/time-text.js';
import { LEARN_STYLES } from '../learn/styles.js';
import type { LearnTranslator } from '../learn/text/translator.js';
import { renderTitle, startAtTitle } from '../learn/title.js';
import type { PageStorage } from '../page-storage.js';
import { RIDDLES_ADDRESS, shelfAddress } from './address.js';
import { isPerfect, suggestedLevel } from './progress.js';
import { RiddleBook, type OpenRiddle, type Shelf } from './riddle-book.js';
import { sharedDay } from './riddle-text.js';

const SHELVES: Shelf[] = ['daily', ...RIDDLE_LEVELS.map((_, at) => at + 1)];

/** The page's Riddles view: its menu or one riddle, or nothing while another view is in sight. */
export class RiddlesView extends LitElement {
  static override styles = [LEARN_STYLES, page, css];
  static override properties = properties(
    ['t', 'shown', 'storage'],
    ['open', 'progress', 'shared'],
  );

  declare t: LearnTranslator;
  declare shown?: Shelf | 'menu';
  declare storage: PageStorage;
  declare private open?: OpenRiddle;
  declare private progress: RiddleBook['progress'];
  /** What became of the text that was shared last. */
  declare private shared?: { text: string; outcome?: 'copied' | 'failed' };

  #book!: RiddleBook;
  #dealing = new SlicedTask(reportError, this);

  constructor() {
    super();
    new PressGuard(this);
  }

  get #shelf(): Shelf | undefined {
    return this.shown === 'menu' ? undefined : this.shown;
  }

  /** Puts the focus on the board of the riddle. */
  override focus(): void {
    this.renderRoot.querySelector('mines-puzzle')?.focus();
  }

  #deal(name?: OpenRiddle['name']): void {
    this.#dealing.cancel();
    if (this.#shelf)
      this.#dealing.run(this.#book.open(this.#shelf, name), (open) => (this.open = open));
  }

  #onStorage = (): void => {
    // A copy, since a riddle that is begun changes the menu too.
    this.progress = { ...this.#book.progress };
    const { open } = this;
    if (open && this.#book.isBehind(this.#shelf!, open)) this.#deal();
  };

  #next = (): void => {
    this.focus();
    this.#deal();
  };

  #share = async (): Promise<void> => {
    const { progress, dueDay, streak } = this.#book;
    const date = `${this.open?.name ?? dueDay}`;
    const text = sharedDay(this.t, date, progress.days[date], streak, location.href);
    this.shared = { text, outcome: await passOn(text, { text }) };
  };

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('storage')) {
      this.#book = new RiddleBook(this.storage, () => dateText(new Date()));
      this.storage.subscribe(() => this.shown && this.#onStorage());
    }
    if (!changed.has('shown') || !this.shown) return;
    this.open = this.shared = undefined;
    this.progress = this.#book.progress;
    this.#deal();
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.get('shown') && this.shown) startAtTitle(this.renderRoot);
  }

  #renderOnward(shelf: Shelf, { name }: OpenRiddle): unknown {
    const { t, progress } = this;
    const next = (look: string): TemplateResult =>
      html`<button class=${look} @click=${this.#next}>
        ${t(shelf === 'daily' ? 'dailyRiddle' : 'nextRiddle')}
      </button>`;
    if (shelf === 'daily') {
      const share = html`<button class="primary" @click=${this.#share}>${t('share')}</button>`;
      const more = html`<a class="button" href=${RIDDLES_ADDRESS}>${t('riddles')}</a>`;
      return [progress.days[name] && share, name === this.#book.dueDay ? more : next('')];
    }
    const level = suggestedLevel(progress);
    if (level !== shelf + 1) return next('primary');
    return html`<a class="button primary" href=${shelfAddress(level)}>${t('tryLevel', { level })}</a
      >${next('')}`;
  }

  #renderRiddle(shelf: Shelf): TemplateResult {
    const { t, open } = this;
    if (!open) return html`<p role="status">${t('dealing')}</p>`;
    const { slips, hints } = open.puzzle.state;
    const isFlawless = isPerfect([slips, hints]);
    const messages = (): object => (isFlawless ? { puzzleSolved: t('solvedPerfectly') } : {});
    return html`<mines-puzzle .puzzle=${open.puzzle} .messages=${guard([t, isFlawless], messages)}>
      <div slot="onward">${open.puzzle.takesMoves ? nothing : this.#renderOnward(shelf, open)}</div>
    </mines-puzzle>`;
  }

  #renderMenu(): TemplateResult {
    const book = this.#book;
    return html`<riddle-menu
      .t=${this.t}
      .progress=${this.progress}
      .day=${book.dueDay}
      .streak=${book.streak}
      .underWay=${SHELVES.filter((shelf) => book.isUnderWay(shelf))}
      @riddle-share=${this.#share}
    ></riddle-menu>`;
  }

  #titleOf(shelf: Shelf): string {
    const { t, open } = this;
    return shelf === 'daily' ? t('dailyRiddle') : `${t('riddle')} ${open?.name ?? ''}`;
  }

  protected override render(): unknown {
    const { t, shown, shared } = this;
    if (!shown) return nothing;
    const shelf = this.#shelf;
    const content = shelf ? this.#renderRiddle(shelf) : this.#renderMenu();
    const { problem } = this.storage;
    const back = { address: RIDDLES_ADDRESS, label: t('riddles') };
    return html`<div class="page ${shelf ? 'riddle' : 'menu'}">
      ${shelf ? renderTitle(this.#titleOf(shelf), back) : renderTitle(t('riddles'))}
      ${problem && html`<p class="note slip" role="alert">${t.refusal(problem)}</p>`}
      ${shared?.outcome === 'failed' ? html`<textarea readonly rows="4" aria-label=${t('copyThis')} .value=${shared.text}></textarea>` : nothing}
      ${content}
      <p class="copied" role="status">${shared?.outcome === 'copied' ? t('copied') : ''}</p>
    </div>`;
  }
}
