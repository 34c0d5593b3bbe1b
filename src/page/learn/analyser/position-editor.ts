import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import squareStyles from '../../../../styles/squares.css';
import css from '../../../../styles/learn-position-editor.css';
import { tell } from '../../../components/dom/events.js';
import { plainKey, takeKey } from '../../../components/dom/grid-keys.js';
import { properties } from '../../../components/dom/properties.js';
import type { Intent, MinesBoard } from '../../../components/mines/board/mines-board.js';
import { pictureOf } from '../../../components/mines/board/art.js';
import { symbolName } from '../../../components/mines/board/symbol-names.js';
import { marksOf } from '../../../components/mines/remarks/remark.js';
import type { BoardView } from '../../../components/mines/board/squares.js';
import { positionView } from '../../../components/puzzle/position-view.js';
import type { Square } from '../../../model/board/grid.js';
import { gridOf, withSymbols } from '../../../model/board/layout.js';
import { symbolFor } from '../../../model/formats/position-text.js';
import type { Board } from '../board.js';
import { chanceText, learnTranslator, type LearnTranslator } from '../text/translator.js';
import type { Report } from './analysis-report.js';
import { renderPicture } from '../picture.js';
import { LEARN_STYLES } from '../styles.js';

const BRUSHES = [...'.012345678XF'];

/**
 * A position with each square's chance, to be edited by pointer and keyboard.
 *
 * @fires position-edit - With the new position.
 */
export class PositionEditor extends LitElement {
  static override styles = [LEARN_STYLES, squareStyles, css];
  static override properties = properties(['t', 'board', 'report'], ['said']);

  declare t: LearnTranslator;
  declare board: Board;
  /** It may be of the board before the latest edit. */
  declare report?: Report;
  /** What the board has read out. */
  declare private said?: string;

  #brush = '1';
  /** Gives the board the analyser's words in place of a game's. */
  #boardWords!: LearnTranslator;

  #write(square: Square, symbol: string): void {
    const edited = withSymbols(this.board, [square], () => symbol);
    tell(this, 'position-edit', edited);
  }

  #onPress = ({ detail: { kind, square } }: CustomEvent<Intent>): void => {
    const symbol = kind === 'flag' ? 'F' : this.#brush;
    // A second press covers the square again.
    if (kind !== 'chord')
      this.#write(square, this.board.join('')[square] === symbol ? '.' : symbol);
  };

  #onKey = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, target } = event;
    const typed = symbolFor(key) ?? symbolFor(plainKey(event));
    const symbol = /^(Backspace|Delete)$/.test(key) ? '.' : typed;
    if (!symbol || ctrlKey || metaKey) return;
    takeKey(event);
    this.#write((target as MinesBoard).cursor, symbol);
  };

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('t')) return;
    const { t } = this;
    this.#boardWords = learnTranslator(t.locale, {
      minesweeper: t('positionGrid'),
      boardKeys: t('brush'),
      bestGuess: t('bestMove'),
      playedHere: t('marked'),
      safe: t('certainlySafe'),
    });
  }

  #findings(): Partial<BoardView> {
    const { t, board, report } = this;
    if (report?.board.length !== board.length || report.board[0].length !== board[0].length)
      return {};
    const { outcome } = report;
    if ('say' in outcome) return { marks: marksOf(['played', outcome.numbers]) };
    const { chances, best } = outcome;
    const chanceTexts = [...board.join('')].map((symbol, square) =>
      '.F'.includes(symbol) ? chanceText(t, chances[square]) : '',
    );
    return { chances, chanceTexts, marks: marksOf(['best', best && [gridOf(board).square(best)]]) };
  }

  #renderBrush = (symbol: string): TemplateResult => {
    const { t } = this;
    const name = symbol === '0' ? symbol : symbolName(t, symbol);
    return html`<label title=${name}>
      ${renderPicture({ t, seen: [symbol] })}
      ${symbol === '0' ? html`<b aria-hidden="true">0</b>` : ''}
      <input
        type="radio"
        name="brush"
        aria-label=${name}
        .checked=${symbol === this.#brush}
        @change=${() => (this.#brush = symbol)}
      />
    </label>`;
  };

  protected override render(): TemplateResult {
    const { t, board } = this;
    const found = this.#findings();
    // A chance takes the place of a square's picture, so a small flag is laid over it.
    const flags = [...board.join('')].map(
      (symbol) => html`<i>${symbol === 'F' && found.chances ? pictureOf('F') : ''}</i>`,
    );
    return html`<fieldset>
        <legend>${t('brush')}</legend>
        <div dir="ltr">${BRUSHES.map(this.#renderBrush)}</div>
      </fieldset>
      <mines-panel .rows=${board.length} .columns=${board[0].length} .isBare=${true}>
        <mines-board
          .view=${{ t: this.#boardWords, ...found, ...positionView(board, found.marks) }}
          .locked=${true}
          @keydown=${{ handleEvent: this.#onKey, capture: true }}
          @board-intent=${this.#onPress}
          @board-say=${({ detail }: CustomEvent<string>) => (this.said = detail)}
        >
          <div class="overlay" aria-hidden="true">${flags}</div>
        </mines-board>
      </mines-panel>
      <div class="unseen" aria-live="polite">${this.said}</div>`;
  }
}
