import type { Square } from '../../model/mines/grid.js';
import { moveByKey, plainKey, takeKey } from '../dom/grid-keys.js';
import type { Squares } from './squares.js';
import type { MinesTranslator } from './types.js';

/** What the keys act on. */
export interface Keyboard {
  squares: Squares;
  t(): MinesTranslator;
  cursor(): Square;
  goTo(square: Square): void;
  intend(kind: 'open' | 'flag', square: Square): void;
  say(text: string): void;
}

/** The keys of a board, heard on its `grid`. */
export class BoardKeys {
  #board: Keyboard;

  constructor(grid: HTMLElement, board: Keyboard) {
    this.#board = board;
    grid.addEventListener('keydown', this.#onKey);
  }

  #onKey = (event: KeyboardEvent): void => {
    const { squares, goTo, intend } = this.#board;
    const [{ grid, turning }, cursor] = [squares, this.#board.cursor()];
    const from = turning.toScreen(grid.position(cursor));
    const moved = moveByKey(event, from, turning.rows, turning.columns);
    const key = plainKey(event);
    if (moved) goTo(grid.square(turning.fromScreen(moved)));
    else if (key === 'a') this.#readNeighbours(cursor);
    else if (key === 'j') this.#jump(cursor, event.shiftKey ? -1 : 1);
    else if (!['enter', ' ', 'f'].includes(key)) return;
    else if (!event.repeat) intend(key === 'f' ? 'flag' : 'open', cursor);
    takeKey(event);
  };

  #readNeighbours(cursor: Square): void {
    const { grid, cells } = this.#board.squares;
    this.#board.say(
      grid
        .neighbours(cursor)
        .map((near) => cells[near].ariaLabel)
        .join('; '),
    );
  }

  /** Goes to the next number that still has covered neighbours, round the board if need be. */
  #jump(cursor: Square, direction: number): void {
    const { squares, goTo, say, t } = this.#board;
    const { grid } = squares;
    for (let step = 1; step <= grid.squares; step++) {
      const square = (cursor + direction * step + grid.squares) % grid.squares;
      const isNumber = /[1-8]/.test(squares.symbol(square));
      if (isNumber && grid.neighbours(square).some((near) => squares.symbol(near) === '.')) {
        return goTo(square);
      }
    }
    say(t()('noNumber'));
  }
}
