import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import squareStyles from '../../../../styles/squares.css';
import viewportStyles from '../../../../styles/viewport.css';
import baseStyles from '../../../../styles/base.css';
import css from '../../../../styles/mines-board.css';
import type { Square } from '../../../model/board/grid.js';
import { HOLD_MS, preferencesIn, type Preferences } from '../../../model/mines/preferences.js';
import type { ActionKind } from '../../../model/board/action.js';
import type { Position } from '../../../model/position.js';
import { LEAST_SQUARE_PX } from '../../../model/zoom.js';
import { tell } from '../../dom/events.js';
import { hasFocus } from '../../dom/focus.js';
import { chordingMouse } from '../../dom/mouse.js';
import type { Obstacles } from '../../dom/placement.js';
import { elementUnder, Presses, type Gesture, type Shown } from '../../dom/presses.js';
import { properties } from '../../dom/properties.js';
import type { Point } from '../../dom/travel.js';
import { Viewport } from '../../dom/viewport.js';
import { BoardKeys } from './board-keys.js';
import { renderGroups } from './groups.js';
import { Loupe } from './loupe.js';
import type { MinesCell } from './mines-cell.js';
import { endMotion, startMotion } from './motion.js';
import { followPointer } from './pointer-places.js';
import { Squares, type BoardView } from './squares.js';

/** `open` is a reveal or a chord, whichever the square calls for. */
export interface Intent {
  kind: 'open' | 'note' | ActionKind;
  square: Square;
}

/** Above this many squares, rows that are out of sight are not laid out. */
const LARGE_BOARD = 1000;

/**
 * A grid of squares, played by pointer and keyboard.
 *
 * @slot - What is drawn over the squares, where 1em is one square.
 *
 * @fires board-intent - The player wants to do something to a square.
 * @fires board-gesture - A pointer has acted on the square of the cursor, with or without an intent.
 * @fires board-press - With whether a square is held down.
 * @fires board-point - With where a pointer is, in squares, and its buttons.
 * @fires board-zoom - With the zoom that the player has chosen.
 * @fires board-say - Text for the live region.
 */
export class MinesBoard extends LitElement {
  static override styles = [baseStyles, viewportStyles, squareStyles, css];
  static override properties = properties([
    'view',
    'preferences',
    'zoom',
    'isReadOnly',
    'locked',
    'noting',
  ]);

  declare view?: BoardView;
  declare preferences?: Preferences;
  /** 1 where the board fits its box. */
  declare zoom?: number;
  /** Squares do not look pressed, because a press would do nothing. */
  declare locked?: boolean;
  declare isReadOnly?: boolean;
  /** Missing where no notes are offered. While it is `on`, a click makes one. */
  declare noting?: 'on' | 'off';

  #cursor: Square = 0;
  #viewport?: Viewport;
  #squares!: Squares;
  #presses?: Presses<Square>;
  #loupe!: Loupe;
  #pressed: MinesCell[] = [];
  #shown?: Shown<Square>;

  /** The square that has the focus when the board has it. */
  get cursor(): Square {
    return this.#cursor;
  }

