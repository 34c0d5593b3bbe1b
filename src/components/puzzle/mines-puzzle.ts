import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import remarkStyles from '../../../styles/remark.css';
import gameStyles from '../../../styles/game.css';
import css from '../../../styles/mines-puzzle.css';
import type { Square } from '../../model/board/grid.js';
import type { Outcome, Puzzle, PuzzleState } from '../../model/puzzle/puzzle.js';
import type { Goal } from '../../model/puzzle/setup.js';
import { orRefusal, Refusal } from '../../model/refusal.js';
import { MINES_TEXT } from '../../text/mines.js';
import type { Phrase } from '../../text/phrase.js';
import { PUZZLE_TEXT } from '../../text/puzzle.js';
import { HostEvents } from '../host/host-events.js';
import { Localize } from '../host/localize.js';
import { inSlices } from '../host/sliced-task.js';
import { hasFocus } from '../dom/focus.js';
import { plainKey, takeKey } from '../dom/grid-keys.js';
import { numberOrText } from '../dom/number-attribute.js';
import { renderIconButton } from '../controls/buttons.js';
import { HINT_ICON } from '../controls/icons.js';
import { BUTTON_STYLES } from '../controls/styles.js';
import type { Theme } from '../controls/themes.js';
import { Bearings } from '../mines/remarks/bearings.js';
import { LastInput } from '../mines/play/last-input.js';
import type { Intent, MinesBoard } from '../mines/board/mines-board.js';
import { symbolName } from '../mines/narration.js';
import { hintRemarks } from '../mines/remarks/hints.js';
import { RemarkSequence } from '../mines/remarks/remark-sequence.js';
import { renderRemark } from '../mines/remarks/remark-text.js';
import { spokenText } from '../mines/remarks/remark-speech.js';
import { marksOf, type Remark } from '../mines/remarks/remark.js';
import { positionView } from './position-view.js';
import { PuzzleReader } from './puzzle-reader.js';
import { slipRemarks, type PuzzleKey, type PuzzleTranslator } from './puzzle-remarks.js';

/** What the line under the board tells of. `said` is for screen readers alone. */
type News =
  | { kind: 'none' | 'kept'; said?: string }
  | { kind: 'slip' | 'hint'; remarks: RemarkSequence; said?: string };

const NO_STATE: PuzzleState = { status: 'playing', board: [], slips: 0, hints: 0 };

/**
 * A Minesweeper position in an article: a diagram, or a puzzle that keeps only proven moves.
 *
 * @tag mines-puzzle
 *
 * @fires mines-puzzle-slip - A move that logic does not prove was taken back.
 * @fires mines-puzzle-solved - The goal is reached.
 * @fires mines-error - Bad input.
 *
 * @csspart frame - The panel that holds everything.
 * @csspart board - The box that holds the squares.
 */
export class MinesPuzzle extends LitElement {
  static override styles = [gameStyles, BUTTON_STYLES, remarkStyles, css];

  static override properties = {
    position: {},
    mines: { converter: numberOrText },
    layout: {},
    goal: {},
    readonly: { type: Boolean },
    chances: { type: Boolean },
    theme: {},
    messages: { attribute: false },
    news: { state: true },
  };

  /** Rows parted by spaces: `.` is covered, a digit open, `X` a known mine and `!` known to be safe. */
  declare position?: string | readonly string[] | null;
  /** The total of mines, if the count matters. */
  declare mines?: number | null;
  /** Where the mines lie. With it, a safe square opens and shows its number. */
  declare layout?: string | readonly string[] | null;
  /** `all` (default): open every square that logic proves safe. `one`: open any one. */
  declare goal?: Goal | null;
  /** A diagram, with no controls. */
  declare readonly?: boolean;
  /** Writes the chances on the covered squares. It needs `mines`. */
  declare chances?: boolean;
  /** `auto` (default), `light`, `dark`, `classic` or `text`. */
  declare theme?: Theme | null;
  /** Your own words, by the keys of `locales/en.js`, laid over the language in use. */
  declare messages?: Readonly<Record<string, Phrase | undefined>> | null;

  declare private news: News;

  #events = new HostEvents(this, 'mines');
  #localize = new Localize<PuzzleKey>(this, { ...MINES_TEXT, ...PUZZLE_TEXT });
  #lastInput = new LastInput(this);
  #reader = new PuzzleReader();
  #givenMessages?: unknown;

  constructor() {
    super();
    this.news = { kind: 'none' };
  }

  /** A snapshot of the puzzle. */
  get state(): PuzzleState {
    this.#read();
    return this.#reader.puzzle?.state ?? structuredClone(NO_STATE);
  }

