import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import css from '../../../../styles/learn-position-grid.css';
import { tell } from '../../../components/dom/events.js';
import { moveByKey, plainKey, takeKey } from '../../../components/dom/grid-keys.js';
import { properties } from '../../../components/dom/properties.js';
import { symbolFor } from '../../../model/formats/position-text.js';
import type { Position } from '../../../model/index.js';
import { coordinateText } from '../../../text/coordinate-text.js';
import type { Analysis } from '../logic/analysis.js';
import { isSameSquare, symbolAt, type Board } from '../logic/board.js';
import { chanceText, type LearnTranslator } from '../text/translator.js';
import { renderSymbol, squareClass } from './square-art.js';
import { LEARN_STYLES, SQUARE_STYLES } from './styles.js';

export interface SquareEdit {
  square: Position;
  /** The symbol that was typed. A press has none. */
  symbol?: string;
}

interface Look {
  symbol: string;
  chance?: number;
  isBest: boolean;
  isUnfit?: boolean;
  isCursor: boolean;
}

const NAMES = { '.': 'covered', F: 'flag', X: 'mine', '!': 'certainlySafe' } as const;

export const symbolName = (t: LearnTranslator, symbol: string): string =>
  symbol in NAMES ? t(NAMES[symbol as keyof typeof NAMES]) : symbol;

/**
 * A position with each square's chance, to be edited by pointer and keyboard.
 *
 * @fires square-edit - The player pressed a square or typed on it.
 */
export class PositionGrid extends LitElement {
  static override styles = [LEARN_STYLES, SQUARE_STYLES, unsafeCSS(css)];
  static override properties = properties(['t', 'board', 'analysis', 'unfit'], ['cursor']);

  declare t: LearnTranslator;
  declare board: Board;
  declare analysis?: Analysis;
  /** The numbers that no layout fits. */
  declare unfit?: Position[];
  declare private cursor: Position;

  #onKey = (event: KeyboardEvent): void => {
    const { board, cursor: square } = this;
    const { key, ctrlKey, metaKey } = event;
    const moved = moveByKey(event, square, board.length, board[0].length);
    const typed = symbolFor(key) ?? symbolFor(plainKey(event));
    const symbol = /^(Backspace|Delete)$/.test(key) ? '.' : typed;
    const isEdit = !ctrlKey && !metaKey && (symbol || key === 'Enter' || key === ' ');
    if (moved) {
      const row = this.renderRoot.querySelectorAll('[role=row]')[moved.row];
      (row.children[moved.column] as HTMLElement).focus();
    } else if (isEdit) tell<SquareEdit>(this, 'square-edit', { square, symbol });
    else return;
    takeKey(event);
  };

  protected override willUpdate(): void {
    const { board, cursor } = this;
    if (!cursor || !board[cursor.row]?.[cursor.column]) this.cursor = { row: 0, column: 0 };
    this.style.setProperty('--columns', `${board[0].length}`);
  }

  #renderSquare(square: Position): unknown {
    const { t, analysis } = this;
    const symbol = symbolAt(this.board, square);
    const isHere = (other?: Position): boolean => !!other && isSameSquare(other, square);
    const chance = '.F'.includes(symbol)
      ? analysis?.chances[square.row]?.[square.column]
      : undefined;
    const look = {
      symbol,
      chance,
      isBest: isHere(analysis?.best),
      isUnfit: this.unfit?.some(isHere),
      isCursor: isHere(this.cursor),
    };
    // An edit or a move of the cursor leaves most squares as they are.
    return guard([t, ...Object.values(look)], () => this.#renderLook(square, look));
  }

  #renderLook(
    square: Position,
    { symbol, chance, isBest, isUnfit, isCursor }: Look,
  ): TemplateResult {
    const { t } = this;
    const risk = chance === undefined ? '' : chanceText(t, chance);
    const classes = [
      squareClass(symbol),
      chance === 0 && 'safe',
      chance === 1 && 'mined',
      isBest && 'best',
      isUnfit && 'unfit',
    ];
    const label = [
      symbolName(t, symbol),
      risk && t('mineChance', { chance: risk }),
      isBest && t('bestMove'),
      isUnfit && t('marked'),
      coordinateText(t, square),
    ];
    return html`<div
      role="gridcell"
      class=${classes.filter(Boolean).join(' ')}
      aria-label=${label.filter(Boolean).join(', ')}
      tabindex=${isCursor ? 0 : -1}
      @focus=${() => (this.cursor = square)}
      @click=${() => tell<SquareEdit>(this, 'square-edit', { square })}
    >
      ${renderSymbol(symbol)}${risk && html`<span class="risk">${risk.replace(/\s/g, '')}</span>`}
    </div>`;
  }

  protected override render(): TemplateResult {
    const renderRow = (text: string, row: number): TemplateResult =>
      html`<div role="row" class="row">
        ${[...text].map((_, column) => this.#renderSquare({ row, column }))}
      </div>`;
    return html`<div class="box" dir="ltr">
      <div role="grid" aria-label=${this.t('positionGrid')} @keydown=${this.#onKey}>
        ${this.board.map(renderRow)}
      </div>
    </div>`;
  }
}
