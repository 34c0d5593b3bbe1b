import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import css from '../../../../styles/learn-position-analyser.css';
import { logBug } from '../../../components/dom/bugs.js';
import { nextTask } from '../../../components/dom/next-task.js';
import { properties } from '../../../components/dom/properties.js';
import { renderButton } from '../../../components/controls/buttons.js';
import { looksForeign } from '../../../model/formats/foreign-board.js';
import {
  LONGEST_POSITION_SIDE,
  positionTooLarge,
  readAnyPosition,
} from '../../../model/formats/position-text.js';
import { puzzleFragment } from '../../../model/formats/puzzle-link.js';
import { typedNumber } from '../../../model/input.js';
import { SHORTEST_SIDE } from '../../../model/board/layout.js';
import { orRefusal, Refusal } from '../../../model/refusal.js';
import { replaceAddress } from '../../replace-address.js';
import { partAt, positionAddress, type GivenPosition, type Part } from '../address.js';
import { analyse, type Problem } from './analysis.js';
import { resized, type Board } from '../board.js';
import type { LearnTranslator } from '../text/translator.js';
import type { Report } from './analysis-report.js';
import type { PositionEditor } from './position-editor.js';
import { LEARN_STYLES } from '../styles.js';

const EXAMPLE = ['001.....', '002.....', '001.....', '112.....', '........', '........'];
const EXAMPLE_MINES = '9';
/** A board with more columns gets the whole width of the page. */
const MOST_BESIDE_REPORT = 17;

/** Whether a layout that the game can play fits the position, with a safe square left to find. */
function isPuzzle({ board, mines, outcome }: Report): boolean {
  const isPlayable = mines > 0 && Math.min(board.length, board[0].length) >= SHORTEST_SIDE;
  return isPlayable && 'best' in outcome;
}

/** Lets the player enter any position, and shows what the solver makes of it. */
export class PositionAnalyser extends LitElement {
  static override styles = [LEARN_STYLES, css];
  static override properties = properties(['t', 'shown'], ['board', 'text', 'mines', 'report']);

  declare t: LearnTranslator;
  declare shown: Part & { kind: 'analyser' };
  declare private board: Board;
  /** As it was typed, which is not tidied under the player's hands. */
  declare private text: string;
  /** The value of its field. */
  declare private mines: string;
  declare private report?: Report;

  /** What is wrong with the text. The board is then the last one that could be read. */
  #textProblem?: Problem;
  #work?: ReturnType<typeof analyse>;

  constructor() {
    super();
    this.mines = EXAMPLE_MINES;
    this.#setBoard(EXAMPLE);
  }

  /** The analyser fills the page, so a paste is meant for it wherever the focus is. */
  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('paste', this.#onPaste);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('paste', this.#onPaste);
  }

