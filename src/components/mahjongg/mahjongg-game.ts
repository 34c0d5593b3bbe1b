import { LitElement, type TemplateResult } from 'lit';
import { gameNumber, nextGameNumber } from '../../model/input.js';
import { Mahjongg, type MahjonggState } from '../../model/mahjongg/mahjongg.js';
import { MAHJONGG_TEXT } from '../../text/mahjongg.js';
import type { Theme } from '../common/appearance.js';
import { childrenDrawn } from '../common/children-drawn.js';
import type { GameEvents } from '../common/events.js';
import { numberOrText } from '../common/number-attribute.js';
import { Shell } from '../common/shell.js';
import { GAME_STYLES } from '../common/styles.js';
import type { MahjonggBoard } from './mahjongg-board.js';
import { renderMahjongg } from './mahjongg-view.js';
import { Play } from './play.js';
import type { MahjonggShell } from './types.js';

export interface MahjonggMove {
  action: 'pair' | 'undo' | 'shuffle';
}

/**
 * A whole game of Mahjongg solitaire.
 *
 * @tag mahjongg-game
 *
 * @fires mahjongg-ready - A deal is ready, new or resumed.
 * @fires mahjongg-move - A pair, an undo or a shuffle changed the board.
 * @fires mahjongg-end - The game was won, or no pair is left.
 * @fires mahjongg-score-saved - A time was saved.
 * @fires mahjongg-error - Bad input, or storage that fails.
 *
 * @csspart frame - The panel that holds everything.
 * @csspart backdrop - The picture behind the game.
 * @csspart toolbar - The row of controls.
 * @csspart status - The line of counters.
 * @csspart board - The box that holds the tiles.
 * @csspart dialog - Each dialog.
 *
 * @cssprop --mines-accent - The colour of main buttons, pressed controls and the focus ring.
 * @cssprop --mines-background - The colour of the frame.
 * @cssprop --mines-text - The colour of text and icons.
 * @cssprop --mines-covered - The colour of the picture behind the game.
 * @cssprop --mines-font - The font family.
 * @cssprop --mines-radius - The corner radius of the frame; the other corners follow it.
 */
export class MahjonggGame extends LitElement {
  static override styles = GAME_STYLES;
  static override properties = {
    game: { converter: numberOrText },
    theme: {},
    storageKey: { attribute: 'storage-key' },
    hide: {},
  };

  /** The deal to begin with, 1 to 5000. Random by default. */
  declare game?: number | null;
  /** `auto` (default), `light`, `dark`, `classic` or `text`. */
  declare theme?: Theme | null;
  /** Elements with one key share scores and settings. `none` keeps nothing. */
  declare storageKey?: string | null;
  /** The controls to leave out, parted by spaces, or `all`. */
  declare hide?: string | null;

  #shell: MahjonggShell = new Shell(this, {
    prefix: 'mahjongg',
    text: MAHJONGG_TEXT,
    configure: () => this.#play.configure(this.game),
    board: () => this.renderRoot.querySelector<MahjonggBoard>('mahjongg-board')!,
    state: () => this.#shell.game.state,
    title: () => this.#shell.t('gameNumber', { game: this.#shell.game.state.game }),
    table: () => 'deals',
    nameTable: () => this.#shell.t('mahjongg'),
    save: (game) => game.status !== 'won' && game.save(),
    restore: (data) => Mahjongg.restore(data, this.#shell.clock.now),
  });
  #play = new Play(this.#shell);

  /** A snapshot of the game in play. */
  get state(): MahjonggState {
    this.#shell.settle();
    return this.#shell.game.state;
  }

  /** Selects a free tile, or takes it together with its selected match. */
  select(row: number, column: number): void {
    this.#shell.call(() => this.#play.select(row, column));
  }

  /** Marks a pair that can be taken. */
  hint(): void {
    this.#shell.call(() => this.#play.hint());
  }

  /** Takes back the last pair or shuffle. */
  undo(): void {
    this.#shell.call(() => this.#play.undo());
  }

  /** Lays the remaining tiles anew, so that the game can be won. */
  shuffle(): void {
    this.#shell.call(() => this.#play.shuffle());
  }

  /** Plays the same deal again. */
  restart(): void {
    this.#shell.call(() => this.#play.restart());
  }

  /** Goes on to the next deal. */
  newGame(): void {
    this.selectGame(nextGameNumber(this.state.game));
  }

  /** Goes to a numbered deal, 1 to 5000. */
  selectGame(number: number): void {
    this.#shell.call(() => this.#play.deal(gameNumber(number ?? '')));
  }

  /** Stops the clock and hides the tiles. */
  pause(): void {
    this.#shell.setPaused(true);
  }

  /** Ends a pause. */
  resume(): void {
    this.#shell.setPaused(false);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#shell.events.opened;
    await super.getUpdateComplete();
    return childrenDrawn(this);
  }

  protected override render(): TemplateResult {
    return renderMahjongg(this.#shell, this.#play, this);
  }
}

type MahjonggEvents = GameEvents<'mahjongg', MahjonggState, MahjonggMove>;

declare global {
  interface HTMLElementTagNameMap {
    'mahjongg-game': MahjonggGame;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own
  interface GlobalEventHandlersEventMap extends MahjonggEvents {}
}
