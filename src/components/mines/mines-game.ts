import { LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/mines.css';
import type { Level, Start } from '../../model/mines/levels.js';
import type { Minesweeper, MinesState } from '../../model/mines/minesweeper.js';
import type { ActionKind, Recording } from '../../model/mines/recording.js';
import { restoreGame, saveGame } from '../../model/mines/saved-game.js';
import type { Setup } from '../../model/mines/setup.js';
import { tableOf } from '../../model/mines/tables.js';
import { isOver } from '../../model/status.js';
import { MINES_TEXT } from '../../text/mines.js';
import type { Theme } from '../common/appearance.js';
import { childrenDrawn } from '../common/children-drawn.js';
import type { GameEvents } from '../common/events.js';
import { numberOrText } from '../common/number-attribute.js';
import { Shell } from '../common/shell.js';
import { GAME_STYLES } from '../common/styles.js';
import { figures, measure } from './figures.js';
import { assist } from './known-boards.js';
import type { MinesBoard } from './mines-board.js';
import { MinesView } from './mines-view.js';
import { Play } from './play.js';
import { checkShareUrl } from './share.js';
import { SQUARE_STYLES } from './square-styles.js';
import { nameBoard, nameTable } from './table-names.js';
import type { MinesShell } from './types.js';

export interface MinesMove {
  action: ActionKind;
  row: number;
  column: number;
}

/**
 * A whole game of Minesweeper.
 *
 * @tag mines-game
 *
 * @fires mines-ready - A board is ready, new or resumed.
 * @fires mines-move - A reveal, chord or flag changed the board.
 * @fires mines-end - The game was won or lost.
 * @fires mines-score-saved - A time was saved.
 * @fires mines-error - Bad input, or storage that fails.
 *
 * @csspart frame - The panel that holds everything.
 * @csspart backdrop - The picture behind the game.
 * @csspart toolbar - The row of controls.
 * @csspart status - The line of counters.
 * @csspart board - The box that holds the squares.
 * @csspart dialog - Each dialog.
 *
 * @cssprop --mines-accent - The colour of main buttons, pressed controls and the focus ring.
 * @cssprop --mines-background - The colour of the frame.
 * @cssprop --mines-text - The colour of text and icons.
 * @cssprop --mines-covered - The colour of a covered square.
 * @cssprop --mines-open - The colour of an open square.
 * @cssprop --mines-font - The font family.
 * @cssprop --mines-radius - The corner radius of the frame; the other corners follow it.
 * @cssprop --mines-square - The size that a square grows to at most.
 */
export class MinesGame extends LitElement {
  static override styles = [GAME_STYLES, SQUARE_STYLES, unsafeCSS(css)];

  static override properties = {
    level: {},
    rows: { converter: numberOrText },
    columns: { converter: numberOrText },
    mines: { converter: numberOrText },
    game: { converter: numberOrText },
    lives: { converter: numberOrText },
    start: {},
    layout: {},
    daily: { type: Boolean },
    challenge: {},
    shareUrl: { attribute: 'share-url' },
    theme: {},
    storageKey: { attribute: 'storage-key' },
    hide: {},
  };

  /** `classic` (default), `beginner`, `intermediate`, `expert` or `custom`. */
  declare level?: Level | null;
  /** 2 to 100. Makes the level custom. */
  declare rows?: number | null;
  /** 2 to 100. Makes the level custom. */
  declare columns?: number | null;
  /** 1 to one less than the squares. Makes the level custom. */
  declare mines?: number | null;
  /** The numbered board to begin with, 1 to 5000. Random by default. */
  declare game?: number | null;
  /** Extra lives, 0 (default) to 3. */
  declare lives?: number | null;
  /** `fixed`, `safe` or `no-guess`. The default is `fixed` on the classic level, else `safe`. */
  declare start?: Start | null;
  /** An exact board: rows of `.` and `X`, parted by spaces or line ends. */
  declare layout?: string | readonly string[] | null;
  /** Begins with today's board for the level. */
  declare daily?: boolean;
  /** The text after the `#` of a shared link. */
  declare challenge?: string | null;
  /** The page that shared links lead to. */
  declare shareUrl?: string | null;
  /** `auto` (default), `light`, `dark`, `classic` or `text`. */
  declare theme?: Theme | null;
  /** Elements with one key share scores and settings. `none` keeps nothing. */
  declare storageKey?: string | null;
  /** The controls to leave out, parted by spaces, or `all`. */
  declare hide?: string | null;

  #shell: MinesShell = new Shell(this, {
    prefix: 'mines',
    text: MINES_TEXT,
    configure: () => this.#configure(),
    board: () => ({
      focus: () => this.#board().focus(),
      obstacles: () => this.#board().obstacles(this.#shell.game.hits.at(-1)),
    }),
    state: () => this.#play.state,
    title: () => nameBoard(this.#shell.t, this.#shell.game.setup),
    table: (game) => tableOf(game.setup),
    nameTable: (table) => nameTable(this.#shell.t, table),
    save: (game) => !isOver(game.status) && saveGame(game),
    restore: (data) => restoreGame(data, this.#shell.clock.now),
    isHeld: () => !!this.#play.replay.frame,
    scoreDetails: (game) => ({ ...measure(game), replay: saveGame(game) }),
    figures: (score) => figures(this.#shell.t, score),
  });
  #play = new Play(this.#shell, async (square) => {
    await this.updateComplete;
    this.#board().pointAt(square);
  });
  #view = new MinesView(this.#shell, this.#play, this, () => this.#board());
  #checkedShareUrl?: string | null;

  #board(): MinesBoard {
    return this.renderRoot.querySelector<MinesBoard>('mines-board')!;
  }

  #configure(): void {
    const { shareUrl } = this;
    this.#play.dealer.configure(this);
    if (shareUrl === this.#checkedShareUrl) return;
    this.#checkedShareUrl = shareUrl;
    this.#view.sharePage = undefined;
    if (shareUrl) this.#shell.attempt(() => (this.#view.sharePage = checkShareUrl(shareUrl)));
  }

  #act(kind: ActionKind, row: number, column: number): void {
    this.#shell.call(() => this.#play.act(kind, this.#shell.game.squareAt(row, column)));
  }

  /** A snapshot of the game in play. */
  get state(): MinesState {
    this.#shell.settle();
    return this.#play.state;
  }

  /** Opens a covered square. */
  reveal(row: number, column: number): void {
    this.#act('reveal', row, column);
  }

  /** Sets or removes a flag. */
  toggleFlag(row: number, column: number): void {
    this.#act('flag', row, column);
  }

  /** Opens the other neighbours of a number whose mines are all flagged. */
  chord(row: number, column: number): void {
    this.#act('chord', row, column);
  }

  /** Plays the same mines again. */
  restart(): void {
    this.#shell.call(() => this.#play.dealer.restart());
  }

  /** Goes on to the next numbered board. */
  newGame(): void {
    this.#shell.call(() => this.#play.dealer.next());
  }

  /** Goes to a numbered board, 1 to 5000. */
  selectGame(number: number): void {
    this.#shell.call(() => this.#play.dealer.select(number));
  }

  /** Stops the clock and hides the board. */
  pause(): void {
    this.#shell.setPaused(true);
  }

  /** Ends a pause. */
  resume(): void {
    this.#shell.setPaused(false);
  }

  /** One press of the Hint button. */
  hint(): void {
    this.#shell.call(() => this.#play.coach.hint(this.hasUpdated ? this.#board().cursor : 0));
  }

  /** @internal For the standalone page: the game in play, to save as a file. */
  get model(): Minesweeper {
    return this.#shell.game;
  }

  /** @internal For the standalone page: plays a board from a file or a link, or says why not. */
  deal(read: () => Setup): void {
    this.#shell.call(() => this.#play.dealer.deal(read()));
  }

  /** @internal For the standalone page, which has shown the mines by saving them. */
  markAssisted(): void {
    assist(this.#shell);
  }

  /** @internal For the standalone page: shows a replay from a file. */
  watch(recording: Recording): void {
    this.#shell.call(() => this.#play.replay.open(recording));
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#shell.events.opened;
    for (let task; (task = this.#play.tasks.find(({ busy }) => busy));) await task.done;
    await super.getUpdateComplete();
    return childrenDrawn(this);
  }

  protected override render(): TemplateResult {
    return this.#view.render();
  }
}

type MinesEvents = GameEvents<'mines', MinesState, MinesMove>;

declare global {
  interface HTMLElementTagNameMap {
    'mines-game': MinesGame;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own
  interface GlobalEventHandlersEventMap extends MinesEvents {}
}