  #setBoard(board: Board, text = board.join('\n')): void {
    this.board = board;
    this.text = text;
    this.#textProblem = undefined;
    this.#analyse();
  }

  #setText(text: string): void {
    const read = orRefusal(() => readAnyPosition(text));
    if (!(read instanceof Refusal)) {
      this.mines = `${read.mines ?? this.mines}`;
      return this.#setBoard(read.rows, text);
    }
    this.text = text;
    this.#textProblem = { say: read };
    this.#analyse();
  }

  #open({ text, mines }: GivenPosition): void {
    // A return to the position on show keeps its text as it was typed.
    if (text === this.board.join('\n') && mines === this.mines && !this.#textProblem) return;
    const total = typedNumber(mines);
    this.mines = Number.isNaN(total) ? '' : `${total}`;
    this.#setText(text);
  }

  /** The example needs no address, and a faulty one stays until it is mended. */
  #keepInAddress(): void {
    const { board, mines } = this;
    const isExample = board === EXAMPLE && mines === EXAMPLE_MINES && !location.hash.includes('?');
    if (isExample || this.#textProblem || partAt(location.hash)?.kind !== 'analyser') return;
    replaceAddress(positionAddress(board, mines));
  }

  #refuse(outcome: Problem): void {
    this.#work = undefined;
    this.report = { board: this.board, mines: parseFloat(this.mines), outcome };
  }

  /** The page has its turn between the steps, and a newer position ends the work on an older one. */
  async #analyse(): Promise<void> {
    if (this.#textProblem) return this.#refuse(this.#textProblem);
    const { board } = this;
    const mines = parseFloat(this.mines);
    const work = (this.#work = analyse(board, mines));
    try {
      for (await nextTask(); work === this.#work; await nextTask()) {
        const { done, value } = work.next();
        if (done) return void (this.report = { board, mines, outcome: value });
      }
    } catch (error) {
      this.report = undefined;
      logBug(this, error);
    }
  }

  #onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text');
    if (!text) return;
    // The page would take it for a board to play.
    event.stopPropagation();
    const isInField = (event.composedPath()[0] as Element).matches('input[type=number],textarea');
    // A whole file or link takes the place of the text, and is not put into it.
    if (isInField && !looksForeign(text)) return;
    event.preventDefault();
    this.#setText(text);
  };

  #onEdit = ({ target, detail }: CustomEvent<Board>): void => {
    // A press that leaves the field of a side has just changed the board's size.
    if ((target as PositionEditor).board === this.board) this.#setBoard(detail);
  };

  #onMines = ({ target }: Event): void => {
    this.mines = (target as HTMLInputElement).value;
    this.#analyse();
  };

  #onSide = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const { board } = this;
    const size = { rows: board.length, columns: board[0].length };
    const side = field.name as keyof typeof size;
    if (!field.validity.valid) {
      field.valueAsNumber = size[side];
      return this.#refuse({ say: positionTooLarge() });
    }
    size[side] = field.valueAsNumber;
    this.#setBoard(resized(board, size.rows, size.columns));
  };

  #clear = (): void => this.#setBoard(resized([], this.board.length, this.board[0].length));

  /** A side changes when its field is left, or the 1 on the way to 16 would cut the board down. */
  #renderSide(name: 'rows' | 'columns', length: number): TemplateResult {
    return html`<label>
      ${this.t(name)}
      <input
        type="number"
        required
        min="1"
        max=${LONGEST_POSITION_SIDE}
        name=${name}
        .value=${`${length}`}
        @change=${this.#onSide}
      />
    </label>`;
  }

  #renderPuzzleLink(): unknown {
    const { t, report } = this;
    if (!report || !isPuzzle(report)) return nothing;
    const fragment = puzzleFragment(report.board, report.mines);
    return html`<a class="button" href="#${fragment}">${t('useAsPuzzle')}</a>`;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('shown') && this.shown.given) this.#open(this.shown.given);
    this.toggleAttribute('wide', this.board[0].length > MOST_BESIDE_REPORT);
  }

  protected override updated(): void {
    this.#keepInAddress();
  }

  protected override render(): TemplateResult {
    const { t, board, report } = this;
    return html`<learn-position-editor
        .t=${t}
        .board=${board}
        .report=${report}
        @position-edit=${this.#onEdit}
      ></learn-position-editor>
      <div class="side">
        <div class="fields">
          <label>
            ${t('mineTotal')}
            <input type="number" min="0" .value=${live(this.mines)} @input=${this.#onMines} />
          </label>
          ${this.#renderSide('rows', board.length)} ${this.#renderSide('columns', board[0].length)}
        </div>
        <learn-analysis-report
          class=${report?.board === board ? '' : 'stale'}
          .t=${t}
          .report=${report}
        ></learn-analysis-report>
        <div class="text">
          <label for="text">${t('asText')}</label>
          <textarea
            id="text"
            rows="6"
            dir="ltr"
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            aria-describedby="how"
            .value=${this.text}
            @input=${({ target }: Event) => this.#setText((target as HTMLTextAreaElement).value)}
          ></textarea>
          <small id="how">${t('asTextHow', { most: LONGEST_POSITION_SIDE })}</small>
        </div>
        <div class="actions">
          ${renderButton(t('clear'), this.#clear)} ${this.#renderPuzzleLink()}
        </div>
      </div>`;
  }
}