  /** Opens a square, if logic proves it safe. */
  reveal(row: number, column: number): void {
    this.#run((puzzle) => this.#tell(puzzle, puzzle.reveal(puzzle.squareAt(row, column))));
  }

  /** Sets or removes a flag, which is only a note. */
  toggleFlag(row: number, column: number): void {
    this.#run((puzzle) => this.#flag(puzzle, puzzle.squareAt(row, column)));
  }

  /** One press of the Hint button. */
  hint(): void {
    this.#run((puzzle) => {
      const [{ news }, { board }] = [this, puzzle];
      const steps = puzzle.hint(this.#board?.cursor ?? 0);
      if (news.kind === 'hint') this.#next();
      else if (steps) this.#explain('hint', (t) => hintRemarks(t, { steps }, board));
    });
  }

  /** Goes back to the position, with no slips and no hints. */
  restart(): void {
    this.#run((puzzle) => {
      puzzle.restart();
      this.news = { kind: 'none' };
    });
  }

  /** Puts the focus on the board. */
  override focus(options?: FocusOptions): void {
    this.#board?.focus(options);
  }

  get #board(): MinesBoard | null {
    return this.hasUpdated ? this.renderRoot.querySelector<MinesBoard>('mines-board') : null;
  }

  get #t(): PuzzleTranslator {
    return this.#localize.t;
  }

  /** Takes in what the host has set. A bad value is refused once. */
  #read(): void {
    const reader = this.#reader;
    if (this.messages !== this.#givenMessages) {
      const read = orRefusal(() => this.#localize.read((this.#givenMessages = this.messages)));
      if (read instanceof Refusal) this.#events.addError(read);
    }
    const { puzzle } = reader;
    if (!reader.read(this)) return;
    if (reader.puzzle !== puzzle) this.news = { kind: 'none' };
    for (const refusal of reader.refusals) this.#events.addError(refusal);
  }

  /** Runs a method or a press: on settled attributes, never throwing, and with its events sent. */
  #run(action: (puzzle: Puzzle) => void): void {
    try {
      this.#read();
      const { puzzle, misfit } = this.#reader;
      if (puzzle && !misfit) action(puzzle);
    } catch (error) {
      this.#events.addError(error);
    }
    this.#events.open();
  }

  #flag(puzzle: Puzzle, square: Square): void {
    const symbol = puzzle.toggleFlag(square);
    if (!symbol) return;
    // A hint goes on while its mines are being flagged.
    const news: News = this.news.kind === 'hint' ? this.news : { kind: 'none' };
    this.news = { ...news, said: symbolName(this.#t, symbol) };
  }

  #tell(puzzle: Puzzle, outcome?: Outcome): void {
    if (!outcome) return;
    const { state, board, grid, setup } = puzzle;
    if (outcome.kind !== 'kept') {
      this.#explain('slip', (t) => slipRemarks(t, outcome, board));
      return this.#events.add('puzzle-slip', { ...grid.position(outcome.square), state });
    }
    const [t, { squares }] = [this.#t, outcome];
    const shown = squares.length === 1 && symbolName(t, board.join('')[squares[0]]);
    const opened = setup.layout ? `${shown || t('opened', { count: squares.length })}. ` : '';
    const isSolved = state.status === 'solved';
    this.news = { kind: 'kept', said: opened + t(isSolved ? 'puzzleSolved' : 'puzzleRight') };
    if (isSolved) this.#events.add('puzzle-solved', { state });
  }

  #explain(kind: 'slip' | 'hint', words: (t: PuzzleTranslator) => Remark[]): void {
    this.#present({
      kind,
      remarks: new RemarkSequence(
        () => this.#t,
        () => words(this.#t),
      ),
    });
  }

  #next = (): void => {
    if ('remarks' in this.news)
      this.#present({ ...this.news, remarks: this.news.remarks.advance() });
  };

  #present(news: News & { remarks: RemarkSequence }): void {
    const { remark } = news.remarks;
    const { grid } = this.#reader.puzzle!;
    const said = spokenText(this.#t, remark, new Bearings(this.#t, grid));
    this.news = { ...news, said };
    void this.#board?.pointAt(remark.square);
  }

  #startAgain = (): void => {
    // The button goes with its press.
    if (hasFocus(this)) this.focus();
    this.restart();
  };

  #onPress = ({ detail: { kind, square } }: CustomEvent<Intent>): void =>
    this.#run((puzzle) => {
      if (kind === 'flag') return this.#flag(puzzle, square);
      this.#tell(puzzle, (kind === 'open' && puzzle.reveal(square)) || puzzle.chord(square));
    });

  #onKey = (event: KeyboardEvent): void => {
    const key = plainKey(event);
    const isHint = key === 'h' && !!this.#reader.puzzle?.takesMoves;
    if (!isHint && !(key === 'escape' && 'remarks' in this.news)) return;
    takeKey(event);
    if (event.repeat) return;
    if (isHint) return this.hint();
    this.focus();
    this.news = { kind: 'none' };
  };

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#events.opened;
    await this.#board?.updateComplete;
    return super.getUpdateComplete();
  }

  /** Drawing waits while a position is counted in slices. A method counts it at once. */
  protected override scheduleUpdate(): Promise<void> {
    return inSlices(
      () => this.#reader.study(this),
      () => super.scheduleUpdate(),
    ).catch((error) => this.#events.addError(error));
  }

  protected override willUpdate(): void {
    this.#read();
  }

  #renderHead({ goal, setup, takesMoves }: Puzzle): TemplateResult {
    const t = this.#t;
    const hint = { label: t('hint'), icon: HINT_ICON, disabled: !takesMoves };
    return html`<div slot="head" class="head">
      <p id="goal">
        ${t(goal === 'one' ? 'goalOne' : 'goalAll')}
        ${setup.mines === undefined ? nothing : html`<small>${t('minesInAll', { count: setup.mines })}</small>`}
      </p>
      ${renderIconButton(hint, () => this.hint(), 'inline')}
    </div>`;
  }

  #renderFoot({ takesMoves }: Puzzle): TemplateResult {
    const [t, { news }] = [this.#t, this];
    const foot = (tone: string, words: unknown, button?: TemplateResult): TemplateResult =>
      html`<div slot="foot" class="foot ${tone}">
        ${button}
        <div>${words}</div>
      </div>`;
    if (!takesMoves) {
      const again = html`<button type="button" @click=${this.#startAgain}>
        ${t('puzzleAgain')}
      </button>`;
      return foot('solved', t('puzzleSolved'), again);
    }
    if (!('remarks' in news)) {
      return foot(news.kind, t(news.kind === 'kept' ? 'puzzleRight' : this.#lastInput.tip));
    }
    const { remark, hasMore, isAtStart } = news.remarks;
    const next = html`<button
      type="button"
      aria-disabled=${!hasMore || nothing}
      @click=${this.#next}
    >
      ${t(news.kind === 'slip' && isAtStart ? 'why' : 'next')}
    </button>`;
    return foot(news.kind, renderRemark(remark), hasMore || !isAtStart ? next : undefined);
  }

  protected override render(): TemplateResult {
    const [t, { news }] = [this.#t, this];
    const { puzzle, misfit, refusals, theme, showsChances } = this.#reader;
    const board = (misfit ?? puzzle)?.board ?? [];
    const playable = !misfit && puzzle?.goal ? puzzle : undefined;
    const remark = 'remarks' in news ? news.remarks.remark : undefined;
    const marks = misfit ? marksOf(['played', misfit.numbers]) : remark?.marks;
    const chances = showsChances && !misfit && !remark ? puzzle?.chances : undefined;
    return html`<mines-panel
      exportparts="frame"
      lang=${t.language}
      dir=${t.direction}
      .theme=${theme}
      .rows=${board.length}
      .columns=${board[0]?.length ?? 1}
      .isBare=${!playable && !refusals.length}
      @keydown=${this.#onKey}
    >
      ${playable && this.#renderHead(playable)}
      <mines-board
        part="board"
        role=${playable ? 'group' : nothing}
        aria-labelledby=${playable ? 'goal' : nothing}
        aria-description=${playable ? t('puzzleKeys') : nothing}
        .view=${board.length ? { t, asText: theme === 'text', chances, ...positionView(board, marks) } : undefined}
        .isReadOnly=${!playable}
        .locked=${!playable?.takesMoves}
        @board-intent=${this.#onPress}
        @board-say=${({ detail: said }: CustomEvent<string>) => (this.news = { ...news, said })}
      ></mines-board>
      ${playable && this.#renderFoot(playable)}
      ${refusals.map((refusal) => html`<p slot="foot" role="alert">${t.refusal(refusal)}</p>`)}
      <div slot="foot" class="unseen" role="status">
        ${keyed(news, html`<span>${news.said}</span>`)}
      </div>
    </mines-panel>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'mines-puzzle': MinesPuzzle;
  }
  interface GlobalEventHandlersEventMap {
    'mines-puzzle-slip': CustomEvent<{ row: number; column: number; state: PuzzleState }>;
    'mines-puzzle-solved': CustomEvent<{ state: PuzzleState }>;
    'mines-error': CustomEvent<{ code: Refusal['code']; message: string }>;
  }
}
