import type { Position } from '../../../model/position.js';

/** Clear of a fingertip. */
const ABOVE_THE_FINGER_PX = 34;
const AROUND = [-1, 0, 1];

/** Shows, above a finger, the square that is under it and those around that. */
export class Loupe {
  #element: HTMLElement;
  #cellAt: (onScreen: Position) => Element | undefined;

  constructor(element: HTMLElement, cellAt: (onScreen: Position) => Element | undefined) {
    this.#element = element;
    this.#cellAt = cellAt;
  }

  hide(): void {
    this.#element.hidden = true;
  }

  show({ row, column }: Position): void {
    const loupe = this.#element;
    const copies = AROUND.flatMap((down) =>
      AROUND.map((across) => this.#copy({ row: row + down, column: column + across })),
    );
    loupe.replaceChildren(...copies);
    loupe.hidden = false;
    const cell = this.#cellAt({ row, column })!.getBoundingClientRect();
    const board = loupe.offsetParent!.getBoundingClientRect();
    const size = loupe.offsetWidth;
    const [x, y] = [cell.x + cell.width / 2, cell.y + cell.height / 2];
    const within = (left: number): number => Math.max(board.x, Math.min(left, board.right - size));
    // At the top of the window it goes beside the finger.
    const top = y - ABOVE_THE_FINGER_PX - size;
    const beside =
      x - board.x > board.width / 2 ? x - size - ABOVE_THE_FINGER_PX : x + ABOVE_THE_FINGER_PX;
    const left = within(top < 0 ? beside : x - size / 2);
    loupe.style.translate = `${left - board.x}px ${Math.max(0, top) - board.y}px`;
  }

  #copy(onScreen: Position): Element {
    const cell = this.#cellAt(onScreen);
    const copy = document.createElement('b');
    if (!cell) return copy;
    copy.className = `square ${cell.className}`;
    copy.append(...[...cell.childNodes].map((node) => node.cloneNode(true)));
    return copy;
  }
}
