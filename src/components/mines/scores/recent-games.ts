import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import css from '../../../../styles/recent-games.css';
import type { LossCause } from '../../../model/mines/loss-cause.js';
import { unpackGame } from '../../../model/mines/saved-game.js';
import type { Outcome } from '../../../model/records/outcome.js';
import type { ListedGame } from '../../../model/records/recent-game.js';
import { timeText } from '../../../model/time-text.js';
import { dailyName } from '../../../text/daily-name.js';
import { keepTyping, tell } from '../../dom/events.js';
import { moveByKey, takeKey } from '../../dom/grid-keys.js';
import { properties } from '../../dom/properties.js';
import { renderButton } from '../../controls/buttons.js';
import { CLOSE_ICON, icon, RESTART_ICON } from '../../controls/icons.js';
import { BUTTON_STYLES } from '../../controls/styles.js';
import { tableBeside } from '../../shell/result-text.js';
import { nameBoard, nameTable } from '../table-names.js';
import { CAUSES } from '../remarks/verdicts.js';
import type { MinesTranslator } from '../types.js';

const SIGNS = { won: 'M4 11l4 4 8-10', lost: CLOSE_ICON, left: 'M5 10h10' };

export interface RecentRow extends ListedGame, Pick<Outcome, 'day' | 'lateDay'> {
  /** Of a loss, once it has been judged. */
  cause?: LossCause;
}

/**
 * The switch between the times and the recent games in Scores, and the list of those games. Tab
 * stops at one game, and the arrow keys go to the others.
 *
 * @fires recent-show - With whether to show the list.
 * @fires recent-more
 * @fires recent-review - With the game.
 * @fires recent-play - With the game.
 */
export class RecentGames extends LitElement {
  static override styles = [BUTTON_STYLES, css];
  static override properties = properties(
    ['t', 'isShown', 'rows', 'hasMore', 'canReplay', 'startId'],
    ['cursorId'],
  );

  declare t: MinesTranslator;
  declare isShown?: boolean;
  /** The latest first. Missing while they are being read. */
  declare rows?: RecentRow[];
  declare hasMore?: boolean;
  declare canReplay?: boolean;
  /** The game to put the focus on, when the list comes. */
  declare startId?: string;
  declare private cursorId?: string;

  /** The row that is to get the focus, once it is drawn. */
  #wanted?: number;

  constructor() {
    super();
    keepTyping(this);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (this.rows && this.startId && !changed.get('rows') && changed.has('rows'))
      this.#wanted = this.rows.findIndex(({ id }) => id === this.startId);
  }

  override updated(): void {
    const item = this.#items[this.#wanted ?? -1];
    if (!item) return;
    this.#wanted = undefined;
    // By the next frame, a dialog that is just opening has placed its own focus.
    requestAnimationFrame(() => this.#focusOn(item));
  }

  get #items(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll('li')];
  }

  #focusOn(item: HTMLElement, column = 0): void {
    (item.querySelectorAll('button')[column] ?? item).focus();
  }

  #onKey = (event: KeyboardEvent): void => {
    const items = this.#items;
    const target = event.target as HTMLElement;
    const row = items.indexOf(target.closest('li')!);
    const to = moveByKey(event, { row, column: 0 }, items.length, 1);
    if (!to) return;
    takeKey(event);
    const next = { Home: 0, End: items.length - 1 }[event.key] ?? to.row;
    this.#focusOn(items[next], +target.matches('.bare'));
  };

  #onMore = (): void => {
    this.#wanted = this.rows!.length;
    tell(this, 'recent-more');
  };

  #renderFacts({
    result,
    cause,
    assisted,
    elapsedMs,
    table,
    date,
    game,
    lateDay,
    day = lateDay,
  }: RecentRow): TemplateResult {
    const { t } = this;
    const how = result === 'won' ? t('endCleared') : cause && t(CAUSES[cause]);
    const board = game ? nameBoard(t, unpackGame(game).setup) : day && dailyName(t, day);
    const kind = [board, tableBeside(board ?? '', nameTable(t, table)), assisted && t('assisted')];
    const time = new Date(date).toLocaleString(t.locale, {
      dateStyle: 'short',
      timeStyle: 'short',
    });
    const when = [time, !game && this.canReplay && t('movesNotKept')];
    const joined = (parts: unknown[]): string => parts.filter(Boolean).join(' · ');
    return html`${icon(SIGNS[result])}
      <span><b>${t(result === 'left' ? 'resultLeft' : result)}</b>${how ? ` · ${how}` : ''}</span>
      <span class="time">${timeText(elapsedMs)}</span>
      <small><span>${joined(kind)}</span> <span>${joined(when)}</span></small>`;
  }

  #renderRow(row: RecentRow, isStop: boolean): TemplateResult {
    const { t } = this;
    const stop = isStop ? 0 : -1;
    const facts = this.#renderFacts(row);
    const id = `game-${row.id}`;
    const onFocus = (): void => void (this.cursorId = row.id);
    if (!row.game || !this.canReplay) {
      return html`<li tabindex=${stop} @focusin=${onFocus}>
        <div class="facts ${row.result}">${facts}</div>
        ${this.canReplay ? html`<span class="bare"></span>` : nothing}
      </li>`;
    }
    return html`<li @focusin=${onFocus}>
      <button
        type="button"
        class="facts ${row.result}"
        id=${id}
        tabindex=${stop}
        title=${t('review')}
        @click=${() => tell(this, 'recent-review', row)}
      >
        ${facts}
      </button>
      <button
        type="button"
        class="bare"
        tabindex=${stop}
        title=${t('playAgain')}
        aria-label=${t('playAgain')}
        aria-describedby=${id}
        @click=${() => tell(this, 'recent-play', row)}
      >
        ${icon(RESTART_ICON)}<span>${t('playAgain')}</span>
      </button>
    </li>`;
  }

  #renderList(rows: RecentRow[]): TemplateResult {
    const { t, canReplay } = this;
    if (!rows.length) return html`<p class="none">${t('noRecentGames')}</p>`;
    const stop = rows.find(({ id }) => id === this.cursorId) ?? rows[0];
    const items = rows.map((row) =>
      guard([t, canReplay, row.id, row.game, row.result, row.cause, row === stop], () =>
        this.#renderRow(row, row === stop),
      ),
    );
    return html`${canReplay ? html`<p id="how"><small>${t('recentHow')}</small></p>` : nothing}
      <div class="games">
        <ul
          role="list"
          aria-label=${t('recentGames')}
          aria-describedby=${canReplay ? 'how' : nothing}
          @keydown=${this.#onKey}
        >
          ${items}
        </ul>
        ${this.hasMore ? renderButton(t('showMore'), this.#onMore) : nothing}
      </div>`;
  }

  override render(): TemplateResult {
    const { t, rows } = this;
    const choice = (label: string, showsList: boolean): TemplateResult =>
      html`<button
        type="button"
        aria-pressed=${showsList === !!this.isShown}
        @click=${() => tell(this, 'recent-show', showsList)}
      >
        ${label}
      </button>`;
    return html`<div class="switch">
        ${choice(t('bestTimes'), false)} ${choice(t('recentGames'), true)}
      </div>
      ${this.isShown && rows ? this.#renderList(rows) : nothing}`;
  }
}
