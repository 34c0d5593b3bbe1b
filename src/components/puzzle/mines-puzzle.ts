import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import remarkStyles from '../../../styles/remark.css';
import gameStyles from '../../../styles/game.css';
import css from '../../../styles/mines-puzzle.css';
import { preferencesIn } from '../../model/mines/preferences.js';
import type { Outcome, Puzzle, PuzzleState } from '../../model/puzzle/puzzle.js';
import type { Goal } from '../../model/puzzle/setup.js';
import { orRefusal, Refusal } from '../../model/refusal.js';
import { BOARD_TEXT } from '../../text/board.js';
import type { Phrase } from '../../text/phrase.js';
import { PUZZLE_TEXT } from '../../text/puzzle.js';
import { HostEvents } from '../host/host-events.js';
import { Localize } from '../host/localize.js';
import { inSlices } from '../host/sliced-task.js';
import { hasFocus } from '../dom/focus.js';
import { plainKey, takeKey } from '../dom/grid-keys.js';
import { numberOrText } from '../dom/number-attribute.js';
import { HINT_ICON } from '../controls/icons.js';
import { BUTTON_STYLES } from '../controls/styles.js';
import type { Theme } from '../controls/themes.js';
import { Bearings } from '../mines/remarks/bearings.js';
import { LastInput } from '../mines/play/last-input.js';
import type { Intent, MinesBoard } from '../mines/board/mines-board.js';
import { symbolName } from '../mines/board/symbol-names.js';
import { toolControls, type Tool } from '../mines/tools.js';
import { hintRemarks } from '../mines/remarks/hints.js';
import { RemarkSequence } from '../mines/remarks/remark-sequence.js';
import { spokenText } from '../mines/remarks/remark-speech.js';
import { marksOf, type Remark } from '../mines/remarks/remark.js';
import { positionView } from './position-view.js';
import { PuzzleReader } from './puzzle-reader.js';
import { slipRemarks, type PuzzleKey, type PuzzleTranslator } from './puzzle-remarks.js';
import { renderGoal, renderNews, renderSolved, type News } from './puzzle-words.js';

const KEYS: Partial<Record<string, string>> = { h: 'hint', c: 'clearNotes' };
const ROW_FIT = { arrangement: 'column', isCramped: false } as const;
const NO_STATE: PuzzleState = { status: 'playing', board: [], slips: 0, hints: 0 };