  get #preferences(): Preferences {
    return this.preferences ?? preferencesIn({});
  }

  #part(selector: string): HTMLElement {
    return this.renderRoot.querySelector(selector)!;
  }

  #squareOf(element: Element | null): Square | undefined {
    const square = this.#squares.cells.indexOf(element?.closest('mines-cell') as MinesCell);
    return square < 0 ? undefined : square;
  }

  #squareAt = (event: MouseEvent): Square | undefined => this.#squareOf(elementUnder(event));

  #show = (shown?: Shown<Square>): void => {
    const { kind, target } = shown ?? {};
    if (kind === this.#shown?.kind && target === this.#shown?.target) return;
    this.#shown = shown;
    this.#press(kind === 'held' ? undefined : target, kind === 'chord');
    this.#magnify(kind === 'finger' ? target : undefined);
    this.#confirmHold(kind === 'held' ? target : undefined);
    this.#outline(target);
  };

  #press(square: Square | undefined, chording: boolean): void {
    const squares = this.#squares;
    const { seen } = this.view!;
    let pressed: Square[] = [];
    if (square !== undefined && !this.locked) {
      const isNumber = /[1-8]/.test(squares.symbol(square, seen));
      pressed =
        chording || (isNumber && this.#preferences.clickChords)
          ? [square, ...squares.grid.neighbours(square)]
          : [square];
    }
    const wasPressed = this.#pressed.length > 0;
    for (const cell of this.#pressed) cell.removeAttribute('pressed');
    this.#pressed = pressed
      .filter((near) => squares.symbol(near, seen) === '.')
      .map((near) => squares.cells[near]);
    for (const cell of this.#pressed) cell.setAttribute('pressed', '');
    if (wasPressed !== this.#pressed.length > 0) tell(this, 'board-press', !wasPressed);
  }

  #onScreen(square: Square): Position {
    const { grid, turning } = this.#squares;
    return turning.toScreen(grid.position(square));
  }

  #cellOnScreen = (position: Position): MinesCell | undefined => {
    const { grid, turning, cells } = this.#squares;
    const { row, column } = turning.fromScreen(position);
    return column >= 0 && column < grid.columns ? cells[grid.square({ row, column })] : undefined;
  };

  #magnify(square?: Square): void {
    if (square === undefined || this.locked) this.#loupe.hide();
    else this.#loupe.show(this.#onScreen(square));
  }

  #moveTo(selector: string, square: Square): HTMLElement {
    const element = this.#part(selector);
    const { row, column } = this.#onScreen(square);
    element.style.translate = `calc(${column} * var(--side)) calc(${row} * var(--side))`;
    return element;
  }

  #confirmHold(square?: Square): void {
    this.#moveTo('.ring', square ?? 0).hidden = square === undefined || !!this.locked;
  }

  /** Shows which squares a number counts. */
  #outline(square?: Square): void {
    const isShown = this.noting && square !== undefined && +this.#squares.symbol(square);
    if (isShown) this.#moveTo('.reach', square);
    this.#part('.reach').hidden = !isShown;
  }

  #onHover = (event: PointerEvent): void => {
    if (this.noting && !event.buttons) this.#outline(this.#squareOf(event.target as Element));
  };

  #onMove = (from: Square, changed: Square[]): void => {
    if (this.#preferences.quickPlay || matchMedia('(prefers-reduced-motion)').matches) return;
    startMotion(this.#squares, this.view!, from, changed, (at) => this.#moveTo('.wave', at));
  };

  #act = (gesture: Gesture, square: Square): void => {
    this.#moveCursor(square, true);
    if (gesture === 'flag' || gesture === 'chord') return this.#intend(gesture, square);
    const canFlag = '.F'.includes(this.#squares.symbol(square, this.view!.seen));
    const { flagMode, clickChords } = this.#preferences;
    if (canFlag && this.noting === 'on') this.#intend(gesture === 'hold' ? 'flag' : 'note', square);
    else if (canFlag) this.#intend((gesture === 'hold') !== flagMode ? 'flag' : 'open', square);
    else this.#intend(clickChords || gesture === 'hold' ? 'open' : 'reveal', square);
  };

  #intend(kind: Intent['kind'], square: Square): void {
    tell<Intent>(this, 'board-intent', { kind, square });
  }

  #goTo(square: Square): void {
    this.#moveCursor(square);
    this.#outline(square);
    this.#squares.cells[square].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** Moves the tab stop, and the focus with it if the board has it or a pointer has brought it. */
  #moveCursor(square: Square, byPointer = false): void {
    const { cells } = this.#squares;
    const old = cells[this.#cursor];
    this.#cursor = square;
    cells[square].tabIndex = 0;
    if (byPointer) this.focus({ focusVisible: false } as FocusOptions);
    else if (hasFocus(this)) this.focus();
    if (old !== cells[square]) old?.removeAttribute('tabindex');
  }

  /** Puts the cursor on a square and pans to it. */
  async pointAt(square: Square): Promise<void> {
    await this.updateComplete;
    const cell = this.#squares.cells[square];
    if (!cell) return;
    this.#moveCursor(square);
    this.#viewport!.bringIntoView(cell);
  }

  /** The square at a point of the window, unless something lies over it. */
  squareUnder({ x, y }: Point): Square | undefined {
    return this.#squareOf(this.shadowRoot!.elementFromPoint(x, y));
  }

  /** Brings the cursor to a square as a click does, and acts there as a key does. */
  playAt(kind: Intent['kind'], square: Square): void {
    this.#moveCursor(square, true);
    this.#intend(kind, square);
  }

  callOffPresses(): void {
    this.#presses?.cancel();
  }

  zoomBy(factor: number): void {
    this.#viewport?.zoomBy(factor);
  }

  override focus(options?: FocusOptions): void {
    this.#squares?.cells[this.#cursor].focus({ ...options, preventScroll: true });
  }

  /** What a dialog or a bubble should keep clear of; `vital` is the square that it speaks of. */
  async obstacles(vital?: Square, marked: Square[] = []): Promise<Obstacles> {
    await this.updateComplete;
    const { cells } = this.#squares;
    return { board: this, marks: marked.map((square) => cells[square]), vital: cells[vital ?? -1] };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#viewport?.connect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#viewport?.disconnect();
    this.#presses?.cancel();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#squares?.backlog.done;
    return !this.isUpdatePending;
  }

  override shouldUpdate(): boolean {
    return !!this.view;
  }

  override firstUpdated(): void {
    const holder = this.#part('[role=grid]');
    this.#squares = new Squares(holder, this.#onMove);
    this.#presses = new Presses(holder, {
      targetAt: this.#squareAt,
      boxOf: (square) => this.#squares.cells[square].getBoundingClientRect(),
      show: this.#show,
      holdMs: () => HOLD_MS[this.#preferences.hold],
      mouse: chordingMouse,
      act: (gesture, square) => {
        this.#act(gesture, square);
        tell(this, 'board-gesture');
      },
    });
    followPointer(
      holder,
      () => this.#squares.turning,
      (pointer) => tell(this, 'board-point', pointer),
    );
    new BoardKeys(holder, {
      squares: this.#squares,
      t: () => this.view!.t,
      cursor: () => this.#cursor,
      goTo: (square) => this.#goTo(square),
      intend: (kind, square) => this.#intend(kind, square),
      say: (text) => tell(this, 'board-say', text),
      offersNotes: () => !!this.noting,
    });
    this.#loupe = new Loupe(this.#part('.loupe'), this.#cellOnScreen);
    this.#viewport = new Viewport(
      this.#part('.box'),
      this.#part('.edges'),
      (zoom) => tell(this, 'board-zoom', zoom),
      () => this.#squares.turning.columns * LEAST_SQUARE_PX,
    );
    if (this.isConnected) this.#viewport.connect();
  }

  override updated(changed: PropertyValues<this>): void {
    const hadFocus = hasFocus(this);
    const { turning: before } = this.#squares;
    const isResized = this.#squares.draw(this.view!);
    const { grid, turning } = this.#squares;
    if (changed.has('zoom')) this.#viewport!.setZoom(this.zoom ?? 1);
    if (turning === before) return;
    this.style.setProperty('--rows', String(turning.rows));
    this.style.setProperty('--columns', String(turning.columns));
    this.#part('.squares').classList.toggle('large', grid.squares > LARGE_BOARD);
    this.#part('.squares').classList.toggle('turned', turning.isTurned);
    this.#presses!.cancel();
    const corner = grid.square(turning.fromScreen({ row: 0, column: 0 }));
    // A cursor that has not left its corner stays in the upper left one.
    if (!isResized && (hadFocus || this.#cursor)) return;
    if (isResized) this.#cursor = corner;
    this.#moveCursor(corner);
    if (hadFocus) this.focus();
  }

  override render(): TemplateResult {
    return html`<div
        class="box"
        dir="ltr"
        tabindex="-1"
        @contextmenu=${(event: Event) => event.preventDefault()}
      >
        <div class="squares" @animationend=${endMotion}>
          <div
            role="grid"
            aria-readonly=${this.isReadOnly || nothing}
            aria-label=${this.view!.t('minesweeper')}
            aria-description=${this.view!.t('boardKeys') + (this.noting ? ` ${this.view!.t('noteKeys')}` : '')}
            @pointermove=${this.#onHover}
            @pointerleave=${() => this.#outline()}
            @focusout=${() => this.#outline()}
          ></div>
          ${renderGroups(this.view!)}
          <div class="reach" hidden></div>
          <slot></slot>
          <div class="wave"></div>
          <div class="ring" hidden></div>
        </div>
      </div>
      <div class="edges"><i></i><i></i><i></i><i></i></div>
      <div class="loupe" aria-hidden="true" hidden></div>`;
  }
}
