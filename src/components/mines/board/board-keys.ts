import { Grid, type Square } from '../../../model/board/grid.js';
import { moveByKey, plainKey, takeKey } from '../../dom/grid-keys.js';
import type { Squares } from './squares.js';
import { surroundingsText } from './surroundings.js';
import type { BoardTranslator } from '../types.js';
import { symbolName } from './symbol-names.js';

/** What the keys act on. */
export interface Keyboard {
  squares: Squares;
  t(): BoardTranslator;
  cursor(): Square;
  goTo(square: Square): void;
  intend(kind: 'open' | 'flag' | 'note', square: Square): void;
  say(text: string): void;
  offersNotes(): boolean;
}

const INTENTS: Partial<Record<string, 'open' | 'flag' | 'note'>> = {
  enter: 'open',
  ' ': 'open',
  f: 'flag',
  m: 'note',
};

/** The keys of a board, heard on its `grid`. */
export class BoardKeys {
  #board: Keyboard;

  constructor(grid: HTMLElement, board: Keyboard) {
    this.#board = board;
    grid.addEventListener('keydown', this.#onKey);
  }

  #onKey = (event: KeyboardEvent): void => {
    const { squares, goTo, intend, say } = this.#board;
    const [{ grid, turning }, cursor] = [squares, this.#board.cursor()];
    const from = turning.toScreen(grid.position(cursor));
    const moved = moveByKey(event, from, turning.rows, turning.columns);
    const key = plainKey(event);
    const kind = INTENTS[key];
    if (moved) goTo(grid.square(turning.fromScreen(moved)));
    else if (key === 'a') say(event.shiftKey ? this.#inFull(cursor) : this.#inBrief(cursor));
    else if (key === 'w') say(squares.cells[cursor].ariaLabel!);
    else if (key === 'j') this.#jump(cursor, event.shiftKey ? -1 : 1);
    else if (!kind || (kind === 'note' && !this.#board.offersNotes())) return;
    else if (!event.repeat) intend(kind, cursor);
    takeKey(event);
  };

  #inBrief(cursor: Square): string {
    const [{ squares }, t] = [this.#board, this.#board.t()];
    return `${symbolName(t, squares.symbol(cursor))}. ${surroundingsText(t, squares, cursor)}`;
  }

  #inFull(cursor: Square): string {
    const { grid, cells } = this.#board.squares;
    return grid
      .neighbours(cursor)
      .map((near) => cells[near].ariaLabel)
      .join('; ');
  }

  /** Goes to the next number on the screen that has covered neighbours, round the board if need be. */
  #jump(cursor: Square, direction: number): void {
    const { squares, goTo, say, t } = this.#board;
    const { grid, turning } = squares;
    const screen = new Grid(turning.rows, turning.columns);
    const start = screen.square(turning.toScreen(grid.position(cursor)));
    for (let step = 1; step <= grid.squares; step++) {
      const next = screen.position((start + direction * step + grid.squares) % grid.squares);
      const square = grid.square(turning.fromScreen(next));
      const isNumber = /[1-8]/.test(squares.symbol(square));
      if (isNumber && grid.neighbours(square).some((near) => squares.symbol(near) === '.')) {
        goTo(square);
        // Its label gives the number.
        return say(surroundingsText(t(), squares, square));
      }
    }
    say(t()('noNumber'));
  }
}