/**
 * A Minesweeper position in an article: a diagram, or a puzzle or a riddle that keeps only proven moves.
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
    riddle: { converter: numberOrText },
    game: { converter: numberOrText },
    daily: { type: Boolean },
    date: {},
    goal: {},
    readonly: { type: Boolean },
    chances: { type: Boolean },
    theme: {},
    messages: { attribute: false },
    puzzle: { attribute: false },
    news: { state: true },
    tool: { state: true },
  };

  /** Rows parted by spaces: `.` is covered, a digit open, `X` a known mine and `!` known to be safe. */
  declare position?: string | readonly string[] | null;
  /** The total of mines, if the count matters. */
  declare mines?: number | null;
  /** Where the mines lie. With it, a safe square opens and shows its number, unless it is a `!`. */
  declare layout?: string | readonly string[] | null;
  /** Without a `position`: a riddle of this level, 1 to 7. */
  declare riddle?: number | null;
  /** The number of the riddle, 1 to 5000. Random by default. */
  declare game?: number | null;
  /** Without a `position`: today's riddle. */
  declare daily?: boolean;
  /** `YYYY-MM-DD`: that day's riddle. */
  declare date?: string | null;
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

  /** @internal The standalone page keeps its own puzzles. This one wins over the attributes. */
  declare puzzle?: Puzzle;

  declare private news: News;
  declare private tool: Tool;

  #events = new HostEvents(this, 'mines');
  #localize = new Localize<PuzzleKey>(this, { ...BOARD_TEXT, ...PUZZLE_TEXT });
  #lastInput = new LastInput(this);
  #reader = new PuzzleReader();
  #givenMessages?: unknown;

  constructor() {
    super();
    this.news = { kind: 'none' };
    this.tool = 'dig';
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

  /** Sets or removes a flag, which needs no proof. */
  toggleFlag(row: number, column: number): void {
    this.#run((puzzle) => this.#tellMark(puzzle.toggleFlag(puzzle.squareAt(row, column))));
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
    if (reader.puzzle !== puzzle) [this.news, this.tool] = [{ kind: 'none' }, 'dig'];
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

  /** Of a square whose flag or note has changed. */
  #tellMark(symbol?: string): void {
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
    const shown =
      squares.length === 1 && symbolName(t, board.join('')[squares[0]].replace('!', '-'));
    const opened = setup.layout ? `${shown || t('opened', { count: squares.length })}. ` : '';
    const isSolved = state.status === 'solved';
    this.news = { kind: 'kept', said: opened + t(isSolved ? 'puzzleSolved' : 'puzzleRight') };
    if (isSolved) this.#events.add('puzzle-solved', { state });
  }

  #explain(kind: 'slip' | 'hint', words: (t: PuzzleTranslator) => Remark[]): void {
    this.#present({ kind, remarks: new RemarkSequence(() => this.#t, words) });
  }

  #next = (): void => {
    if ('remarks' in this.news)
      this.#present({ ...this.news, remarks: this.news.remarks.advance() });
  };

  #present(news: News & { remarks: RemarkSequence<PuzzleTranslator> }): void {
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
      if (kind === 'flag') return this.#tellMark(puzzle.toggleFlag(square));
      if (kind === 'note') return this.#tellMark(puzzle.note(square));
      this.#tell(puzzle, (kind === 'open' && puzzle.reveal(square)) || puzzle.chord(square));
    });

  #obey(command: string): void {
    if (command === 'hint') return this.hint();
    if (command === 'clearNotes') this.#run((puzzle) => puzzle.clearNotes());
    else this.tool = command as Tool;
    // The new tool has its tip, unless a hint is being followed.
    this.news = this.news.kind === 'hint' ? { ...this.news, said: '' } : { kind: 'none' };
  }

  #onKey = (event: KeyboardEvent): void => {
    const key = plainKey(event);
    const command = this.#reader.puzzle?.takesMoves && KEYS[key];
    if (!command && !(key === 'escape' && 'remarks' in this.news)) return;
    takeKey(event);
    if (event.repeat) return;
    if (command) return this.#obey(command);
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

  #renderTools({ notes, takesMoves, givesHints }: Puzzle): TemplateResult {
    const { dig, flag, note, clearNotes } = toolControls(this.#t, this.tool, notes.size > 0);
    const hint = { name: 'hint', label: this.#t('hint'), icon: HINT_ICON, disabled: !takesMoves };
    return html`<mines-tool-row
      slot="foot"
      .controls=${[dig, flag, note, clearNotes, ...(givesHints ? [hint] : [])]}
      .fit=${ROW_FIT}
      @game-command=${({ detail }: CustomEvent<string>) => this.#obey(detail)}
    ></mines-tool-row>`;
  }

  #renderFoot({ takesMoves, setup }: Puzzle): TemplateResult {
    if (!takesMoves) return renderSolved(this.#t, this.#startAgain);
    const hasBlanks = setup.layout?.join('').includes('!');
    const tip = ({ dig: this.#lastInput.tip, flag: 'tipFlagMode', note: 'tipNote' } as const)[
      this.tool
    ];
    return renderNews(this.#t, this.news, hasBlanks ? ['tipBlank', tip] : [tip], this.#next);
  }

  protected override render(): TemplateResult {
    const [t, { news }] = [this.#t, this];
    const { puzzle, misfit, refusals, theme, showsChances } = this.#reader;
    const board = (misfit ?? puzzle)?.board ?? [];
    const playable = !misfit && puzzle?.goal ? puzzle : undefined;
    const remark = 'remarks' in news ? news.remarks.remark : undefined;
    const marks = misfit ? marksOf(['played', misfit.numbers]) : remark?.marks;
    const chances = showsChances && !misfit && !remark ? puzzle?.chances : undefined;
    const view = {
      ...{ t, chances, asText: theme === 'text', notes: playable?.notes },
      ...positionView(board, marks, misfit ? undefined : puzzle?.setup.layout),
      isCleared: !!playable?.setup.level && playable.goal === 'all' && !playable.takesMoves,
      checksNumbers: !!playable && theme !== 'classic',
    };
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
      ${playable && renderGoal(t, playable)}
      <mines-board
        part="board"
        role=${playable ? 'group' : nothing}
        aria-labelledby=${playable ? 'goal' : nothing}
        aria-description=${playable ? t('puzzleKeys') : nothing}
        .view=${board.length ? view : undefined}
        .preferences=${preferencesIn({ flagMode: this.tool === 'flag' })}
        .noting=${playable?.takesMoves ? (this.tool === 'note' ? 'on' : 'off') : undefined}
        class=${playable?.takesMoves ? 'playing' : ''}
        .isReadOnly=${!playable}
        .locked=${!playable?.takesMoves}
        @board-intent=${this.#onPress}
        @board-say=${({ detail: said }: CustomEvent<string>) => (this.news = { ...news, said })}
      ></mines-board>
      ${playable && [this.#renderTools(playable), this.#renderFoot(playable)]}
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
